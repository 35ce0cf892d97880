import { execFileSync } from 'node:child_process';

// npm builds a git dependency with `prepare` alone. pnpm runs it on every install in a clone, which needs no build.
if (!/pnpm[^/\\]*$/.test(process.env.npm_execpath ?? '')) {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { stdio: ['ignore', 2, 2] });
}
