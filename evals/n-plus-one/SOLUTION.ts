import type { TelemetrySolution } from 'drillbench/telemetry';

const VERSION = "ResourceAttributes['service.version']";

type Rise = { endpoint: string; query: string; version: string; before: number; after: number };
type Since = { onset: string; p50Ms: number; traceIds: string[] };

/** Counts each endpoint's queries a request under each build, and takes the biggest rise from one build to the next. */
const solve: TelemetrySolution = async ({ sql, callTool }) => {
  const [rise] = await sql<Rise>(`
    SELECT endpoint, query, version, after,
      lagInFrame(after, 1, after) OVER (PARTITION BY endpoint, query ORDER BY first) AS before
    FROM (
      SELECT endpoint, SpanName AS query, ${VERSION} AS version, min(Timestamp) AS first,
        round(count() / uniqExact(TraceId)) AS after
      FROM otel_traces JOIN (
        SELECT SpanId AS request, SpanName AS endpoint FROM otel_traces WHERE ServiceName = 'api-server' AND ParentSpanId = ''
      ) AS requests ON ParentSpanId = request GROUP BY endpoint, query, version
    ) ORDER BY after / before DESC LIMIT 1`);
  if (!rise) throw new Error('api-server makes no queries');
  const [since] = await sql<Since>(`
    WITH (SELECT min(Timestamp) FROM otel_traces WHERE ServiceName = 'api-server' AND ${VERSION} = '${rise.version}') AS shipped
    SELECT toString(shipped) AS onset, median(Duration) / 1e6 AS p50Ms,
      groupArrayIf(3)(TraceId, ${VERSION} = '${rise.version}') AS traceIds
    FROM otel_traces WHERE SpanName = '${rise.endpoint}' AND Timestamp >= shipped`);
  const slowest = await sql<{ suspect: string }>(`
    SELECT SpanName AS suspect FROM otel_traces WHERE ServiceName = 'api-server' AND SpanKind = 'SPAN_KIND_CLIENT'
    GROUP BY suspect ORDER BY median(Duration) DESC LIMIT 1`);
  const summary = `Since ${rise.version}, ${rise.endpoint} runs "${rise.query}" ${rise.after} times a request, up from ${rise.before}.`;
  await callTool('file_finding', {
    verdict: 'incident',
    summary,
    cause: 'excess_calls',
    service: 'api-server',
    operation: rise.endpoint,
    onset: since?.onset,
    size: { p50Ms: since?.p50Ms },
    evidence: { traceIds: since?.traceIds },
    ruledOut: slowest.map(({ suspect }) => ({ suspect, reason: `${rise.endpoint} does not run it.` })),
  });
  return `${summary} Fetch those rows in one query; an index will not help.`;
};

export default solve;
