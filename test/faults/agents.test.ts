import { existsSync } from 'node:fs';
import { beforeEach, describe, expect, it } from 'vitest';
import { has } from '../support/needs.ts';
import { smallRoot } from '../support/small-root.ts';
import { tempDir } from '../support/temp-dir.ts';
import { byEval, callingEvals, capped, filesUnder } from './support.ts';

/** It catches nothing, as a user's first scorer would not. */
const READS = `const found = await ctx.sandbox.readFile('out.txt');
  await ctx.sandbox.exec('git status; git commit --allow-empty -m scored');
  return [{ name: 'the file says hi', passed: found === 'hi\\n', found }];`;
const HI = 'echo hi > out.txt';

/** Each eval's prompt is a shell script, which the agent runs. */
async function runScripts(root, sandbox, scripts, args = []) {
  const evals = Object.entries(scripts).map(([id, says]) => [id, { says, scorer: READS }]);
  root.write(callingEvals(Object.fromEntries(evals)));
  const chosen = ['--eval', Object.keys(scripts).join(), '--sandbox', sandbox, '--concurrency', '2'];
  return root.json(['eval', '--agent-command', 'eval "$(cat)"', ...chosen, ...args], capped(384));
}

describe.each(['bubblewrap', 'docker'])('in %s, an agent', (sandbox) => {
  beforeEach(({ skip }) => skip(!has(sandbox)));

  it('that runs wild is contained, and scored on what it left', async () => {
    using root = smallRoot({});
    const result = await runScripts(root, sandbox, {
      calm: HI,
      disk: `${HI}; fallocate -l 1100M big`,
      flood: `${HI}; head -c 3000000000 /dev/zero`,
      forks: `exec sh -c 'for i in $(seq 600); do sleep 60 & done; sleep 30; ${HI}'`,
      garbage: `${HI}; printf 'a\\377\\376\\000\\033]0;title\\007\\033[2J\\302\\2332Jb' > noise; cat noise; cat noise >&2`,
      memory: `node -e 'const held = Buffer.alloc(2200e6, 1); setTimeout(() => held.length, 30000)' && ${HI}`,
      suicide: `${HI}; kill -9 $PPID; sleep 30`,
    });
    expect(byEval(result, ({ status, stopReason }) => `${status} ${stopReason}`)).toEqual({
      calm: 'passed completed',
      disk: 'passed crashed',
      flood: 'passed output_limit',
      forks: 'failed crashed',
      garbage: 'passed completed',
      memory: 'failed crashed',
      suicide: 'failed crashed',
    });
    expect(result.exitCode).toBe(0);
    const shown = await root.run(['runs', 'garbage/command/0']);
    expect(shown.stdout).toContain('a\uFFFD\uFFFD');
    expect(result.stdout + result.stderr + shown.stdout).not.toMatch(/[^\P{Cc}\n\t]/u);
  });

  it('that hangs, deaf to SIGTERM, runs out of time', async () => {
    using root = smallRoot({});
    const result = await runScripts(root, sandbox, { hangs: 'trap "" TERM; sleep 600' }, ['--timeout-sec', '0.5']);
    expect(result.json.trials).toMatchObject([{ status: 'failed', stopReason: 'timeout' }]);
  });

  it('that leaves links, huge files and git hooks gets nothing followed or run on the host', async () => {
    using host = tempDir({ 'private.txt': 'only on the host' });
    using root = smallRoot({});
    const hook = `#!/bin/sh\\ntouch ${host.path}/ran`;
    const result = await runScripts(root, sandbox, {
      device: 'ln -s /dev/zero out.txt',
      hooks: `${HI}; git init -q; printf '${hook}' > .git/hooks/pre-commit; chmod +x .git/hooks/*; git config core.fsmonitor .git/hooks/pre-commit`,
      huge: 'truncate -s 100G out.txt',
      link: `ln -s ${host.path}/private.txt out.txt`,
      pipe: 'mkfifo out.txt',
    });
    expect(byEval(result, ({ status, checks }) => `${status}: ${checks[0]?.found}`)).toEqual({
      device: expect.stringMatching(/^failed: .*not a regular file/),
      hooks: 'passed: hi\n',
      huge: expect.stringMatching(/^failed: .*over the limit/),
      link: expect.stringMatching(/^failed: .*ENOENT/),
      pipe: expect.stringMatching(/^failed: .*not a regular file/),
    });
    expect(existsSync(`${host.path}/ran`)).toBe(false);
    expect(JSON.stringify(filesUnder(`${root.path}/.eval-runs`))).not.toContain('only on the host');
  });
});
