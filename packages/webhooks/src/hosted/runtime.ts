import type { McpServerSpec, Runtime } from '#core';
import { webhooksProvider } from '../provider.ts';
import { FixedProjectSource } from './project-source.ts';

/** Runs an experiment's webhook evals on hosted Hookdeck projects instead of embedded ones. */
export function hookdeckRuntime(
  options: { projects?: FixedProjectSource; mcpServers?: McpServerSpec[] } = {},
): Runtime {
  const { projects = new FixedProjectSource(), mcpServers } = options;
  // A hosted project's history cannot be put back, so its trials cannot be scored again.
  const { restore: _, ...embedded } = webhooksProvider();
  return {
    id: 'hookdeck',
    mcpServers,
    provider: {
      ...embedded,
      rehearse: true,
      async check(evaluation) {
        projects.accounts();
        await embedded.check?.(evaluation);
      },
      skip(evaluation) {
        const { requires } = evaluation.metadata;
        if (requires.includes('receivers')) return 'it needs scripted receivers, which only the embedded project has';
        return requires.includes('outpost') && !projects.hasOutpost
          ? 'it needs Outpost; set OUTPOST_API_KEY'
          : embedded.skip?.(evaluation);
      },
      lease: async (request) => (await import('./project.ts')).leaseHosted(projects.accounts(), request),
    },
  };
}
