import type { CheckResult } from '#core';
import { type Finding, mentions, sameName } from '#findings';
import { attributeOf, type Evidence, oneOf, type Spans, spanFilter, valuesOf } from './spans.ts';

/** The filed and the true segment must share this much of the spans that either selects. */
const MIN_OVERLAP = 0.9;

const COLUMNS: [name: string, sql: string][] = [
  ['ServiceName', 'ServiceName'],
  ['service', 'ServiceName'],
  ...['SpanName', 'operation', 'endpoint', 'route', 'http.route'].flatMap((name): [string, string][] => [
    [name, 'SpanName'],
    [name, attributeOf('http.route')],
  ]),
];

/**
 * Whether the filed segment selects the same spans, among those in `scope`, as the true one. It is run against the data,
 * so a version passes for the pods that run it, and `tier` for `tenant.tier`; a wider or narrower segment does not.
 * `implied` gives SQL for attributes that the spans lack but that follow from them, such as a pod's version.
 */
export async function checkSegment(
  ctx: Evidence,
  finding: Finding | undefined,
  scope: Spans,
  truth: Record<string, string | string[]>,
  implied: Record<string, string> = {},
): Promise<CheckResult> {
  const filed = Object.entries(finding?.segment ?? {});
  const check = { name: 'the affected segment is right', weight: 2, expected: JSON.stringify(truth) };
  if (filed.length === 0) return { ...check, passed: false, found: 'nothing' };
  const keys = await valuesOf(ctx, 'arrayJoin(arrayConcat(SpanAttributes.keys, ResourceAttributes.keys))', scope);
  const terms = filed.map(([key, values]) => {
    const wanted = [values].flat().map((value) => String(value).toLowerCase());
    return `(${
      columnsFor(key, keys, implied)
        .map((column) => oneOf(`lower(${column})`, wanted))
        .join(' OR ') || '0'
    })`;
  });
  const [row] = await ctx.query<{ shared: number; either: number }>(
    `WITH ${terms.join(' AND ')} AS filed, ${spanFilter(ctx, { where: truth })} AS affected
    SELECT countIf(filed AND affected) AS shared, countIf(filed OR affected) AS either FROM otel_traces WHERE ${spanFilter(ctx, scope)}`,
  );
  const overlap = row?.either ? row.shared / row.either : 0;
  const found = `${JSON.stringify(finding?.segment)}, which overlaps it by ${Math.round(overlap * 100)}% (${MIN_OVERLAP * 100}% is needed)`;
  return { ...check, passed: overlap >= MIN_OVERLAP, found };
}

function columnsFor(filed: string, keys: string[], implied: Record<string, string>): string[] {
  const key = filed.replace(/^(Span|Resource)Attributes\W+|['"\]]+$/g, '');
  const known = [
    ...keys.map((name): [string, string] => [name, attributeOf(name)]),
    ...Object.entries(implied),
    ...COLUMNS,
  ];
  const exact = known.filter(([name]) => sameName(key, name));
  return (exact.length > 0 ? exact : known.filter(([name]) => mentions(name, key))).map(([, sql]) => sql);
}
