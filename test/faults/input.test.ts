import { execFileSync } from 'node:child_process';
import { symlinkSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { startModelServer } from '#testing';
import { prompt, smallRoot } from '../support/small-root.ts';
import { callingEval, callingEvals, capped, expectRefused, mcpServer } from './support.ts';

const MIB = 2 ** 20;
const skill = (name, more = '') => `---\nname: ${name}\ndescription: Où trouver le café\n${more}---\nAsk Zoë.\n`;

describe.concurrent('files that users write', () => {
  it('give the same result with a BOM, CRLF, blank lines, accents and spaces in their path', async () => {
    await using model = await startModelServer({ script: [{ text: 'Hello.' }] });
    const seed = { resources: [{ kind: 'sources', body: { name: 'shop', description: 'Le café' } }] };
    const written = {
      'evals/café/PROMPT.md': prompt('provider: webhooks\ntopic: [café]', 'Greet Zoë.'),
      'evals/café/remote/seed.json': JSON.stringify(seed, null, 2),
      'skills/polite/SKILL.md': skill('polite'),
      'eval.config.json': JSON.stringify({ mcps: { own: { ...mcpServer(), label: 'Le café' } } }, null, 2),
      'gateway.toml': `[providers.anthropic]\nbase_url = "${model.url}"\napi_key_env = "OWN_KEY"\n`,
      'experiment.toml': EXPERIMENT,
      '.env': 'OWN_KEY=a-key-from-the-file\nGREETING="Bonjour Zoë"\n',
    };
    const code = callingEval('café', {
      scorer: `const { models } = await ctx.api('GET', '/sources');
        return [{ name: 'it is read', passed: true, found: process.env.GREETING + ', ' + models[0].description }];`,
    });
    const messy = (text) => `\uFEFF\n\n${text.replace('\n', '\n\n')}\n\n`.replaceAll('\n', '\r\n');

    const [clean, saved] = await Promise.all(
      [
        ['plain', (text) => text],
        ['My évals (2)', messy],
      ].map(async ([dir, save]) => {
        const files = {
          ...code,
          ...Object.fromEntries(Object.entries(written).map(([path, text]) => [path, save(text)])),
        };
        using root = smallRoot(
          Object.fromEntries(Object.entries(files).map(([path, text]) => [`${dir}/${path}`, text])),
        );
        const options = { env: { DRILLBENCH_NO_DOTENV: '' } };
        const agent =
          'cat; sed -n "s/\\r//; /^description/p" $DRILLBENCH_SKILLS_DIR/*/SKILL.md; node call.mjs ask anthropic a | cut -c -3';
        const given = [
          '--root',
          dir,
          '--gateway-config',
          `${dir}/gateway.toml`,
          '--mcp',
          'own',
          '--skill',
          `${dir}/skills/polite`,
        ];
        const { json } = await root.eval([...given, '--agent-command', agent, '--no-judge'], options);
        const planned = await root.eval([`${dir}/experiment.toml`, '--dry-run'], options);
        const trials = json.trials.map(({ experiment, status, checks, answer }) => ({
          experiment,
          status,
          checks,
          answer,
        }));
        return { trials, metadata: root.stored('batch.json').evals[0].metadata, planned: planned.json.trials };
      }),
    );
    expect(saved).toEqual(clean);
    expect(clean.planned).toHaveLength(1);
    expect(clean.trials).toContainEqual(
      expect.objectContaining({
        answer: 'Greet Zoë.description: Où trouver le café\n200',
        checks: [expect.objectContaining({ found: 'Bonjour Zoë, Le café' })],
      }),
    );
  });
});

const EXPERIMENT = `project = "Le café"
models = ["anthropic/claude-sonnet-4-6"]
[scenarios.plain]
[tasks.greet]
prompt = "Greet Zoë."
criteria = ["It greets"]
`;

/** Nine levels of nine, which is 387 million items once expanded. */
const LEVELS = [...'abcdefghi'];
const ALIASES = LEVELS.map((name, i) => `${name}: &${name} [${Array(9).fill(i ? `*${LEVELS[i - 1]}` : 'x')}]\n`).join(
  '',
);
const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`;
const merges = Array.from({ length: 1500 }, (_, i) => `m${i}: &m${i} {${i ? `<<: *m${i - 1}, ` : ''}k${i}: 1}\n`).join(
  '',
);
const YAML = {
  aliases: `${ALIASES}criteria: *i\nmetadata: *i\n`,
  'alias-key': `${ALIASES}? [*i]\n: x\n`,
  merges,
  deep: `criteria: ${nested(30_000)}\nmetadata: 1\n`,
  code: 'description2: !!js/function "function () { process.exit(9) }"\n',
  long: `# ${'x'.repeat(70_000)}\n`,
  large: `# ${'x'.repeat(MIB)}\n`,
};

describe.concurrent('past a limit, with little memory and time, the command names', () => {
  const each = (make) => Object.fromEntries(Object.entries(YAML).map(([name, yaml]) => make(name, yaml)));

  it('each PROMPT.md', async () => {
    const prompts = {
      ...each((name, yaml) => [`evals/${name}/PROMPT.md`, prompt(yaml)]),
      'evals/topics/PROMPT.md': prompt(`topic: [${Array(201).fill('a')}]`),
      'evals/criteria/PROMPT.md': prompt(`criteria: [${Array(51).fill('a')}]`),
      'evals/wrong/PROMPT.md': prompt(`criteria: [${Array(20_000).fill('1')}]`),
    };
    using root = smallRoot({ ...prompts, 'evals/endless/EVAL.ts': '' });
    symlinkSync('/dev/zero', `${root.path}/evals/endless/PROMPT.md`);
    await expectRefused(root, [], [...Object.keys(prompts), 'evals/endless/PROMPT.md']);
  });

  it('each SKILL.md', async () => {
    const skills = each((name, yaml) => [`skills/${name}/SKILL.md`, skill(name, yaml)]);
    using root = smallRoot({ ...callingEval('greet'), ...skills });
    await expectRefused(root, ['--agent-command', 'true', '--skill', Object.keys(YAML).join()], Object.keys(skills));
  });

  it('each seed.json', async () => {
    const seeds = {
      deep: `{"after": [{"path": "/sources", "body": ${nested(200_000)}}]}`,
      large: ' '.repeat(17 * MIB),
      many: '{"events": [{"source": "a", "count": 1001}]}',
      heavy: `{"events": [{"source": "a", "bodyBytes": ${64 * MIB + 1}}]}`,
      wrong: `{"events": [${Array(50_000).fill('1')}]}`,
    };
    using root = smallRoot({});
    for (const [id, seed] of Object.entries(seeds))
      root.write({ ...callingEval(id, { frontmatter: 'provider: webhooks' }), [`evals/${id}/remote/seed.json`]: seed });
    await expectRefused(
      root,
      [],
      Object.keys(seeds).map((id) => `evals/${id}/remote/seed.json`),
    );
  });

  it.each([
    ['experiment.toml', 'deep', ['experiment.toml'], `models = ${nested(200_000)}`],
    ['gateway.toml', 'large', ['--gateway-config', 'gateway.toml'], '#'.repeat(5 * MIB)],
    ['eval.config.json', 'deep', [], `{"mcps": ${nested(200_000)}}`],
    ['.mcp.json', 'large', ['--mcp-config', '.mcp.json'], ' '.repeat(17 * MIB)],
    ['.env', 'large', [], '\n'.repeat(2 * MIB)],
  ])('%s, when it is too %s', async (path, _, args, text) => {
    using root = smallRoot({ ...callingEval('greet'), [path]: text });
    await expectRefused(root, args, [path], { DRILLBENCH_NO_DOTENV: '' });
  });

  it('a skill, a workdir and a results snapshot that are too large', async () => {
    using root = smallRoot({
      ...callingEval('greet'),
      'skills/heavy/SKILL.md': skill('heavy'),
      'skills/many/SKILL.md': skill('many'),
      ...Object.fromEntries(Array.from({ length: 10_000 }, (_, i) => [`skills/many/${i}`, ''])),
      'experiments/own.ts': `import { commandAgent } from 'drillbench';
        export default { agent: commandAgent('true'), workdir: { steps: [{ op: 'write', path: 'a', source: 'huge' }] } };`,
    });
    for (const path of ['skills/heavy/huge', 'experiments/huge', 'huge.json']) {
      root.write({ [path]: '' });
      truncateSync(`${root.path}/${path}`, 4096 * MIB);
    }
    const said = await expectRefused(root, ['--agent-command', 'true', '--skill', 'heavy,many'], []);
    expect(said.match(/(heavy|many).*over the limit/g)).toHaveLength(2);
    expect(await expectRefused(root, ['--experiment', 'own'], ['experiments/own.ts'])).toContain('256 MiB');
    const { exitCode, stderr } = await root.run(['compare', 'huge.json', 'huge.json'], capped(256));
    expect([exitCode, stderr]).toEqual([2, expect.stringMatching(/huge.json: .*256 MiB/)]);
  });

  it('a repository of too many files', async () => {
    using root = smallRoot({
      ...callingEval('greet'),
      'experiments/own.ts': `import { commandAgent } from 'drillbench';
        export default { agent: commandAgent('true'), workdir: { repo: 'self', ref: 'main' } };`,
    });
    const files = Array.from({ length: 50_001 }, (_, i) => `M 644 :1 ${i % 200}/${i}\n`).join('');
    const input = `blob\nmark :1\ndata 0\ncommit refs/heads/main\ncommitter t <t@example.com> 0 +0000\ndata 0\n${files}`;
    execFileSync('sh', ['-c', 'git init -q && git fast-import --quiet'], { cwd: root.path, input });
    expect(await expectRefused(root, ['--experiment', 'own'], ['experiments/own.ts'])).toContain('50000 files');
  });

  it.each([
    ['--runs', '100000', 'over the limit of 1000000'],
    ['--concurrency', '1025', '1024'],
  ])('%s %s', async (flag, value, words) => {
    using root = smallRoot(callingEvals({ a: {}, b: {}, c: {}, d: {} }));
    expect(await expectRefused(root, [flag, value], [])).toMatch(new RegExp(`(?=.*${flag})(?=.*${words})`));
  });
});
