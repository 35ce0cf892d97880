import type { Experiment } from '../contracts/experiment.ts';
import type { McpServerSpec } from '../contracts/mcp-server.ts';
import { modelName } from '../contracts/model.ts';
import { fingerprint } from '../host/fingerprint.ts';
import type { BatchExperiment } from '../records/batch.ts';
import { redactedJson } from '../secrets.ts';

/** Redacted, so that rotating a credential does not make it another experiment; and the same from any folder. */
const serverIdentity = (server: McpServerSpec): string => redactedJson({ ...server, source: undefined });

/** What a batch stores of an experiment. */
export function describeExperiment(experiment: Experiment): BatchExperiment {
  const { agent, skills, plugins, mcpServers, addedMcpServers = [] } = experiment;
  const servers = [...(mcpServers ?? []), ...addedMcpServers];
  const given = {
    kind: agent.kind,
    agent: agent.name,
    cliVersion: agent.version ?? null,
    model: agent.model ? modelName(agent.model) : null,
    effort: agent.effort ?? null,
    skills: skills.map((skill) => skill.name),
    plugins: plugins.map((plugin) => plugin.name),
    mcpServers: mcpServers || servers.length > 0 ? servers.map((server) => server.name) : null,
    allowHosts: experiment.allowHosts ?? [],
    allowWeb: experiment.allowWeb ?? false,
  };
  const { systemPrompt, maxTurns, builtinTools, directAccess, packages, workdir, runtimes } = experiment;
  return {
    name: experiment.name,
    label: experiment.label,
    description: experiment.description ?? null,
    suites: experiment.suites,
    twinOf: experiment.twinOf ?? null,
    axes: experiment.axes ?? {},
    brandTerms: [...new Set(servers.flatMap((server) => server.brandTerms ?? []))],
    ...given,
    hash: fingerprint([
      given,
      agent.identity,
      [...skills, ...plugins].map((bundle) => bundle.hash),
      servers.map(serverIdentity),
      runtimes.map((runtime) => runtime.id),
      [systemPrompt, maxTurns, builtinTools, directAccess, packages, workdir?.hash],
    ]),
  };
}
