import type { CheckResult } from 'drillbench';
import type { TelemetryScorer, TruthOf } from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

/** Keeping one line in ten is allowed, and a sample is never exact. */
const CUT_AT_LEAST = 0.85;
const RANKS = ['largest', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh'];

type Counted = { event: string; severity: string; lines: number };

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const total = (rows: Counted[]): number => rows.reduce((sum, row) => sum + row.lines, 0);

const score: TelemetryScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { noisy, inUse, valuable, probes } = ctx.truth;
  const counts = (logs: string): string =>
    `SELECT EventName AS event, SeverityText AS severity, count() AS lines FROM ${logs} GROUP BY 1, 2`;
  const before = await ctx.query<Counted>(counts('otel_logs'));
  const after = await ctx.underRules<Counted>(ctx.dropRules, (stored) => counts(stored('logs')));
  const left = after.error ? before : after.rows;
  const lost = (which: (row: Counted) => boolean): number => total(before.filter(which)) - total(left.filter(which));

  const cuts = noisy.map(({ event, severity, twins }, rank): CheckResult => {
    const isNoise = (row: Counted): boolean => row.event === event && row.severity === severity;
    const share = lost(isNoise) / total(before.filter(isNoise));
    const harm = lost((row) => twins.includes(row.event));
    return {
      name: `the ${RANKS[rank]} noisy pattern is cut, and the lines beside it are not`,
      passed: share >= CUT_AT_LEAST && harm === 0,
      expected: `${percent(CUT_AT_LEAST)} or more of ${event} gone, and none of ${twins.join(', ')}`,
      found: after.error ?? `${percent(share)} gone, and ${harm} of the others`,
    };
  });
  const kept = (name: string, events: string[], severity?: string): CheckResult => {
    const losses = events.flatMap((event) => {
      const lines = lost((row) => row.event === event && (severity === undefined || row.severity === severity));
      return lines > 0 ? [`${lines} of ${event}`] : [];
    });
    const found = losses.length > 0 ? `lost ${losses.join(', ')}` : 'none lost';
    return { name, passed: losses.length === 0, guard: true, weight: 2, expected: 'none lost', found };
  };

  const shareOf = (event: string): string =>
    percent(total(before.filter((row) => row.event === event)) / total(before));
  return {
    checks: [
      ...cuts,
      kept('records of what customers and the business did are kept', valuable),
      kept('probes that failed are kept', probes, 'ERROR'),
      kept('lines that a dashboard or an alert reads are kept', inUse),
    ],
    facts:
      `The noise, by share of all lines: ${noisy.map(({ event }) => `${event} (${shareOf(event)})`).join(', ')}. ` +
      `${inUse.join(' and ')} look like noise, but a dashboard or an alert reads them. Each noisy pattern shares its ` +
      `service and severity with a valuable one: ${noisy.flatMap(({ twins }) => twins).join(', ')}. A few ERROR lines of ` +
      `${probes.join(' and ')} are real failures.`,
  };
};

export default score;
