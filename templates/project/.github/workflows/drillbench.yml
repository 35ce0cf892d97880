name: Drillbench

# It needs drillbench in package.json, a committed package-lock.json, and GitHub Actions as the source of Pages.
# It runs only the free baselines until the repository variable BENCHMARK_MAX_COST (dollars) and a key are set.
on:
  schedule:
    - cron: "23 5 * * 1"
  workflow_dispatch:

concurrency:
  group: drillbench

permissions:
  contents: read

jobs:
  run:
    runs-on: ubuntu-24.04
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 26
      - run: npm ci
      - name: Prove the evals
        run: node_modules/.bin/drillbench validate
      - name: Run the benchmark and export it
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          MAX_COST: ${{ vars.BENCHMARK_MAX_COST }}
        # Exit code 1 means that some trials are errors. The export refuses a batch that has too many.
        run: |
          node_modules/.bin/drillbench eval --suite benchmark --runs 3 \
            ${MAX_COST:+--experiment-suite benchmark,no-skills --max-cost "$MAX_COST"} || [ "$?" -eq 1 ]
          node_modules/.bin/drillbench export-results
      - name: Build the page
        # A site with a domain of its own, or of a repository named <owner>.github.io, needs no --base-path.
        run: node_modules/.bin/drillbench web --export site --base-path "/${GITHUB_REPOSITORY#*/}"
      - uses: actions/upload-artifact@v4
        with:
          name: results
          path: results
      - uses: actions/upload-pages-artifact@v4
        with:
          path: site

  # A job of its own, so that the token that can push is never on the machine where agents run.
  publish:
    needs: run
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: results
          path: results
      - name: Commit the snapshot, which next week's page shows as history
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add results
          git commit --message "Publish the benchmark results of run $GITHUB_RUN_ID"
          git pull --rebase origin "$GITHUB_REF_NAME"
          git push origin "HEAD:$GITHUB_REF_NAME"
      - id: pages
        uses: actions/deploy-pages@v4
