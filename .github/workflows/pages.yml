name: Pages

# Turn it on under Settings > Pages > Source: GitHub Actions. Until then it publishes nothing.
on:
  push:
    branches: [main]
    paths:
      - results/**
      - web/**
      - packages/reports/**
      - eval.config.json
      - .github/workflows/pages.yml
  # The benchmark pushes its snapshot with the workflow's own token, and such a push starts no workflow.
  workflow_run:
    workflows: [Benchmark]
    types: [completed]
    branches: [main]
  workflow_dispatch:

concurrency:
  group: pages

permissions:
  contents: read

jobs:
  build:
    if: >-
      github.event_name == 'workflow_dispatch' ||
      (github.event.repository.has_pages &&
      (github.event_name == 'push' || github.event.workflow_run.conclusion == 'success'))
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
        with:
          ref: main
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          cache: pnpm
      - run: pnpm install --frozen-lockfile
      - id: pages
        uses: actions/configure-pages@v5
      - name: Export the site
        env:
          BASE_PATH: ${{ steps.pages.outputs.base_path }}
        run: node bin/drillbench.js web --export "$RUNNER_TEMP/site" --base-path "$BASE_PATH/"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
