import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { loadSkill } from '#agents';
import { readMcpJson } from '#configs';
import { allOrProblems, ConfigError, type Eval, type ExperimentDraft, messageOf, modelName } from '#core';
import { createGateways } from '#gateway';
import type { DoctorFlags } from '../commands/doctor.ts';
import { missingAccess, upstreamsFor } from '../planning/model-access.ts';
import { count } from '../shell/output.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';
import type { Diagnosis } from './check-machine.ts';

/** Runs a check that throws. Our errors read "what is wrong; what to do". */
async function attempt(name: string, check: () => Promise<Diagnosis[] | string>): Promise<Diagnosis[]> {
  try {
    const found = await check();
    return typeof found === 'string' ? [{ name, status: 'ok', detail: found }] : found;
  } catch (error) {
    return (error instanceof ConfigError ? error.problems : [messageOf(error)]).map((problem) => {
      const [, detail = problem, remedy] = /^(.*); (.*)$/s.exec(problem) ?? [];
      return { name, status: 'problem', detail, remedy };
    });
  }
}

async function checkKeys(drafts: ExperimentDraft[], flags: DoctorFlags): Promise<Diagnosis[]> {
  const upstreams = await upstreamsFor(flags);
  await using gateways = await createGateways({ upstreams });
  const models = new Map(drafts.flatMap(({ agent: { model } }) => (model ? [[modelName(model), model] as const] : [])));
  const name = 'key';
  const found: Diagnosis[] = [];
  for (const [label, model] of models) {
    const users = drafts.filter(({ agent }) => agent.model && modelName(agent.model) === label);
    const missing = users[0] && missingAccess(users[0], upstreams);
    const upstream = upstreams[model.provider];
    if (missing) {
      const detail = `${label} has none, so ${users.map((draft) => draft.name).join(', ')} cannot run`;
      found.push({ name, status: 'warning', detail, remedy: `give ${missing}; keys go in .env or the environment` });
    } else if (!flags.tryKeys || ('subscription' in upstream && upstream.subscription)) {
      const hint = flags.tryKeys ? 'only its own CLI can try a subscription' : '--try-keys tries it';
      found.push({ name, status: 'ok', detail: `${label} has one; ${hint}` });
    } else {
      const tried = gateways.preflight({ models: [model], servers: [] });
      found.push(...(await attempt(name, () => tried.then(() => `${label} did not refuse a call`))));
    }
  }
  return models.size > 0 ? found : [{ name, status: 'ok', detail: 'no experiment names a model' }];
}

/** The root's own skills, and every one that an experiment or an eval names. */
async function checkSkills(workspace: Workspace, drafts: ExperimentDraft[], evals: Eval[]): Promise<Diagnosis[]> {
  const { root, skillDirs: dirs } = workspace;
  const own = join(root, 'skills');
  // A link into a submodule that is not fetched matters only once something names it.
  const folders = (existsSync(own) ? readdirSync(own) : []).filter(
    (name) => !/^[._]/.test(name) && statSync(join(own, name), { throwIfNoEntry: false })?.isDirectory(),
  );
  const users = [
    { skills: folders, baseDir: own, source: 'skills' },
    ...drafts,
    ...evals.map(({ metadata, dir, source }) => ({ skills: metadata.skills, baseDir: dir ?? root, source })),
  ];
  const bundles = await allOrProblems(
    users.flatMap(
      ({ skills, baseDir, source }) => skills?.map((name) => loadSkill(name, { dirs, baseDir, source })) ?? [],
    ),
  );
  const names = [...new Set(bundles.map(({ name }) => name))];
  const warnings = [...new Set(bundles.flatMap((bundle) => bundle.warnings ?? []))];
  return [
    { name: 'skills', status: 'ok', detail: names.join(', ') || 'there are none' },
    ...warnings.map((detail): Diagnosis => ({ name: 'skills', status: 'warning', detail })),
  ];
}

async function checkServers(
  { config }: Workspace,
  drafts: ExperimentDraft[],
  flags: DoctorFlags,
): Promise<Diagnosis[]> {
  const registry = [...config.mcps, ...(await allOrProblems(flags.mcpConfig.map(readMcpJson))).flat()];
  const named = drafts
    .flatMap(({ mcpServers = [], addedMcpServers = [], runtime = [] }) => [
      ...mcpServers,
      ...addedMcpServers,
      ...[runtime].flat().flatMap((swapped) => swapped.mcpServers ?? []),
    ])
    .flatMap((server) => (typeof server === 'string' ? registry.filter(({ name }) => name === server) : [server]));
  const servers = [...registry.filter(({ enabled }) => enabled), ...named].filter(({ type }) => type !== 'project');
  await using gateways = await createGateways({ upstreams: await upstreamsFor(flags) });
  const checks = [...new Map(servers.map((server) => [JSON.stringify(server), server])).values()].map((server) =>
    attempt('mcp', async () => {
      await gateways.preflight({ models: [], servers: [server] });
      return `${server.name} passes the checks that need no trial`;
    }),
  );
  const found = (await Promise.all(checks)).flat();
  return found.length > 0 ? found : [{ name: 'mcp', status: 'ok', detail: 'no server of your own is configured' }];
}

/** Checks the root's files, and the keys, skills and MCP servers that they name. One fault does not hide the others. */
export function checkRoot(flags: DoctorFlags): Promise<Diagnosis[]> {
  return attempt('root', async () => {
    await using workspace = await openWorkspace(flags);
    const files = await attempt('root', async () => {
      const { evals, experiments } = await workspace.contents();
      await allOrProblems(evals.map(workspace.load));
      return `${count(evals.length, 'eval')} and ${count(experiments.length, 'experiment')} load`;
    });
    const drafts = await workspace.experiments().catch(() => undefined);
    const evals = await workspace.evals().catch(() => []);
    if (!drafts) {
      const detail = 'keys, skills and MCP servers were not checked';
      return [...files, { name: 'root', status: 'warning', detail, remedy: 'mend the experiments first' }];
    }
    return [
      ...files,
      ...(await attempt('key', () => checkKeys(drafts, flags))),
      ...(await attempt('skills', () => checkSkills(workspace, drafts, evals))),
      ...(await attempt('mcp', () => checkServers(workspace, drafts, flags))),
    ];
  });
}
