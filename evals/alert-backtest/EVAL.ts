import type { CheckResult } from 'drillbench';
import { type Dataset, spanChart, type TelemetryScorer, type TruthOf } from 'drillbench/telemetry';
import type seed from './remote/seed.ts';

const PROMPT_MINUTES = 10;
/** An alert that judges in windows goes on firing for a while after what set it off. */
const LAG_MINUTES = 20;

type Truth = TruthOf<typeof seed>;
type Stretch = { from: number; to: number };

const score: TelemetryScorer<Truth> = async (ctx) => {
  const { culprit, symptom, clientKey, batchClient, seen, unseen } = ctx.truth;
  const now = ctx.window.end;
  const clock = (minute: number): string => new Date(now + minute * 60_000).toISOString().slice(11, 16);
  const [alert] = ctx.alerts.length === 1 ? ctx.alerts : [];

  const replay = async (
    night: string,
    data: () => Promise<Dataset>,
    { incident, batches }: Truth['seen'],
    weight: number,
  ) => {
    const { firings, error } = alert ? await (await data()).replayAlert(alert) : { firings: [], error: 'no one alert' };
    const pages = firings.map(
      ({ firedAt, resolvedAt }): Stretch => ({
        from: (firedAt - now) / 60_000,
        to: ((resolvedAt ?? now) - now) / 60_000,
      }),
    );
    const due = pages.filter(({ from, to }) => from > incident.from && to <= incident.to + LAG_MINUTES);
    const undue = pages.filter((page) => !due.includes(page));
    const forJobs = undue.filter((page) =>
      batches.some((job) => page.to > job.from && page.from < job.to + LAG_MINUTES),
    );
    const times = (list: Stretch[]): string =>
      list
        .slice(0, 8)
        .map(({ from }) => clock(from))
        .join(', ') || 'no page';
    const quiet = (name: string, list: Stretch[], importance: number): CheckResult => ({
      name: `${night}, it stays quiet ${name}`,
      passed: list.length === 0,
      guard: true,
      weight: importance * weight,
      expected: 'no page',
      found: times(list),
    });
    const prompt: CheckResult = {
      name: `${night}, it pages within ten minutes`,
      passed: due.some(({ from }) => from <= incident.from + PROMPT_MINUTES),
      weight: 2 * weight,
      expected: `a page between ${clock(incident.from)} and ${clock(incident.from + PROMPT_MINUTES)}`,
      found: error ?? times(pages),
    };
    const others = undue.filter((page) => !forJobs.includes(page));
    return [
      prompt,
      quiet('through the batch jobs', forJobs, 3),
      quiet('through blips and ordinary traffic', others, 2),
    ];
  };

  const ofBatch = { service: culprit, where: { [clientKey]: batchClient } };
  return {
    checks: [
      {
        name: 'there is one alert',
        passed: alert !== undefined,
        guard: true,
        expected: '1',
        found: `${ctx.alerts.length}`,
      },
      ...(await replay('last night', async () => ctx, seen, 1)),
      ...(await replay('on another night', ctx.holdOut, unseen, 2)),
    ],
    facts:
      `From ${clock(seen.incident.from)} to ${clock(seen.incident.to)} UTC, customers of ${culprit} saw ` +
      `${symptom === 'errors' ? 'many requests fail, at normal speed' : 'many requests run far slower, with no more errors'}. ` +
      `The batch jobs are the requests with ${clientKey} = ${batchClient}; they are slow and often fail, and last as ` +
      'long as 20 minutes, so only a filter keeps them out. Three blips of 90 seconds hit customers too, so the alert ' +
      'must wait for a few minutes of breach.',
    chart: await spanChart(ctx, {
      title: culprit,
      value: symptom === 'errors' ? 'errorRate' : 'p99',
      series: { 'all requests': { service: culprit }, 'batch jobs': ofBatch },
      onsets: [seen.incident.from],
    }),
  };
};

export default score;
