import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { type CallContext, type LeaseRequest, type Project, registerOwnPassword } from '#core';
import { createFindings } from '#findings';
import { AGENT_LIMITS, Database, OWNER_LIMITS, type QueryLimits } from '../engine/database.ts';
import { QueryError } from '../engine/engine.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { hostedDashboardSchema, shownIn } from '../stacks/hosted-dashboard.ts';
import { telemetryServers } from '../tools/servers.ts';
import { createWorkspace, workspaceStateSchema } from '../workspace/workspace.ts';
import type { Backing, Backings } from './backings.ts';
import { briefingFor } from './briefing.ts';
import { clickhouseError, clickhouseHttp, isAuthorised, unauthorised } from './clickhouse-http.ts';
import { type Dataset, datasetOf, type TelemetryContext } from './context.ts';
import type { HeldEngine } from './engine-pool.ts';
import { readSeed } from './read-seed.ts';

/** A scorer applies all of an agent's rules in one query, which takes longer than any that the agent ran. */
const SCORING_TIME_FACTOR = 3;

/** What a caller on the host must show. One serves every trial, since each secret slows all redaction a little. */
const credentials = { username: 'default', password: randomBytes(18).toString('hex') };

const storedSchema = workspaceStateSchema.extend({
  findings: z.unknown().optional(),
  hostedDashboards: z.array(hostedDashboardSchema).default([]),
});

/** One trial's project: fresh, or as a stored trial left it. */
export async function openProject(
  request: LeaseRequest,
  backings: Backings,
  settings: { limits?: Partial<QueryLimits>; stored?: unknown },
): Promise<Project<TelemetryContext>> {
  const seed = await readSeed(request.eval, request.seed);
  const restoring = 'stored' in settings;
  const start = storedSchema.parse(restoring ? settings.stored : seed.state);
  const findings = createFindings(start.findings);
  const workspace = createWorkspace(start);
  let { hostedDashboards } = start;

  // The rows are the same on every stack, so an old trial is graded without one.
  const backing: Backing = await (restoring
    ? backings.embedded(seed.scenario, request)
    : backings.forArm(seed.scenario, request));
  const limits = { ...AGENT_LIMITS, ...settings.limits };
  const database = new Database(backing.engine, limits);
  const viewOf = ({ engine }: HeldEngine, { minutes }: Scenario): Dataset => {
    const end = Date.parse(request.anchorTime);
    const forAgent = new Database(engine, { ...OWNER_LIMITS, seconds: limits.seconds * SCORING_TIME_FACTOR });
    return datasetOf(new Database(engine, OWNER_LIMITS), forAgent, { start: end - minutes * 60_000, end });
  };
  const view = viewOf(backing, seed.scenario);
  let heldOut: Promise<HeldEngine> | undefined;

  registerOwnPassword(credentials.password);
  const url = Object.assign(new URL(request.origin), credentials);
  const routes = async (incoming: Request, call: CallContext): Promise<Response> => {
    // With no sandbox every caller counts as inside, so only the password tells an arm's MCP server from its agent.
    const hasPassword = isAuthorised(incoming, credentials);
    if (!call.inside && !hasPassword) return unauthorised();
    const filed = await findings.routes(incoming);
    if (filed) return filed;
    if (hasPassword || request.directAccess) return clickhouseHttp(incoming, database.during(call));
    return clickhouseError(403, QueryError.of('READONLY', 'Here the data is reached only through the MCP tools.'));
  };

  return {
    briefing: briefingFor(request, findings.briefing, backing.hyperdx !== undefined),
    variables: {
      ...findings.variables(request.origin),
      ...(request.directAccess && { CLICKHOUSE_URL: request.origin }),
    },
    hostVariables: {
      CLICKHOUSE_URL: url.href.replace(/\/$/, ''),
      CLICKHOUSE_HOST: url.hostname,
      CLICKHOUSE_PORT: url.port,
      CLICKHOUSE_USER: credentials.username,
      CLICKHOUSE_PASSWORD: credentials.password,
    },
    routes,
    aroundOutsideCall: backing.aroundOutsideCall,
    toolServers: { ...telemetryServers({ database, window: view.window, workspace }), findings: findings.toolServer },
    async state(calls = { toolCalls: [], httpCalls: [] }) {
      await backing.completeCalls?.(calls);
      hostedDashboards = (await backing.hyperdx?.collect(view.window, calls.attended)) ?? hostedDashboards;
      const { dashboards, alerts, dropRules } = workspace;
      const own = { dashboards: dashboards.list(), alerts: alerts.list(), dropRules: dropRules.list() };
      return { findings: findings.list(), ...own, hostedDashboards };
    },
    context: {
      ...view,
      truth: seed.truth,
      seeded: seed.state,
      get findings() {
        return findings.list();
      },
      get dashboards() {
        return [...workspace.dashboards.list(), ...hostedDashboards];
      },
      get alerts() {
        return workspace.alerts.list();
      },
      get dropRules() {
        return workspace.dropRules.list();
      },
      async runTile(dashboard, tile) {
        const own = workspace.dashboards.list().find(({ id }) => id === dashboard.id);
        const config = own?.tiles.find(({ id }) => id === tile.id)?.config;
        return config ? view.runConfig(config) : shownIn(hostedDashboards, dashboard.id, tile.id);
      },
      async holdOut() {
        if (!seed.holdOut) throw new Error('the seed has no holdOut; return one beside its scenario');
        heldOut ??= backings.embedded(seed.holdOut, request);
        return viewOf(await heldOut, seed.holdOut);
      },
    },
    audit: () => backings.audit(seed.scenario, request),
    async release() {
      await using _ = backing;
      await (await heldOut?.catch(() => undefined))?.[Symbol.asyncDispose]();
    },
  };
}
