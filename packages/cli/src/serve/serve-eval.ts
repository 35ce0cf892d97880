import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { noopAgent } from '#agents';
import { selectServers } from '#configs';
import {
  blankRecord,
  ConfigError,
  type Experiment,
  leaseProject,
  messageOf,
  openGateway,
  type PlannedTrial,
  planTrials,
  scoreProject,
  seedProject,
  serversFor,
  shownPath,
  showOwnPasswords,
  type TrialRecord,
} from '#core';
import { createGateways, resolveUpstreams } from '#gateway';
import { gradeRecord } from '#grading';
import { newBatchId } from '../batch/batch-manifest.ts';
import { scoringServices } from '../batch/trial-services.ts';
import type { ServeFlags } from '../commands/serve.ts';
import { describeChecks } from '../inspect/describe-trial.ts';
import { chooseVariant } from '../planning/choose-variant.ts';
import type { Invocation } from '../shell/command.ts';
import { emit, indent, note, say } from '../shell/output.ts';
import { openWorkspace, type Workspace } from '../workspace/workspace.ts';
import { sandboxOnDemand, writeStartingFiles } from './work-folder.ts';

type Score = Pick<TrialRecord, 'status' | 'score' | 'checks'>;

async function trialFor(name: string, flags: ServeFlags, workspace: Workspace): Promise<PlannedTrial> {
  const evals = await Promise.all((await workspace.evalsNamed(name)).map(workspace.load));
  const provider = await workspace.provider(evals[0]?.metadata.provider ?? 'none');
  const servers = selectServers(flags.mcp, workspace.config.mcps, Object.keys(provider.servers ?? {}));
  const mcpServers = servers.map((server) =>
    typeof server === 'string' ? { type: 'project' as const, name: server } : server,
  );
  const person: Experiment = {
    ...{
      name: 'you',
      agent: noopAgent(),
      source: 'serve',
      baseDir: '.',
      suites: [],
      runtimes: [],
      skills: [],
      plugins: [],
    },
    mcpServers: mcpServers.length > 0 ? mcpServers : undefined,
    directAccess: true,
  };
  const variant = chooseVariant(flags, workspace.config);
  const [trial, another] = planTrials({ evals, experiments: [person], providerOf: () => provider, runs: 1, variant });
  if (!trial || another) throw new ConfigError(`"${name}" matches several evals; name one`);
  if (trial.skip) throw new ConfigError(`${trial.evaluation.id} cannot be served: ${trial.skip}`);
  return trial;
}

/** `drillbench serve`: holds one project on loopback until Ctrl-C. */
export async function serveEval({ args: [name = ''], flags, signal }: Invocation<ServeFlags>): Promise<void> {
  showOwnPasswords();
  await using workspace = await openWorkspace(flags);
  const trial = await trialFor(name, flags, workspace);
  const blank = blankRecord(trial);
  await using gateways = await createGateways({ upstreams: resolveUpstreams({ env: {} }) });
  const services = { ...scoringServices(flags, signal), gateways };
  await using gateway = await openGateway(trial, services, blank.trace);
  await using lease = await leaseProject(trial, services, gateway);
  const { project } = lease;
  await seedProject(project);
  const folder = resolve(join(flags.out, 'serve', newBatchId()));
  await writeStartingFiles(folder, trial, project);

  let queue: Promise<unknown> = Promise.resolve();
  const scoreNow = async (answer: string): Promise<Score> => {
    await using sandbox = sandboxOnDemand({ folder, trial, project, gateway, flags, signal });
    await project.state?.({ toolCalls: [], httpCalls: [], attended: true });
    const scored = await scoreProject(trial.evaluation, services, lease, { ...blank, answer }, sandbox);
    const { status, score, checks } = gradeRecord(
      { ...blank, ...scored, stopReason: 'completed' },
      { rubricOnly: !trial.evaluation.scorer },
    );
    say(`\n${status}, with a score of ${score?.toFixed(2) ?? 'unknown'}\n${indent(describeChecks(checks))}`);
    return { status, score, checks };
  };
  /** One scoring at a time, since a scorer sends probes of its own. */
  const score = (answer = ''): Promise<Score> => {
    const next = queue.then(() => scoreNow(answer));
    queue = next.catch((error) => note(`error: ${messageOf(error)}`));
    return next;
  };

  const token = randomBytes(16).toString('hex');
  const scorePath = `/score/${token}`;
  // Only a sandbox may file with no credential, and here there is none, so the token stands in for it.
  const filingOrigin = `${gateway.origin}/file/${token}`;
  gateway.mount({
    ...project,
    async routes(request, call) {
      if (project.routes && request.url.startsWith(`${filingOrigin}/findings`)) {
        return project.routes(new Request(request.url.replace(filingOrigin, gateway.origin), request), {
          ...call,
          inside: true,
        });
      }
      if (request.method !== 'POST' || new URL(request.url).pathname !== scorePath) {
        return project.routes?.(request, call) ?? new Response('no such route', { status: 404 });
      }
      return score(await request.text()).then(Response.json, (error) =>
        Response.json({ error: messageOf(error) }, { status: 500 }),
      );
    },
  });
  const { mcpUrls } = await gateway.connect(serversFor(trial, project));
  const served = {
    eval: trial.evaluation.id,
    seed: trial.variant.seed,
    prompt: trial.evaluation.prompt,
    briefing: project.briefing ?? '',
    variables: {
      ...project.variables,
      ...(project.variables?.FINDINGS_URL && { FINDINGS_URL: `${filingOrigin}/findings` }),
      ...project.hostVariables,
    },
    mcpConfig: {
      mcpServers: Object.fromEntries(Object.entries(mcpUrls).map(([server, url]) => [server, { type: 'http', url }])),
    },
    workspace: folder,
    scoreUrl: gateway.origin + scorePath,
  };
  emit(served);
  say(`The prompt\n${indent(served.prompt)}\n\nWhat an agent is also told\n${indent(served.briefing || 'nothing')}\n`);
  for (const [variable, value] of Object.entries(served.variables))
    say(`export ${variable}='${value.replaceAll("'", `'\\''`)}'`);
  say(`\nMCP config, for a .mcp.json\n${JSON.stringify(served.mcpConfig, null, 2)}\n\nWork in ${shownPath(folder)}`);
  say(`Press Enter to score it, or run: curl -X POST ${served.scoreUrl}\nCtrl-C ends the lease.`);

  const input = createInterface({ input: process.stdin, terminal: false }).on(
    'line',
    () => void score().catch(() => {}),
  );
  if (!signal.aborted) await once(signal, 'abort');
  input.close();
}
