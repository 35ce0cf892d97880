import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { ConfigError, maskedFile, maskingNotice, type Workdir, type WorkdirSpec } from '#core';
import { hashFiles } from '../bundles/read-folder.ts';
import type { WorkdirOrigin } from './build-workdir.ts';
import { freshHistory } from './fresh-history.ts';
import { isOutsideGit, openSource, type Source } from './open-source.ts';
import { awaitsTags, isSubmodule, listTree, readTree, type Tree } from './read-tree.ts';
import { repositoryServers } from './repository-servers.ts';
import { applyStep, parentsOf, staysInside } from './steps.ts';

export async function assemble(spec: WorkdirSpec, origin: WorkdirOrigin): Promise<Workdir> {
  const { baseDir } = origin;
  const where = `${origin.source}: workdir`;
  if (spec.repo === undefined && spec.ref !== undefined) {
    throw new ConfigError(`${where}.ref is set without a repository; set repo, or drop ref`);
  }
  if (origin.preview && spec.repo === 'self' && isOutsideGit(resolve(baseDir))) {
    const warning = `warning: ${where}.repo is "self", and the file is in no git repository yet; a run will stop here until you commit it to one`;
    return { hash: hashFiles([]), files: [], mcpServers: [], warnings: [warning] };
  }
  const source = spec.repo === undefined ? undefined : await openSource(spec.repo, baseDir, where);
  const hidden = source ? hiddenPaths(source, spec, origin) : [];
  const treeAt =
    source &&
    (async (ref: string | undefined, field: string): Promise<Tree> => {
      const shown = ([path]: [string, unknown]): boolean => !hidden.some((root) => `${path}/`.startsWith(`${root}/`));
      return new Map([...(await listTree(source, ref, field))].filter(shown));
    });

  const tree: Tree = (await treeAt?.(spec.ref, `${where}.ref`)) ?? new Map();
  const warnings: string[] = [];
  for (const [index, step] of (spec.steps ?? []).entries()) {
    if (origin.preview && source && step.op === 'restore' && (await awaitsTags(source, step.from))) {
      warnings.push(
        `warning: ${where}.steps[${index}].from is "${step.from}", and the repository has no tags yet; a run will stop here until you create or fetch that tag`,
      );
      continue;
    }
    await applyStep(step, {
      tree,
      where: `${where}.steps[${index}]`,
      baseDir,
      treeAt,
      warn: (text) => warnings.push(text),
    });
  }
  for (const [path, entry] of tree) {
    if (isSubmodule(entry)) warnings.push(`${where}: the submodule ${path} is left out`);
  }
  checkPaths(tree, where);

  const committed = await readTree(source, tree, where);
  // A repository may hold the very files that configure this run, and its history cannot be masked later.
  const files = committed.map(maskedFile);
  for (const [i, file] of files.entries()) {
    if (file !== committed[i]) warnings.push(maskingNotice(`${where}: ${file.path}`));
  }
  return {
    // Before masking, so that machines with other credentials agree on it.
    hash: hashFiles(committed),
    files: source ? [...files, ...(await freshHistory(files))] : files,
    mcpServers: repositoryServers(files, where),
    warnings,
  };
}

/** What holds the answers, as paths in the repository. It applies to any repository that they lie in. */
function hiddenPaths({ checkout }: Source, { repo }: WorkdirSpec, { baseDir, hide }: WorkdirOrigin): string[] {
  if (checkout === undefined) return [];
  const absolute = [...hide, ...(repo === 'self' ? ['evals', join(checkout, 'evals')] : [])].map((path) =>
    resolve(baseDir, path),
  );
  // Both a link and what it points to are hidden.
  const spellings = absolute.flatMap((path) => [join(real(dirname(path)), basename(path)), real(path)]);
  return spellings.map((path) => relative(checkout, path)).filter((path) => path !== '' && staysInside(path));
}

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** git stores paths that it would refuse to check out, and some file systems ignore case. */
function checkPaths(tree: Tree, where: string): void {
  const files = new Set([...tree.keys()].map((path) => path.toLowerCase()));
  for (const path of tree.keys()) {
    if (staysInside(path) && !parentsOf(path.toLowerCase()).some((parent) => files.has(parent))) continue;
    throw new ConfigError(
      `${where}: the path ${JSON.stringify(path)} cannot be written safely; add a remove step for it`,
    );
  }
}
