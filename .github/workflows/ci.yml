name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 40
    # The script starts its own Docker daemon and bubblewrap sandboxes, on Debian.
    container:
      image: node:26-bookworm
      options: --privileged --init
      # overlay2 cannot stack on the container's own overlay.
      volumes:
        - /tmp
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/run
