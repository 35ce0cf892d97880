import type { GatewayRequest } from '#core';

export type Trace = GatewayRequest['trace'];

const decimal = (hex: string): string => BigInt(`0x${hex}`).toString();

/** W3C and Datadog trace context for a call made from the span `spanId`. */
export function traceContext({ traceId, headers }: Trace, spanId: string): Record<string, string> {
  const extra = Object.fromEntries(Object.entries(headers).map(([name, value]) => [name.toLowerCase(), value]));
  const tags = [
    `_dd.p.tid=${traceId.slice(0, 16)}`,
    `_dd.p.llmobs_parent_id=${decimal(spanId)}`,
    `_dd.p.llmobs_trace_id=${decimal(traceId)}`,
  ];
  const ours = (tag: string): boolean => tags.some((own) => own.split('=')[0] === tag.split('=')[0]);
  tags.push(...(extra['x-datadog-tags']?.split(',').filter((tag) => !ours(tag)) ?? []));
  // A tracer that reads only W3C headers finds the same tags in `tracestate`, in Datadog's encoding.
  const state = tags.map((tag) =>
    tag
      .replace(/^_dd\.p\./, 't.')
      .replace('=', ':')
      .replace(/[;~]/g, '_')
      .replaceAll('=', '~'),
  );
  return {
    ...extra,
    traceparent: `00-${traceId}-${spanId}-01`,
    tracestate: `dd=${['s:1', `p:${spanId}`, ...state].join(';')}`,
    'x-datadog-trace-id': decimal(traceId.slice(16)),
    'x-datadog-parent-id': decimal(spanId),
    'x-datadog-sampling-priority': '1',
    'x-datadog-tags': tags.join(','),
  };
}
