import { modulePath, type Provider } from '#core';
import type { WebhooksContext } from './context.ts';
import { hookdeckCli, hookdeckMcpServer } from './hookdeck-cli.ts';

/** Gives each trial a Hookdeck-compatible project of its own, in this process. */
export function webhooksProvider(): Provider<WebhooksContext> {
  return {
    name: 'webhooks',
    version: '1',
    sandboxTools: [hookdeckCli],
    solutionKit: modulePath(import.meta.url, './solution-kit'),
    servers: { findings: null, hookdeck: hookdeckMcpServer() },
    async check(evaluation) {
      await (await import('./seed/load-seed.ts')).loadSeed(evaluation);
    },
    lease: async (request) => (await import('./embedded/project.ts')).leaseEmbedded(request),
    restore: async (request, state) => (await import('./embedded/project.ts')).restoreEmbedded(request, state),
  };
}
