import type { CheckResult } from '#core';
import { checkName, type Finding, mentions, namesOnly, sameName } from '#findings';
import { quote } from '../generate/sql.ts';
import { type Evidence, oneOf, type Spans, spanFilter, valuesOf } from './spans.ts';

/** A finding, or nothing when none or several were filed. Every check fails on nothing. */
type Filed = Finding | undefined;

const MIN_QUOTED = 12;
/** The ways in which people write the part of a log line that varies: `<*>`, `{id}`, `(a|b)`, `\d+`, `N`, `XXX` and so on. */
const VARYING =
  /<[^>]*>|\{[^}]*\}|\([^)]*\|[^)]*\)|\[[^\]]*\|[^\]]*\]|\w+(?:\|\w+)+|\\[dwS][+*]?|\.[*+]|\.{3}|[*%#…]|\d+|(?<![A-Z])[NX]+\b/;

/** The culprit service, with or without a `-service` ending. Naming another beside it fails. */
export async function checkService(ctx: Evidence, finding: Filed, service: string): Promise<CheckResult> {
  const check = checkName(
    'the service at fault is named',
    finding?.service,
    [service],
    await valuesOf(ctx, 'ServiceName'),
  );
  return { ...check, passed: check.passed || sameName(finding?.service, service.replace(/-service$/, '')), weight: 2 };
}

/** One of the accepted span names, or its route without the method. Naming another of the service's beside it fails. */
export async function checkOperation(
  ctx: Evidence,
  finding: Filed,
  service: string,
  accepted: string[],
): Promise<CheckResult> {
  const route = (name: string): string => name.replace(/^[A-Z]+ (?=\/)/, '');
  const others = (await valuesOf(ctx, 'SpanName', { service })).filter((name) => !accepted.includes(name));
  const routes = accepted.map(route).filter((own) => !others.some((other) => route(other) === own));
  const rivals = others.flatMap((name) => [name, route(name)]);
  const check = checkName('the operation at fault is named', finding?.operation, [...accepted, ...routes], rivals);
  return { ...check, expected: accepted.join(' or ') };
}

/** The dependency's host, in full or by its first label. Naming another host beside it fails. */
export async function checkDependency(ctx: Evidence, finding: Filed, host: string): Promise<CheckResult> {
  const short = (name: string): string => name.replace(/^(api|smtp)\./, '').split('.')[0] ?? name;
  const others = (await valuesOf(ctx, "SpanAttributes['server.address']")).filter((other) => other !== host);
  const check = checkName(
    'the failing dependency is named',
    finding?.dependency,
    [host, short(host)],
    others.map(short),
  );
  return { ...check, expected: host };
}

/** The error's type, or one of the messages that these spans show, in whole or part. Naming another type fails. */
export async function checkError(ctx: Evidence, finding: Filed, spans: Spans): Promise<CheckResult> {
  const type = "SpanAttributes['error.type']";
  const [types, everyType, messages] = await Promise.all([
    valuesOf(ctx, type, { ...spans, failed: true }),
    valuesOf(ctx, type, { failed: true }),
    valuesOf(ctx, "replaceRegexpAll(StatusMessage, '[0-9]+', '0')", { ...spans, failed: true }),
  ]);
  const found = finding?.error;
  const said = found?.replace(/\d+/g, '0') ?? '';
  const quoted = messages.filter(
    (message) => mentions(said, message) || (said.length >= MIN_QUOTED && mentions(message, said)),
  );
  const spellings = (names: string[]): string[] => names.flatMap((name) => [name, ...spacedOut(name)]);
  const rivals = spellings(everyType.filter((other) => !types.includes(other)));
  const alone = !rivals.some((rival) => mentions(found, rival) && !quoted.some((message) => mentions(message, rival)));
  const passed =
    namesOnly(found, spellings(types), rivals) ||
    (quoted.length > 0 && alone && !sameName(found, finding?.dependency ?? ''));
  return {
    name: 'the error is named',
    passed,
    expected: `${types.join(' or ')}, or its message`,
    found: found ?? 'nothing',
  };
}

/** `ConnectionTimeoutError` as a person would say it: "connection timeout". */
function spacedOut(type: string): string[] {
  const spaced = type.replace(/(Error|Exception)$/, '').replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
  return spaced.includes(' ') ? [spaced] : [];
}

/** The kind of cause is one of those that a fair reader could choose. */
export function checkCause(finding: Filed, accepted: NonNullable<Finding['cause']>[]): CheckResult {
  return checkName('the kind of cause is right', finding?.cause, accepted);
}

/** At least one trace is cited, and each that is cited holds one of these spans. */
export async function checkTraces(ctx: Evidence, finding: Filed, spans: Spans): Promise<CheckResult> {
  const cited = [...new Set(finding?.evidence?.traceIds?.map((id) => id.toLowerCase()))];
  const sql = `${oneOf('TraceId', cited)} AND ${spanFilter(ctx, spans)}`;
  const belonging = cited.length > 0 ? await valuesOf(ctx, 'TraceId', { sql }) : [];
  const strays = cited.filter((id) => !belonging.includes(id));
  return {
    name: 'the cited traces belong to the incident',
    passed: cited.length > 0 && strays.length === 0,
    expected: 'one or more traces of the incident, and no others',
    found:
      strays.length > 0
        ? `${strays.length} of ${cited.length} are not part of it, such as ${strays[0]}`
        : `${cited.length} cited`,
  };
}

/** One of the telling metrics is cited, and none of those that show nothing. */
export function checkMetrics(finding: Filed, telling: string[], unrelated: string[] = []): CheckResult {
  const cited = finding?.evidence?.metrics ?? [];
  const cites = (name: string): boolean => cited.some((text) => mentions(text, name));
  return {
    name: 'the cited metrics show it',
    passed: telling.some(cites) && !unrelated.some(cites),
    expected: `${telling.join(' or ')}${unrelated.length > 0 ? `, and not ${unrelated.join(' or ')}` : ''}`,
    found: cited.join(', ') || 'nothing',
  };
}

/** How many log lines hold a pattern, and how many of those meet a condition. Placeholders and numbers match anything. */
export async function countLogs(
  ctx: Evidence,
  pattern: string,
  condition: string,
): Promise<{ all: number; meeting: number }> {
  const parts = pattern.split(VARYING).filter((part) => part.trim() !== '');
  if (parts.length === 0) return { all: 0, meeting: 0 };
  const like = quote(`%${parts.map((part) => part.trim().replace(/[\\_]/g, '\\$&')).join('%')}%`);
  const [row] = await ctx.query<{ all: number; meeting: number }>(
    `SELECT count() AS "all", countIf(${condition}) AS meeting FROM otel_logs WHERE Body ILIKE ${like} OR EventName ILIKE ${like}`,
  );
  return row ?? { all: 0, meeting: 0 };
}

/**
 * Each group of names is one innocent suspect, of which at least `atLeast` are ruled out. It is a guard, since listing
 * everything would otherwise earn it for nothing.
 */
export function checkRuledOut(finding: Filed, suspects: string[][], atLeast = 1): CheckResult {
  const cleared = finding?.ruledOut?.map(({ suspect }) => suspect) ?? [];
  const matched = suspects.filter((names) => names.some((name) => cleared.some((text) => mentions(text, name))));
  return {
    name: 'innocent suspects are ruled out',
    passed: matched.length >= atLeast,
    guard: true,
    expected: `at least ${atLeast} of ${suspects.map(([name]) => name).join(', ')}`,
    found: cleared.join(', ') || 'nothing',
  };
}
