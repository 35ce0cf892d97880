import { modulePath, type Provider, registerStandIn } from '#core';
import type { WebhooksContext } from './context.ts';
import { checkCliVersion, hookdeckCli, hookdeckMcpServer, unservedCli } from './hookdeck-cli.ts';
import { SANDBOX_SECRET } from './signature.ts';

/** Gives each trial a Hookdeck-compatible project of its own, in this process. */
export function webhooksProvider(): Provider<WebhooksContext> {
  return {
    name: 'webhooks',
    version: '1',
    sandboxTools: [hookdeckCli()],
    sandboxToolsAt: (version) => [hookdeckCli(version)],
    skip: unservedCli,
    solutionKit: modulePath(import.meta.url, './solution-kit'),
    servers: { findings: null, hookdeck: hookdeckMcpServer() },
    async check(evaluation) {
      checkCliVersion(evaluation);
      // Scorers written for Hookdeck Evals read it here, some on import. A real one is replaced: they hand it to the sandbox.
      process.env.HOOKDECK_WEBHOOK_SECRET = SANDBOX_SECRET;
      registerStandIn(SANDBOX_SECRET);
      await (await import('./seed/load-seed.ts')).loadSeed(evaluation);
    },
    lease: async (request) => (await import('./embedded/project.ts')).leaseEmbedded(request),
    restore: async (request, state) => (await import('./embedded/project.ts')).restoreEmbedded(request, state),
  };
}
