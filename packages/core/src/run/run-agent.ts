import { setTimeout as sleep } from 'node:timers/promises';
import type { Launch } from '../contracts/agent.ts';
import type { Gateway } from '../contracts/gateway.ts';
import type { Project } from '../contracts/provider.ts';
import type { Sandbox } from '../contracts/sandbox.ts';
import { messageOf } from '../errors.ts';
import type { PlannedTrial } from '../plan/plan-trials.ts';
import type { TrialRecord } from '../records/trial-record.ts';
import { maskerFor } from './mask-input.ts';
import { clip, mergeCalls } from './merge-calls.ts';
import { TrialFault, type TrialServices } from './services.ts';
import { serversFor, startingFiles } from './set-up.ts';
import { watchSkillFolders } from './skill-folders.ts';
import { skillRecord } from './skill-record.ts';
import { timeLimit } from './time-limit.ts';
import { watchOutput } from './watch-process.ts';

const MAX_ANSWER_CHARS = 1_000_000;
/** How long a killed agent may take to be gone. */
const KILL_GRACE_MS = 5000;

/** Fills the workspace, connects the MCP servers, and asks the agent how it is started. Files and prompts are masked. */
export async function launchAgent(
  trial: PlannedTrial,
  { warn }: Pick<TrialServices, 'warn'>,
  project: Project,
  gateway: Gateway,
  sandbox: Sandbox,
): Promise<Launch & { systemPrompt: string }> {
  const mask = maskerFor(trial.evaluation.id, warn);
  const files = mask.files(await startingFiles(trial, project));
  // Before connecting, since a workdir's own MCP server runs from these files.
  if (files.length > 0) await sandbox.writeFiles(files);
  const briefings = [project.briefing, trial.settings.systemPrompt].filter(Boolean);
  const systemPrompt = mask.text('the system prompt', briefings.join('\n\n'));
  const launch = await trial.arm.agent.launch({
    ...trial.settings,
    systemPrompt,
    skills: trial.settings.skills.map(mask.bundle),
    plugins: trial.settings.plugins.map(mask.bundle),
    eval: trial.evaluation,
    prompt: mask.text('the prompt', trial.evaluation.prompt),
    gateway: await gateway.connect(serversFor(trial, project), sandbox),
    sandbox: { workspace: sandbox.workspace, home: sandbox.home, kind: sandbox.kind },
    solutionKit: trial.provider.solutionKit,
  });
  if (launch.files.length > 0) await sandbox.writeFiles(launch.files);
  return { ...launch, systemPrompt };
}

/** Resolves when the agent's own time is up, which leaves out time spent waiting on an outage, or on an interrupt. */
async function deadline(timeoutMs: number, gateway: Gateway, signal: AbortSignal): Promise<'timeout' | 'aborted'> {
  try {
    await timeLimit(() => timeoutMs + gateway.outageMs(), signal);
    return 'timeout';
  } catch {
    return 'aborted';
  }
}

/** Runs the agent until it ends or is ended. A `fault` means that the run says nothing about the agent. */
export async function runAgent(
  { arm, evaluation, settings }: PlannedTrial,
  services: Pick<TrialServices, 'signal' | 'timeoutMs'>,
  launch: Launch,
  gateway: Gateway,
  sandbox: Sandbox,
): Promise<{ fields: Partial<TrialRecord>; fault?: TrialFault }> {
  const installedSince = await watchSkillFolders(sandbox, arm);
  services.signal.throwIfAborted();
  const watcher = arm.agent.watchSkills?.(settings, evaluation.prompt);
  if (watcher) gateway.onModelRequest(watcher.onModelRequest);
  const startedAt = Date.now();
  const agent = sandbox.spawn(launch.argv, { env: launch.env });
  const output = watchOutput(agent);
  // An agent need not read its prompt.
  agent.stdin.on('error', () => {}).end(launch.stdin);

  const over = new AbortController();
  const interrupt = (): void => over.abort();
  services.signal.addEventListener('abort', interrupt, { signal: over.signal });
  const exited = agent.exited.catch((error) => new TrialFault(messageOf(error), { retry: true }));
  const ending = await Promise.race([
    exited,
    gateway.stopped.then(({ reason }) => (reason === 'max_turns' ? reason : 'aborted')),
    output.overflowed.then(() => 'output_limit' as const),
    deadline(services.timeoutMs, gateway, over.signal),
  ]);
  over.abort();
  if (typeof ending === 'string') {
    agent.kill();
    await Promise.race([exited, sleep(KILL_GRACE_MS, undefined, { ref: false })]);
  }

  const exitCode = typeof ending === 'number' ? ending : null;
  const [printed, { stop, ...log }] = await Promise.all([output.collect(), gateway.finish()]);
  const report = arm.agent.parse({ ...printed, exitCode });
  const installed = { skillsFetched: await installedSince(report, log.httpCalls) };
  const accounts = [report, watcher?.report(report.answer, log.httpCalls), installed];
  const ours = stop?.reason === 'max_turns' ? stop.reason : typeof ending === 'string' ? ending : undefined;
  const prompt = { type: 'message', role: 'user', content: evaluation.prompt, at: startedAt } as const;
  const fields = {
    ...log,
    ...mergeCalls([prompt, ...report.transcript], log, { showHttpCalls: arm.agent.kind !== 'model' }),
    answer: clip(report.answer, MAX_ANSWER_CHARS),
    stopReason: ours ?? report.stop,
    exitCode,
    stderr: printed.stderr,
    skills: skillRecord(settings.skills, accounts, log.httpCalls),
  };

  if (services.signal.aborted) return { fields, fault: new TrialFault('interrupted', { retry: false }) };
  if (stop && stop.reason !== 'max_turns') {
    return {
      fields,
      fault: new TrialFault(stop.message, { retry: stop.reason === 'outage' || stop.reason === 'fault' }),
    };
  }
  if (ending instanceof TrialFault) return { fields, fault: ending };
  // An agent that we cut short may complain of it, and is still scored on the state it left.
  return { fields, fault: report.fault && !ours ? new TrialFault(report.fault, { retry: true }) : undefined };
}
