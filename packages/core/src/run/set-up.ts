import { randomUUID } from 'node:crypto';
import type { Gateway, GatewayRequest } from '../contracts/gateway.ts';
import type { McpServerSpec } from '../contracts/mcp-server.ts';
import type { Project, Variant } from '../contracts/provider.ts';
import type { Sandbox, SandboxRequest } from '../contracts/sandbox.ts';
import { localFiles } from '../evals/local-files.ts';
import type { Cell, PlannedTrial } from '../plan/plan-trials.ts';
import type { TrialRecord } from '../records/trial-record.ts';
import { TrialFault, type TrialServices } from './services.ts';

/** A project, held until it is disposed of. */
export interface Lease extends AsyncDisposable {
  id: string;
  acquiredAt: Date;
  variant: Variant;
  project: Project;
}

/** The model that a cell's gateway lets through. */
export function allowedModel({ arm }: Cell): GatewayRequest['model'] {
  return arm.agent.model ?? (arm.agent.kind === 'command' ? 'any' : null);
}

export function sandboxNeeds({ arm, provider, evaluation }: Cell): Pick<SandboxRequest, 'tools' | 'packages'> {
  const { cliVersion } = evaluation.metadata;
  const own = (cliVersion === undefined ? undefined : provider.sandboxToolsAt?.(cliVersion)) ?? provider.sandboxTools;
  return { tools: [...arm.agent.tools, ...(own ?? [])], packages: arm.packages };
}

export function openGateway(
  trial: PlannedTrial,
  services: Pick<TrialServices, 'gateways' | 'traceHeaders'>,
  trace: TrialRecord['trace'],
): Promise<Gateway> {
  return services.gateways.open({
    model: allowedModel(trial),
    maxTurns: trial.settings.maxTurns,
    allowHosts: trial.arm.allowHosts ?? [],
    allowWeb: trial.settings.allowWeb,
    trace: { ...trace, headers: services.traceHeaders?.(trial, trace) ?? {} },
  });
}

/** Leases a project and routes the gateway to it. Given a stored state, it rebuilds that project instead. */
export async function leaseProject(
  trial: Pick<PlannedTrial, 'evaluation' | 'provider' | 'variant' | 'directAccess' | 'servers'>,
  { jails, signal }: Pick<TrialServices, 'jails' | 'signal'>,
  gateway: Gateway,
  stored?: { state: unknown },
): Promise<Lease> {
  const { evaluation, provider, variant, directAccess, servers } = trial;
  const acquiredAt = new Date();
  const request = {
    ...variant,
    eval: evaluation,
    origin: gateway.origin,
    directAccess,
    mcpServers: servers,
    jails,
    signal,
  };
  const project = await (stored ? provider.restore?.(request, stored.state) : provider.lease(request));
  if (!project) throw new Error(`the ${provider.name} provider gave no project`);
  gateway.mount(project);
  const fallbackId = randomUUID();
  return {
    get id() {
      return project.id ?? fallbackId;
    },
    acquiredAt,
    variant,
    project,
    [Symbol.asyncDispose]: async () => project.release?.(),
  };
}

export async function seedProject(project: Project, audit = false): Promise<void> {
  await project.seed?.();
  const faults = (audit && (await project.audit?.())) || [];
  if (faults.length > 0)
    throw new TrialFault(`the seeded project fails its audit: ${faults.join('; ')}`, { retry: false });
}

export async function startSandbox(
  trial: PlannedTrial,
  { sandboxes, signal }: Pick<TrialServices, 'sandboxes' | 'signal'>,
  project: Project,
  gateway: Gateway,
): Promise<Sandbox> {
  const door = { port: gateway.port, accept: gateway.accept.bind(gateway) };
  return sandboxes.start({ ...sandboxNeeds(trial), env: project.variables ?? {}, door, signal });
}

/** What the agent finds in its workspace and home. A later file replaces an earlier one of the same path. */
export async function startingFiles(
  { arm, evaluation }: Cell,
  project: Project,
): Promise<NonNullable<Project['files']>> {
  return [
    ...(arm.workdir?.files ?? []),
    ...(await localFiles(evaluation, project.variables ?? {})),
    ...(project.files ?? []),
  ];
}

/** The arm's servers, and the project's own: those for filing work always, and its default unless the arm names others. */
export function serversFor({ arm, servers }: Cell, project: Project): McpServerSpec[] {
  const offered = Object.entries(project.toolServers ?? {})
    .filter(([, { offered }]) => offered === 'always' || (offered === 'default' && arm.mcpServers === undefined))
    .filter(([name]) => !servers.some((server) => server.name === name));
  return [...servers, ...offered.map(([name]) => ({ type: 'project' as const, name }))];
}
