import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const entries = fileURLToPath(new URL('./packages/cli/src/public', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: /^drillbench$/, replacement: `${entries}/index.ts` },
      { find: /^drillbench\/(.+)$/, replacement: `${entries}/$1.ts` },
    ],
  },
  test: {
    include: ['packages/*/test/**/*.test.ts', 'web/test/**/*.test.ts', 'test/**/*.test.ts'],
    // Most tests wait on other processes, so even a small machine runs a few files at once.
    maxWorkers: Math.max(3, Math.floor(availableParallelism() / 2)),
    // Tests that go past a limit in their own process must do so in bounded memory.
    execArgv: ['--max-old-space-size=1024'],
    // Tests start real engines, containers and CLIs. These limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
