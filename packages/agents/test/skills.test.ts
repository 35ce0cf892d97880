import { execFileSync, execSync } from 'node:child_process';
import { chmodSync, mkdirSync, readdirSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadSkill } from '#agents';
import { repoRoot } from '../../../test/support/drillbench.ts';
import { has } from '../../../test/support/needs.ts';
import { tempDir } from '../../../test/support/temp-dir.ts';
import { skillUse } from '../src/bundles/skill-use.ts';
import { commitAll, GIT_ENV } from './repository.ts';

const skillText = (frontmatter = 'name: triage\ndescription: Sorts café tickets.') =>
  `---\n${frontmatter}\n---\n\nStep one.\n`;
const load = (dir, name = 'triage') => loadSkill(name, { dirs: [join(dir, 'skills')], baseDir: dir, source: 'ab.ts' });

describe('loading a skill', () => {
  test('finds it by name, by folder and by file, and keeps its scripts runnable', async () => {
    using dir = tempDir({ 'skills/triage/SKILL.md': skillText(), 'skills/triage/scripts/run.sh': 'echo hi' });
    chmodSync(join(dir.path, 'skills/triage/scripts/run.sh'), 0o755);
    const skill = await load(dir.path);
    expect(skill).toMatchObject({ name: 'triage', description: 'Sorts café tickets.', warnings: [] });
    expect(skill.files).toMatchObject([{ path: 'SKILL.md' }, { path: 'scripts/run.sh', executable: true }]);
    expect(await load(dir.path, './skills/triage/')).toEqual(skill);
    expect(await load(dir.path, 'skills/triage/SKILL.md')).toEqual(skill);
    dir.write({ 'skills/triage/scripts/run.sh': 'echo changed' });
    expect((await load(dir.path)).hash).not.toBe(skill.hash);
  });

  test('gives the same result with a byte-order mark, CRLF, blank lines and an awkward path', async () => {
    using dir = tempDir({
      'skills/triage/SKILL.md': skillText(),
      'mes compétences/skills/triage/SKILL.md': `\uFEFF\n\n${skillText()}`.replaceAll('\n', '\r\n'),
    });
    expect(await load(join(dir.path, 'mes compétences'))).toEqual(await load(dir.path));
  });

  test.each([
    ['name: Triage\ndescription: d', /name is "Triage"; use lower-case/],
    ['name: tri--age\ndescription: d', /single hyphens/],
    [`name: ${'a'.repeat(65)}\ndescription: d`, /at most 64/],
    ['name: other\ndescription: d', /name is "other", but the folder is "triage"/],
    ['name: triage', /description is missing/],
    ['name: triage\ndescription: " "', /say what the skill does/],
    [`name: triage\ndescription: ${'d'.repeat(1025)}`, /at most 1,024/],
    ['name: triage\ndescription: d\nmetadata: {a: [1]}', /metadata\.a/],
    ['name: triage\ndescription: use when: always', /not valid YAML.*quote values/],
    ['name: triage\ndescription: \x1b[1mBold', /not valid YAML.*remove its control characters/],
  ])('refuses frontmatter that breaks the specification (%#)', async (frontmatter, message) => {
    using dir = tempDir({ 'skills/triage/SKILL.md': skillText(frontmatter) });
    await expect(load(dir.path)).rejects.toThrow(message);
    await expect(load(dir.path)).rejects.toThrow('skills/triage/SKILL.md');
  });

  test('only warns of an extra key', async () => {
    using dir = tempDir({ 'skills/triage/SKILL.md': skillText('name: triage\ndescription: d\nlicence: MIT') });
    expect((await load(dir.path)).warnings).toEqual([
      expect.stringMatching(/"licence" is not in .* did you mean license/),
    ]);
  });

  test('suggests a near name, and says when a path has no skill', async () => {
    using dir = tempDir({ 'skills/triage/SKILL.md': skillText(), 'empty/notes.md': '' });
    await expect(load(dir.path, 'trige')).rejects.toThrow('ab.ts: no skill is named "trige"; did you mean triage?');
    await expect(load(dir.path, './empty')).rejects.toThrow('has no SKILL.md');
    await expect(load(dir.path, './absent')).rejects.toThrow('there is no skill folder');
  });

  test('leaves out credentials and whatever a link reaches outside the folder', async () => {
    using dir = tempDir({
      'skills/triage/SKILL.md': skillText(),
      'skills/triage/.env': 'TOKEN=private',
      'skills/triage/.env.example': 'TOKEN=',
      'outside.txt': 'private',
    });
    symlinkSync('../../outside.txt', join(dir.path, 'skills/triage/outside.txt'));
    symlinkSync('.env', join(dir.path, 'skills/triage/settings'));
    symlinkSync('.', join(dir.path, 'skills/triage/loop'));
    const { files, warnings } = await load(dir.path);
    expect(files.map(({ path }) => path)).toEqual(['.env.example', 'SKILL.md']);
    expect(warnings).toHaveLength(4);
  });
});

describe.runIf(has('git'))('a skill in a submodule', () => {
  test('is refused with one command, which fetches it', async () => {
    using dir = tempDir({ 'vendor/skills/triage/SKILL.md': skillText(), 'project/README.md': '' });
    const [vendor, project, clone] = ['vendor', 'project', 'a clone'].map((name) => join(dir.path, name));
    const env = { ...GIT_ENV, GIT_ALLOW_PROTOCOL: 'file' };
    commitAll(vendor);
    commitAll(project);
    execFileSync('git', ['submodule', '--quiet', 'add', vendor, 'submodules/vendor'], { cwd: project, env });
    execSync('git config -f .gitmodules submodule.submodules/vendor.update none', { cwd: project, env });
    mkdirSync(join(project, 'skills'));
    symlinkSync('../submodules/vendor/skills/triage', join(project, 'skills/triage'));
    commitAll(project);
    execFileSync('git', ['clone', '--recurse-submodules', project, clone], { env, stdio: 'ignore' });

    const { message } = await load(clone).catch((error) => error);
    expect(message).toMatch(/^ab\.ts: the skill "triage" is in a submodule that is not fetched; run: git /);
    execSync(message.split('run: ')[1], { env, stdio: 'ignore' });
    expect((await load(clone)).name).toBe('triage');
  });
});

test('our own skills pass with no warning, and the links point into the submodule', async () => {
  const entries = readdirSync(join(repoRoot, 'skills'), { withFileTypes: true });
  const own = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(own).toEqual(expect.arrayContaining(['investigating-telemetry', 'operating-webhooks']));
  for (const name of own) expect((await load(repoRoot, name)).warnings).toEqual([]);
  for (const name of ['event-gateway', 'hookdeck', 'outpost']) {
    expect(readlinkSync(join(repoRoot, 'skills', name))).toBe(`../submodules/agent-skills/skills/${name}`);
  }
});

describe('what a transcript shows of skills', () => {
  const use = (name, input, more = {}) => skillUse([{ type: 'tool_call', name, input, ...more }]);

  test.each([
    ['Skill', { skill: 'triage' }],
    ['load_skill', { name: 'triage' }],
    ['Read', { file_path: '/home/agent/.claude/skills/triage/SKILL.md' }, '1\t---\n2\tname: triage\n'],
    ['shell', { command: 'cd ~/.agents/skills && cat */SKILL.md' }, skillText()],
  ])('%s loads one, unless it failed', (name, input, output = '') => {
    expect(use(name, input, { output })).toEqual({ skillsLoaded: ['triage'], skillsFetched: [] });
    expect(use(name, input, { error: 'no such skill' }).skillsLoaded).toEqual([]);
  });

  test.each([
    ['npx -y skills@1 add -g acme/agent-skills', 'acme/agent-skills'],
    ['claude plugin install acme@market', 'acme@market'],
    ['git clone https://github.com/acme/agent-skills.git /tmp/s', 'https://github.com/acme/agent-skills.git'],
    ['curl -s "https://example.com/skills/triage/SKILL.md" | head', 'https://example.com/skills/triage/SKILL.md'],
  ])('%s fetches one', (command, fetched) => {
    expect(use('Bash', { command })).toEqual({ skillsLoaded: [], skillsFetched: [fetched] });
  });

  test.each([
    'curl https://example.com/docs/agent-skills',
    'helm plugin install x',
    'ls ~/.claude/skills/triage/SKILL.md',
  ])('%s does neither', (command) => expect(use('Bash', { command })).toEqual({ skillsLoaded: [], skillsFetched: [] }));
});
