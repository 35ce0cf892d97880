import { fileURLToPath } from 'node:url';
import { z } from 'zod';
import { type Project, readEval } from '#core';
import { chooseJail } from '#sandbox';
import { telemetryProvider } from '#telemetry';
import { enableUserModules } from '../../packages/cli/src/workspace/enable-user-modules.ts';
import { type Benchmark, median, medianMs, repeat } from '../row.ts';

const ALLOWED_MS = 2000;

type Input = Record<string, unknown>;
type Ask = (tool: string, input?: Input) => Promise<unknown>;
/** A question that uses up its subject makes a new one for each repeat. */
type Question = [tool: string, input: Input | (() => Promise<Input>)];

const FAILED = 'StatusCode:"STATUS_CODE_ERROR"';
const COUNT = { aggFn: 'count' };
const P99 = { aggFn: 'quantile', level: 0.99, valueExpression: 'Duration' };
const ERROR_RATE = { sourceId: 'traces', select: [{ ...COUNT, where: FAILED }, COUNT], asRatio: true };

const FINDING = { verdict: 'incident', summary: 'The cart is slow.' };

/** Saves something new at each call, and gives its id. */
const fresh = (ask: Ask, tool: string, input: Input) => async (): Promise<Input> =>
  z.object({ id: z.string() }).parse(await ask(tool, input));

/** What an agent asks early in an investigation, before it knows enough to narrow the time range. */
async function aboutTraces(ask: Ask): Promise<Question[]> {
  const found = await ask('search', { sourceId: 'traces', where: FAILED, select: 'TraceId', maxRows: 1 });
  const [[traceId]] = z.object({ rows: z.tuple([z.tuple([z.string()])]) }).parse(found).rows;
  const tiles = [
    { name: 'Requests', config: { displayType: 'line', sourceId: 'traces', select: [COUNT] } },
    { name: 'Error rate', config: { displayType: 'line', ...ERROR_RATE } },
    { name: 'p99', config: { displayType: 'table', sourceId: 'traces', select: [P99], groupBy: 'ServiceName' } },
    { name: 'Failures', config: { displayType: 'search', sourceId: 'traces', where: FAILED } },
  ];
  const dashboard = fresh(ask, 'save_dashboard', { name: 'Health', tiles });
  const alert = { name: 'Errors', ...ERROR_RATE, groupBy: 'ServiceName', thresholdType: 'above', threshold: 0.05 };
  const errors = "SELECT ServiceName, StatusMessage, count() FROM otel_traces WHERE StatusMessage != '' GROUP BY ALL";
  return [
    ['list_sources', {}],
    ['describe_source', { sourceId: 'traces' }],
    ['search', { sourceId: 'traces', where: FAILED }],
    ['search', { sourceId: 'traces', where: 'http.response.status_code:"500"' }],
    ['search', { sourceId: 'traces', orderBy: 'Duration DESC' }],
    ['timeseries', { sourceId: 'traces', select: [P99], groupBy: 'ServiceName' }],
    ['table', { ...ERROR_RATE, groupBy: 'ServiceName, SpanName' }],
    ['table', { ...ERROR_RATE, groupBy: "ResourceAttributes['k8s.pod.name']" }],
    ['attribute_deltas', { sourceId: 'traces', target: { where: FAILED } }],
    ['trace_waterfall', { traceId }],
    ['sql', { query: errors }],
    ['run_dashboard', await dashboard()],
    ['test_alert', await fresh(ask, 'save_alert', alert)()],
    ['save_dashboard', { name: 'Health', tiles }],
    ['patch_dashboard', { ...(await dashboard()), name: 'Renamed' }],
    ['get_dashboard', {}],
    ['delete_dashboard', dashboard],
    ['save_alert', alert],
    ['list_alerts', {}],
    ['delete_alert', fresh(ask, 'save_alert', alert)],
    ['file_finding', FINDING],
    ['correct_finding', { ...(await fresh(ask, 'file_finding', FINDING)()), service: 'cart' }],
    ['list_findings', {}],
    ['withdraw_finding', fresh(ask, 'file_finding', FINDING)],
  ];
}

async function aboutLogs(ask: Ask): Promise<Question[]> {
  const rule = { name: 'Debug lines', sourceId: 'logs', where: 'SeverityText:"DEBUG"' };
  await ask('save_drop_rule', rule);
  return [
    ['describe_source', { sourceId: 'logs' }],
    ['search', { sourceId: 'logs', where: 'timeout' }],
    ['timeseries', { sourceId: 'logs', select: [COUNT], groupBy: 'SeverityText' }],
    ['log_patterns', {}],
    ['preview_drop_rules', { sourceId: 'logs' }],
    ['save_drop_rule', rule],
    ['list_drop_rules', {}],
    ['delete_drop_rule', fresh(ask, 'save_drop_rule', rule)],
  ];
}

async function aboutMetrics(ask: Ask): Promise<Question[]> {
  const metricName = 'http.server.request.count';
  await ask('save_drop_rule', { name: 'Tenants', sourceId: 'metrics', dropAttributes: ['tenant.id'] });
  const select = [{ aggFn: 'increase', metricType: 'sum', metricName }];
  return [
    ['list_metrics', {}],
    ['describe_metric', { metricName }],
    ['timeseries', { sourceId: 'metrics', select, groupBy: 'ServiceName' }],
    ['preview_drop_rules', { sourceId: 'metrics' }],
  ];
}

/** The evals with the most spans, logs and metric points. */
const LARGEST = {
  'latency-spike': aboutTraces,
  'service-health-check': aboutLogs,
  'cardinality-explosion': aboutMetrics,
};

function asking({ toolServers = {} }: Project, signal: AbortSignal): Ask {
  const tools = Object.values(toolServers).flatMap((server) => server.tools);
  return async (name, input = {}) => {
    const tool = tools.find((one) => one.name === name);
    if (!tool) throw new Error(`there is no tool ${name}`);
    return tool.run(tool.input.parse(input), { id: 'bench', inside: true, signal, note() {}, noteQuery() {} });
  };
}

/** Each tool of the telemetry provider on the jailed engine, by its slowest question. */
const mcpTools: Benchmark = async ({ quick }) => {
  enableUserModules();
  const volumeFactor = quick ? 0.05 : 1;
  const variant = { seed: 7, volumeFactor, anchorTime: '2026-06-02T15:00:00.000Z', live: false };
  const { signal } = new AbortController();
  const arm = { origin: 'http://127.0.0.1:1', directAccess: true, mcpServers: [], jails: chooseJail, signal };
  const slowest = new Map<string, number>();
  for (const [id, questionsFor] of Object.entries(LARGEST)) {
    const evaluation = await readEval(fileURLToPath(new URL(`../../evals/${id}`, import.meta.url)), { telemetry: [] });
    const provider = telemetryProvider();
    try {
      const project = await provider.lease({ ...variant, ...arm, eval: evaluation });
      // A tool that no question reaches keeps NaN, which misses the target.
      for (const { name } of Object.values(project.toolServers ?? {}).flatMap(({ tools }) => tools))
        if (!slowest.has(name)) slowest.set(name, Number.NaN);
      const ask = asking(project, signal);
      for (const [tool, input] of await questionsFor(ask)) {
        const times = await repeat(3, async () => {
          const given = typeof input === 'function' ? await input() : input;
          return medianMs(1, () => ask(tool, given));
        });
        slowest.set(tool, Math.max(median(times), slowest.get(tool) || 0));
      }
      await project.release?.();
    } finally {
      await provider.close?.();
    }
  }
  return [...slowest].map(([tool, ours]) => ({
    name: `The ${tool} tool at volume ${volumeFactor}`,
    ours,
    baseline: ALLOWED_MS,
    unit: 'ms',
    ratio: ours / ALLOWED_MS,
    target: 'under 2 s',
    met: ours < ALLOWED_MS,
  }));
};

export default mcpTools;
