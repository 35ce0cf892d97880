import { z } from 'zod';
import type { SandboxView } from '../contracts/sandbox.ts';
import type { ScorerToolCall, ScoringContext } from '../contracts/scorer.ts';
import { messageOf } from '../errors.ts';
import type { LoadedEval } from '../evals/load-eval.ts';
import { parseWith } from '../formats/parse-with.ts';
import { shownPath } from '../formats/read-text.ts';
import { checkSchema, incidentChartSchema } from '../records/checks.ts';
import type { TrialRecord } from '../records/trial-record.ts';
import { TrialFault, type TrialServices, TrialSkip } from './services.ts';
import type { Lease } from './set-up.ts';
import { timeLimit } from './time-limit.ts';
import { WatchedSandbox } from './watched-sandbox.ts';

export type Scored = Pick<TrialRecord, 'status' | 'reason' | 'checks' | 'facts' | 'chart'>;
type Evidence = Pick<TrialRecord, 'answer' | 'transcript' | 'toolCalls' | 'httpCalls'>;

const resultSchema = z.preprocess(
  (result) => (Array.isArray(result) ? { checks: result } : result),
  z.object({
    passed: z.boolean().optional(),
    checks: z.array(checkSchema).min(1, 'return at least one check').optional(),
    facts: z.string().optional(),
    chart: incidentChartSchema.optional(),
  }),
);

function bodyOf(text: string | undefined): Record<string, unknown> {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text ?? '{}'));
  } catch {
    return { text };
  }
}

function scorerToolCalls({ toolCalls, httpCalls }: Evidence): ScorerToolCall[] {
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  const tools = toolCalls.map(({ name, input, output, isError, startedAt }) => ({
    endpoint: name,
    name,
    body: input,
    ts: startedAt,
    path: text(input.file_path ?? input.path),
    command: text(input.command),
    url: text(input.url),
    loadedSkills: typeof input.skill === 'string' ? [input.skill] : undefined,
    ...(isError ? { error: output } : { result: output }),
  }));
  const requests = httpCalls.map(({ method, url, body, status, startedAt }) => ({
    endpoint: `${method} ${url.split('?')[0]}`,
    body: bodyOf(body),
    ts: startedAt,
    url,
    error: status >= 400 ? `HTTP ${status}` : undefined,
  }));
  return [...tools, ...requests].sort((a, b) => a.ts - b.ts);
}

/** Turns what a scorer returned into a verdict. It throws on anything that is not a real result. */
export function verdictOf(returned: unknown): Scored {
  const result = parseWith(resultSchema, returned, 'its result');
  if (result.passed === undefined && result.checks === undefined)
    throw new Error('it returned neither checks nor passed');
  const checks = result.checks ?? [{ name: 'the scorer passes it', passed: result.passed === true }];
  const required = checks.filter((check) => check.notRun === undefined && check.required !== false);
  if (required.length === 0 && checks.some((check) => check.notRun !== undefined)) {
    throw new TrialSkip(`no required check could be run: ${checks.find((check) => check.notRun)?.notRun}`);
  }
  if (required.length === 0 && result.passed === undefined)
    throw new Error('none of its checks is required, so it could not fail');
  const held = required.every((check) => check.passed);
  // Without this entry a failed trial would show only passing checks, and a full score.
  if (held && result.passed === false && checks.every((check) => check.passed))
    checks.push({ name: 'the scorer passes it', passed: false });
  const status = held && result.passed !== false ? 'passed' : 'failed';
  return { status, reason: null, checks, facts: result.facts ?? null, chart: result.chart ?? null };
}

/** Runs the eval's scorer on a project. A scorer that throws, hangs or returns no check is our fault, not the agent's. */
export async function scoreProject(
  { scorer, scorerPath }: LoadedEval,
  services: Pick<TrialServices, 'scorerTimeoutMs' | 'aroundScorer' | 'signal'>,
  { project, id, acquiredAt, variant }: Lease,
  evidence: Evidence,
  sandbox: SandboxView,
): Promise<Scored> {
  if (scorer === null) return { status: 'skipped', reason: 'not judged yet', checks: [], facts: null, chart: null };
  const watched = new WatchedSandbox(sandbox);
  const shared: ScoringContext = {
    ...variant,
    projectId: id,
    acquiredAt,
    toolCalls: scorerToolCalls(evidence),
    transcript: structuredClone(evidence.transcript),
    agentReport: evidence.answer,
    sandbox: watched.view,
  };
  const ctx = Object.defineProperties(shared, Object.getOwnPropertyDescriptors(project.context));
  const inProject = async (): Promise<unknown> =>
    project.aroundScorer ? project.aroundScorer(async () => scorer(ctx), watched) : scorer(ctx);

  services.signal.throwIfAborted();
  const over = new AbortController();
  const cutOff = new Promise<never>((_, reject) => {
    const late = new Error(`it did not end within ${services.scorerTimeoutMs / 1000} s`);
    timeLimit(() => services.scorerTimeoutMs, over.signal).then(() => reject(late), reject);
    services.signal.addEventListener('abort', () => reject(new Error('interrupted')), { signal: over.signal });
  });
  try {
    const returned = await Promise.race([services.aroundScorer?.(inProject) ?? inProject(), cutOff]);
    if (watched.lost) throw watched.lost;
    return verdictOf(returned);
  } catch (error) {
    if (error instanceof TrialSkip) throw error;
    // As an error it would be left out of the rates, so wrecking the sandbox would beat a wrong answer.
    const isAgents = !services.signal.aborted && (await watched.isAgentsDoing(error));
    if (watched.lost) throw new TrialFault(watched.lost.message, { retry: true });
    if (isAgents)
      return verdictOf([{ name: 'the agent left what is to be scored', passed: false, found: messageOf(error) }]);
    throw new TrialFault(`the scorer ${shownPath(scorerPath ?? '')} failed: ${messageOf(error)}`, { retry: false });
  } finally {
    over.abort();
  }
}
