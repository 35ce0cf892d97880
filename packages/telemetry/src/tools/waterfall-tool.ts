import { z } from 'zod';
import { defineTool, type Tool } from '#core';
import { quote } from '../generate/sql.ts';
import { BadQuery } from '../query/fragment.ts';
import { TABLES } from '../schema.ts';
import { bounded, rowLimit } from './bounded.ts';
import type { Desk } from './desk.ts';

const MAX_LOGS = 100;

/** Rows of [id, parent, …] in start order, rearranged depth first as [depth, id, …]. An orphan counts as a root. */
function asTree(spans: unknown[][]): unknown[][] {
  const ids = new Set(spans.map(([id]) => id));
  const children = Map.groupBy(spans, ([, parent]) => (ids.has(parent) ? parent : undefined));
  const under = (parent: unknown, depth: number): unknown[][] => {
    const own = children.get(parent) ?? [];
    children.delete(parent);
    return own.flatMap(([id, , ...rest]) => [[depth, id, ...rest], ...under(id, depth + 1)]);
  };
  return under(undefined, 0);
}

export function waterfallTool({ database }: Desk): Tool {
  return defineTool({
    name: 'trace_waterfall',
    description:
      "One trace as a tree, each span under its parent, with events, links to other traces, and the trace's logs.",
    input: z.strictObject({
      traceId: z.string().max(200),
      includeLogs: z.boolean().default(true),
      maxRows: rowLimit(100),
    }),
    async run({ traceId, includeLogs, maxRows }, call) {
      const ofTrace = `TraceId = ${quote(traceId.trim().toLowerCase())}`;
      const spans = await database.during(call).table(
        `SELECT SpanId AS spanId, ParentSpanId, ServiceName AS service, SpanName AS name, Timestamp AS start,
          round(Duration / 1e6, 3) AS ms, StatusCode AS status, StatusMessage AS message,
          ResourceAttributes['k8s.pod.name'] AS pod, SpanAttributes AS attributes,
          arrayZip(Events.Name, Events.Attributes) AS events, Links.TraceId AS linkedTraces
          FROM ${TABLES.traces} WHERE ${ofTrace} ORDER BY Timestamp, Duration DESC`,
        maxRows,
      );
      if (spans.rows.length === 0) throw new BadQuery(`no span has the trace id "${traceId}"; take one from a search`);
      const columns = ['depth', ...spans.columns.filter((name) => name !== 'ParentSpanId')];
      const tree = bounded(
        { columns, rows: asTree(spans.rows), cut: spans.cut },
        'Search by TraceId for the rest.',
        30_000,
      );
      if (!includeLogs) return { spans: tree };
      const logs = await database
        .during(call)
        .table(
          `SELECT Timestamp, SpanId, ServiceName, SeverityText, Body FROM ${TABLES.logs} WHERE ${ofTrace} ORDER BY Timestamp`,
          MAX_LOGS,
        );
      return { spans: tree, logs: bounded(logs, 'Search by TraceId for the rest.', 10_000) };
    },
  });
}
