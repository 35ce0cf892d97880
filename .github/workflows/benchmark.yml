name: Benchmark

# It spends money, so a scheduled run happens only once the repository variable BENCHMARK_MAX_COST is set.
on:
  schedule:
    - cron: "17 4 * * 1"
  workflow_dispatch:
    inputs:
      max-cost:
        description: Dollars that the whole batch may cost
        type: number
        required: true
      runs:
        description: Runs of each eval and experiment
        type: number
        default: 1

concurrency:
  group: benchmark

permissions:
  contents: read

jobs:
  run:
    if: github.event_name == 'workflow_dispatch' || vars.BENCHMARK_MAX_COST != ''
    runs-on: ${{ vars.BENCHMARK_RUNNER || 'ubuntu-24.04' }}
    timeout-minutes: 360
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v5
        with:
          node-version: 26
          cache: pnpm
      - run: pnpm install --frozen-lockfile
      - name: Fetch the vendors' skills
        run: git submodule update --init --checkout

      - name: Run the twins at full volume, and export them
        # Short of the job's limit, so that the records are still uploaded.
        timeout-minutes: 340
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          MAX_COST: ${{ github.event.inputs.max-cost || vars.BENCHMARK_MAX_COST }}
          RUNS: ${{ github.event.inputs.runs || vars.BENCHMARK_RUNS || 1 }}
        # Exit code 1 means that some trials are errors. The export refuses a batch with too many, and needs the keys
        # in order to look for them.
        run: |
          node bin/drillbench.js eval --suite benchmark --experiment-suite benchmark,no-skills \
            --volume-factor 1 --runs "$RUNS" --max-cost "$MAX_COST" --yes || [ "$?" -eq 1 ]
          node bin/drillbench.js export-results

      - name: Draft the release notes
        shell: bash
        run: |
          if git cat-file -e HEAD:results/latest.json 2>/dev/null; then
            node bin/drillbench.js compare HEAD --format markdown --output notes.md
          fi
          # A first run of a model has nothing to be compared with, so its own figures follow, as indented text.
          { echo; echo '## This run'; echo; node bin/drillbench.js report latest | sed 's/^/    /'; } >> notes.md
          cat notes.md >> "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        with:
          name: snapshot
          path: |
            results
            notes.md
      - name: Keep the records, so that a refused batch can be resumed
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: batch
          path: .eval-runs
          include-hidden-files: true

  # A job of its own, so that the token that can push is never on the machine where agents run.
  publish:
    needs: run
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v4
        with:
          name: snapshot
      - name: Commit the snapshot
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          git add results
          git commit --message "Publish the benchmark results of run $GITHUB_RUN_ID"
          git pull --rebase origin "$GITHUB_REF_NAME"
          git push origin "HEAD:$GITHUB_REF_NAME"
      - name: Draft a release
        env:
          GH_TOKEN: ${{ github.token }}
        # A release's text holds 125,000 characters.
        run: |
          head -c 120000 notes.md | gh release create "results-$GITHUB_RUN_ID" --draft --notes-file - \
            --target "$(git rev-parse HEAD)" --title "Results of $(date -u +%F)"
