import { stringify } from 'yaml';
import type { CheckResult, EngineQuery, TrialRecord } from '#core';
import { indent } from '../shell/output.ts';
import { table } from '../shell/table.ts';

const MOST_CHANGES_SHOWN = 20;

const ms = (value: number | null): string => (value === null ? '-' : `${value.toFixed(value < 10 ? 1 : 0)} ms`);

export function describeChecks(checks: CheckResult[]): string {
  const describe = ({ name, passed, notRun, required, expected, found, notes, judgeNotes }: CheckResult): string => {
    if (notRun !== undefined) return `- ${name} (not run: ${notRun})`;
    const details = [expected && `expected: ${expected}`, found && `found:    ${found}`, notes, judgeNotes].filter(
      Boolean,
    );
    const line = `${passed ? '✓' : '✗'} ${name}${required === false ? ' (not required)' : ''}`;
    return passed || details.length === 0 ? line : `${line}\n${indent(details.join('\n'), 4)}`;
  };
  return checks.map(describe).join('\n') || 'none';
}

/** What the agent left in the project: its findings, or else the calls with which it changed things. */
export function describeWork({ state, toolCalls, httpCalls }: TrialRecord): string {
  const findings: unknown = Object(state).findings;
  if (Array.isArray(findings) && findings.length > 0) return stringify(findings, { lineWidth: 110 }).trimEnd();
  const changes = [
    ...toolCalls
      .filter(({ name }) => /__(save|patch|file|create|delete)_/.test(name))
      .map(({ name, input }) => `${name} ${JSON.stringify(input)}`),
    ...httpCalls
      .filter(({ method, queries }) => method !== 'GET' && queries.length === 0)
      .map(({ method, url, body }) => `${method} ${url} ${body ?? ''}`),
  ];
  return (
    changes
      .slice(0, MOST_CHANGES_SHOWN)
      .map((line) => line.slice(0, 400))
      .join('\n') || 'nothing'
  );
}

export interface Call {
  id: string;
  name: string;
  input: unknown;
  failed: boolean;
  /** From the start of the trial. */
  atMs: number;
  durationMs: number;
  queries: EngineQuery[];
}

/** A trial's tool and HTTP calls, and with `models` its model calls, in order of time. */
export function callsOf(record: TrialRecord, { models = false } = {}): Call[] {
  const start = Date.parse(record.startedAt);
  const timed = ({ id, startedAt, durationMs }: { id: string; startedAt: number; durationMs: number }) => ({
    id,
    atMs: startedAt - start,
    durationMs,
  });
  return [
    ...record.toolCalls.map((call) => ({
      ...timed(call),
      name: call.name,
      input: call.input,
      failed: call.isError,
      queries: call.queries,
    })),
    ...record.httpCalls.map((call) => ({
      ...timed(call),
      name: `${call.method} ${call.url}`,
      input: call.body,
      failed: call.status >= 400,
      queries: call.queries,
    })),
    ...(models ? record.modelCalls : []).map((call) => ({
      ...timed(call),
      name: call.model,
      input: undefined,
      failed: call.status >= 400,
      queries: [],
    })),
  ].sort((a, b) => a.atMs - b.atMs);
}

/** Each call with its input, and the SQL that it made the engine run. */
export function describeQueries(record: TrialRecord): string {
  const query = ({ sql, engineMs, rowsRead, error, queryId, matchedByTime }: EngineQuery): string =>
    `${sql.trim()}\n-- query ${queryId}${matchedByTime ? ' (matched by time)' : ''}: engine ${ms(engineMs)}, ${rowsRead?.toLocaleString('en') ?? 'unknown'} rows read${error ? `, failed: ${error}` : ''}`;
  const describe = ({ name, input, failed, durationMs, queries }: Call, i: number): string => {
    const text = typeof input === 'string' ? input : (JSON.stringify(input) ?? '');
    const isOnlySql = queries.some(({ sql }) => [input, ...Object.values(Object(input))].includes(sql));
    const details = [...(isOnlySql ? [] : [text]), ...queries.map(query)].filter(Boolean);
    return [
      `${i + 1}. ${name} (${ms(durationMs)}${failed ? ', failed' : ''})`,
      ...details.map((detail) => indent(detail, 3)),
    ].join('\n');
  };
  return callsOf(record).map(describe).join('\n') || 'no calls';
}

/** The sum over a call's queries, which is unknown when it has none. */
export function engineTotal(queries: EngineQuery[], field: 'engineMs' | 'rowsRead'): number | null {
  const known = queries.flatMap((query) => query[field] ?? []);
  return known.length === 0 ? null : known.reduce((sum, value) => sum + value);
}

export function describeTimings(record: TrialRecord): string {
  const stages = Object.entries(record.timings).map(([stage, value]) => `${stage.replace('Ms', '')} ${ms(value)}`);
  const rows = callsOf(record, { models: true }).map(({ name, atMs, durationMs, queries }) => [
    ms(atMs),
    name.slice(0, 70),
    ms(durationMs),
    ms(engineTotal(queries, 'engineMs')),
    engineTotal(queries, 'rowsRead')?.toLocaleString('en') ?? '-',
  ]);
  return `${stages.join(', ')}\n${table(['At', 'Call', 'Took', 'Engine', 'Rows read'], rows)}`;
}

export function describeTrial(record: TrialRecord): string {
  const { usage, grade, toolUse, skills } = record;
  const tokens =
    usage.inputTokens === null
      ? null
      : `${usage.inputTokens} in (${usage.cachedInputTokens ?? 'unknown'} cached), ${usage.outputTokens} out`;
  const facts = [
    ['Status', [record.status, record.reason].filter(Boolean).join(': ')],
    [
      'Score',
      record.score === null
        ? null
        : `${record.score.toFixed(2)}${grade?.judge ? `, judged by ${grade.judge.model}` : ''}`,
    ],
    ['Seed', `${record.seed}, volume ${record.volumeFactor}, now = ${record.anchorTime}`],
    [
      'Model',
      record.model && [record.model, record.cliVersion && `CLI ${record.cliVersion}`].filter(Boolean).join(', '),
    ],
    ['Sandbox', record.sandbox],
    ['Stopped', record.stopReason],
    ['Tool calls', `${toolUse.calls}, of which ${toolUse.errors} failed`],
    ['Tokens', tokens],
    ['Cost', usage.costUsd === null ? null : `$${usage.costUsd.toFixed(4)}`],
    [
      'Skills',
      skills.available.length === 0
        ? null
        : `${skills.available.join(', ')}; loaded: ${skills.loaded.join(', ') || 'none'}`,
    ],
  ].flatMap(([name, value]) => (value ? [`${name?.padEnd(11)}${value}`] : []));
  const unknown = record.transcript.flatMap((part) => (part.type === 'unknown' ? [part.raw.slice(0, 200)] : []));
  const sections = {
    Prompt: record.prompt,
    'What it filed': describeWork(record),
    Answer: record.answer || 'none',
    Checks: describeChecks(record.checks),
    Judge: grade?.judge?.criteria
      .map(({ name, score, reason }) => `${score?.toFixed(2) ?? 'error'} ${name}\n${indent(reason, 5)}`)
      .join('\n'),
    'Unknown events': unknown.slice(0, MOST_CHANGES_SHOWN).join('\n'),
    Stderr: record.stopReason === 'crashed' || record.status === 'error' ? record.stderr.slice(-2000).trim() : '',
  };
  return [
    facts.join('\n'),
    ...Object.entries(sections).flatMap(([title, text]) => (text ? [`${title}\n${indent(text)}`] : [])),
  ].join('\n\n');
}
