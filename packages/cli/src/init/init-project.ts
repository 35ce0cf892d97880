import { existsSync, statSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { ConfigError, hasCode, listFiles, shownPath } from '#core';
import type { CommonFlags, Invocation } from '../shell/command.ts';
import { commandName } from '../shell/command-name.ts';
import { emit, indent, note, say } from '../shell/output.ts';
import { PACKAGE_ROOT } from '../workspace/package-root.ts';

const FIRST_EVAL = 'raise-timeout';
const EVAL_NAME = /^[a-z0-9][a-z0-9._-]{0,99}$/;
/** Hides a file from npm, which leaves `.gitignore` out of a package, and from tools that would obey it in place. */
const TEMPLATE_SUFFIX = /\.template$/;

interface Outcome {
  created: string[];
  kept: string[];
}

async function copyTemplate(name: string, root: string, into: string, outcome: Outcome): Promise<void> {
  const template = join(PACKAGE_ROOT, 'templates', name);
  for (const file of await listFiles(template)) {
    const path = join(into, file.replace(TEMPLATE_SUFFIX, ''));
    await mkdir(dirname(join(root, path)), { recursive: true });
    try {
      await writeFile(join(root, path), await readFile(join(template, file)), { flag: 'wx' });
      outcome.created.push(path);
    } catch (error) {
      if (!hasCode(error, 'EEXIST')) throw error;
      outcome.kept.push(path);
    }
  }
}

function nextSteps(root: string, evalName: string | undefined): string {
  const command = (words: string): string =>
    indent(`${commandName()} ${words}${root === process.cwd() ? '' : ` --root ${JSON.stringify(shownPath(root))}`}`);
  if (evalName !== undefined)
    return `Make it your own, starting with PROMPT.md, and then prove it:\n${command(`validate --eval ${evalName}`)}`;
  const install = [
    'For types in your editor, and for the weekly workflow, install Drillbench in the project:',
    indent('npm install --save-dev <its tarball or git URL>'),
  ];
  return [
    'Prove the eval, which needs no key:',
    command('validate'),
    'With ANTHROPIC_API_KEY in .env, see whether the skill helps:',
    command('eval --experiment-suite benchmark,no-skills --runs 3 --max-cost 5'),
    ...(existsSync(join(root, 'node_modules/drillbench')) ? [] : install),
  ].join('\n');
}

/** `drillbench init`: copies the templates, and never replaces a file. */
export async function initProject({
  args: [dir = '.'],
  flags,
}: Invocation<CommonFlags & { eval: string | undefined }>): Promise<void> {
  const root = resolve(flags.root, dir);
  if (statSync(root, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new ConfigError(`${shownPath(root)} is a file; give a folder`);
  if (flags.eval !== undefined && !EVAL_NAME.test(flags.eval))
    throw new ConfigError(`--eval is "${flags.eval}"; use lower-case letters, digits and hyphens, such as rotate-keys`);

  const outcome: Outcome = { created: [], kept: [] };
  const evalDir = join('evals', flags.eval ?? FIRST_EVAL);
  // An eval is kept whole, since our wrong solutions would prove nothing about the user's scorer.
  if (!existsSync(join(root, evalDir))) await copyTemplate('eval', root, evalDir, outcome);
  else if (flags.eval === undefined) outcome.kept.push(evalDir);
  else throw new ConfigError(`${shownPath(join(root, evalDir))} exists; choose another name`);
  if (flags.eval === undefined) await copyTemplate('project', root, '.', outcome);

  emit({ root, ...outcome });
  for (const path of outcome.created) say(`created  ${path}`);
  for (const path of outcome.kept) say(`kept     ${path}`);
  if (outcome.kept.includes('.gitignore'))
    note('Check that your .gitignore lists .env, .env.local and .eval-runs/, so that no key or record is committed.');
  say(`\n${nextSteps(root, flags.eval)}`);
}
