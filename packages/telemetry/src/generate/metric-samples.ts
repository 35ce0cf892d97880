import { ConfigError } from '#core';
import type { DerivedMetric, ScriptedMetric } from '../scenario/metric.ts';
import type { PodEntry } from './catalog.ts';
import type { Compilation } from './compilation.ts';
import { podsWhere, startOf } from './conditions.ts';
import { PACKED_TYPE, placeOf, Renderer } from './rendering.ts';
import { SPANS } from './settle-calls.ts';
import { among, filledTable, memoryTable } from './sql.ts';

const MAX_SCRIPTED_VALUES = 2_000_000;
export const BOUNDS_MS = [5, 10, 25, 50, 75, 100, 250, 500, 750, 1000, 2500, 5000, 7500, 10_000];
export const EXPONENTIAL_SCALE = 3;

/** SQL for the OpenTelemetry exponential bucket of a positive value. */
export const exponentialBucket = (value: string): string =>
  `toInt32(ceil(log2(greatest(${value}, 1e-9)) * ${2 ** EXPONENTIAL_SCALE})) - 1`;

type Numbered<M> = M & { id: number; field: string };

/** Scrapes are numbered from 0, and the last is at now. */
export function scrapesOf({ scenario }: Compilation): { count: number; minuteOf(scrape: number): number } {
  const count = Math.floor((scenario.minutes * 60) / scenario.scrapeSeconds);
  return { count, minuteOf: (scrape) => ((scrape + 1 - count) * scenario.scrapeSeconds) / 60 };
}

/** The first scrape at which a pod reports a metric, and the one after the last. */
function scrapeRange(c: Compilation, metric: ScriptedMetric | DerivedMetric, pod: PodEntry): [number, number] {
  const { count } = scrapesOf(c);
  const scrapeAt = (minute: number): number => count + (minute * 60) / c.scenario.scrapeSeconds;
  const first = Math.floor(scrapeAt(Math.max(-c.scenario.minutes, metric.from ?? -Infinity, pod.from ?? -Infinity)));
  return [Math.max(0, first), Math.ceil(scrapeAt(Math.min(metric.to ?? 0, pod.to ?? 0)))];
}

/**
 * Fills `scratch_samples`, from which every type of metric is written. A sample is `n` like values of one series in one
 * scrape. `until` is the scrape before which the series ends.
 */
export function compileSamples(c: Compilation): { setup: string[]; chunk: string[]; finish: string[] } {
  const metrics = c.scenario.metrics.map((metric, id) => ({ ...metric, id, field: `metrics[${id}]` }));
  for (const metric of metrics) startOf(c, metric, metric.field);
  const scripted = metrics.flatMap((metric) => ('read' in metric ? readings(c, metric) : []));
  const derived = metrics.flatMap((metric) => ('of' in metric ? [metric] : []));
  const series = 'metric UInt16, pod UInt16, attributes Map(String, String), until Int32';
  const setup = [
    memoryTable('scratch_samples', `${series}, scrape Int32, n UInt64, total Float64, low Float64, high Float64`),
    ...filledTable('scratch_readings', `${series}, first Int32, scrapes Array(Array(Float64))`, scripted),
  ];
  const fromReadings = `INSERT INTO scratch_samples SELECT metric, pod, attributes, until, first + i - 1, 1,
      arrayJoin(seen) AS value, value, value
    FROM (SELECT metric, pod, attributes, until, first, i, seen FROM scratch_readings
      ARRAY JOIN scrapes AS seen, arrayEnumerate(scrapes) AS i)`;
  if (derived.length === 0 || c.flows.length === 0) return { setup, chunk: [], finish: [fromReadings] };
  const fromSpans = tallies(c, derived);
  return { setup: [...setup, ...fromSpans.setup], chunk: fromSpans.chunk, finish: [fromReadings, fromSpans.finish] };
}

function readings(c: Compilation, metric: Numbered<ScriptedMetric>): unknown[][] {
  const { field } = metric;
  const everyPod = metric.service.flatMap((service) => c.catalog.podsOf(service, `${field}.service`));
  const combinations = Object.entries(metric.attributes).reduce<Record<string, string>[]>(
    (sets, [key, values]) => sets.flatMap((set) => values.map((value) => ({ ...set, [key]: value }))),
    [{}],
  );
  const { minuteOf } = scrapesOf(c);
  const sequence = c.draws.sequence(field);
  let draws = 0;
  let size = 0;
  const noise = (): number => sequence(draws++);
  return podsWhere(everyPod, metric.where, field).flatMap((pod) => {
    const [first, until] = scrapeRange(c, metric, pod);
    return combinations.map((attributes) => {
      const scrapes = Array.from({ length: until - first }, (_, i) => {
        const minute = minuteOf(first + i);
        const values = [
          metric.read({ minute, service: pod.service, resource: pod.resource, attributes, noise }),
        ].flat();
        if (!values.every(Number.isFinite))
          throw new ConfigError(`${field}.read: gave no number at minute ${minute}; return one`);
        size += values.length;
        if (size > MAX_SCRIPTED_VALUES)
          throw new ConfigError(`${field}: over ${MAX_SCRIPTED_VALUES} values; use split or of`);
        return values.map((value) => Math.round(value * 1e6) / 1e6);
      });
      return [metric.id, pod.id, attributes, until, first, scrapes];
    });
  });
}

/** Each chunk adds up its spans, sampled or not, in groups fine enough for every derived metric. */
function tallies(
  c: Compilation,
  metrics: Numbered<DerivedMetric>[],
): { setup: string[]; chunk: string[]; finish: string } {
  const watched = metrics.map((metric) => ({ metric, operations: c.catalog.targets(metric.of, `${metric.field}.of`) }));
  const renderer = new Renderer(c.texts.vocabulary);
  const rows = watched.flatMap(({ metric, operations }) => {
    const shown = [
      Object.keys(metric.attributes),
      renderer.pack(c.texts.values(metric.attributes, `${metric.field}.attributes`)).pieces,
    ];
    const pods = podsWhere(c.catalog.pods, metric.where, metric.field);
    return operations.flatMap(({ id, service }) =>
      pods
        .filter((pod) => pod.service === service)
        .map((pod) => [id, pod.id, +(metric.type === 'gauge'), metric.id, ...scrapeRange(c, metric, pod), ...shown]),
    );
  });
  const tally = (queue: boolean, select: (ops: string) => string): string[] => {
    const wanted = watched.filter(({ metric }) => (metric.type === 'gauge') === queue);
    const ids = new Set(wanted.flatMap(({ operations }) => operations.map(({ id }) => id)));
    return ids.size > 0 ? [`INSERT INTO scratch_tallies ${select(among('op', [...ids]))}`] : [];
  };
  const period = c.scenario.scrapeSeconds * 1e6;
  const scrapeOf = (time: string): string => `toInt32(floor((${time}) / ${period})) + ${scrapesOf(c).count}`;
  const shownTraits = `bitAnd(traits, ${traitMask(c, metrics)})`;
  // A group lies within one bucket of each kind, so its mean falls in the same buckets as all of its values.
  const buckets = [
    ...(metrics.some(({ type }) => type === 'histogram')
      ? [`roundDown(duration - 1, [0, ${BOUNDS_MS.map((ms) => ms * 1000)}])`]
      : []),
    ...metrics
      .filter(({ type }) => type === 'exponentialHistogram' || type === 'summary')
      .map(({ unit }) => exponentialBucket(`duration / ${unit === 's' ? 1e6 : 1e3}`)),
  ];
  const ended = (
    ops: string,
  ): string => `SELECT op, pod, 0, failure, ${shownTraits} AS shown, ${scrapeOf('start + duration')} AS scrape,
      count(), sum(duration), min(duration), max(duration) FROM ${SPANS} WHERE ${ops} AND NOT late
    GROUP BY ${['op, pod, failure, shown, scrape', ...new Set(buckets)].join(', ')}`;
  const queued = (
    ops: string,
  ): string => `SELECT op, pod, 1, 0, ${shownTraits} AS shown, ${scrapeOf('change.1')} AS scrape, 1,
      sum(change.2), 0, 0 FROM ${SPANS} ARRAY JOIN [(sent, 1), (start, -1)] AS change WHERE ${ops} AND attempt = 0
    GROUP BY op, pod, shown, scrape`;
  const group = 'op UInt16, pod UInt16, queue UInt8';
  return {
    setup: [
      memoryTable(
        'scratch_tallies',
        `${group}, failure UInt16, traits UInt64, scrape Int32, n UInt32, total Int64, low Int64, high Int64`,
      ),
      ...filledTable(
        'scratch_watched',
        `${group}, metric UInt16, first Int32, until Int32, keys Array(String), texts ${PACKED_TYPE}`,
        rows,
      ),
    ],
    chunk: [...tally(false, ended), ...tally(true, queued)],
    finish: `INSERT INTO scratch_samples SELECT metric, pod, attributes, until, row.1, row.2, row.3, row.4, row.5 FROM (
      SELECT metric, pod, first, until, rows, ${renderer.attributes()} AS attributes FROM (
        SELECT *, ${placeOf('pod', 'op', 'failure', '0')} AS place, toUInt64(0) AS moment, moment AS req, moment AS key
        FROM (SELECT op, pod, queue, failure, traits, groupArray((scrape, n, total, low, high)) AS rows FROM scratch_tallies GROUP BY ALL) AS g
        JOIN scratch_watched USING (op, pod, queue)))
      ARRAY JOIN rows AS row WHERE row.1 >= first AND row.1 < until`,
  };
}

/** The bits of `traits` that some metric shows. */
function traitMask({ traits }: Compilation, metrics: Numbered<DerivedMetric>[]): bigint {
  let mask = 0n;
  for (const { attributes, field } of metrics) {
    for (const [whole, name = '', draw] of Object.values(attributes)
      .join(' ')
      .matchAll(/\{([\w.-]+)(:[^{}]*)?\}/g)) {
      if (draw || traits.texts.has(name) || ['uuid', 'ms', 'attempt', 'sampleRate'].includes(name)) {
        throw new ConfigError(
          `${field}.attributes: ${whole} differs from span to span; use a scripted metric with split`,
        );
      }
      const trait = traits.listed.get(name);
      if (trait) mask |= BigInt(2 ** trait.bits - 1) << BigInt(trait.shift);
    }
  }
  return mask;
}
