import { type ApiClient, listAll } from './client.ts';
import type { Connection } from './embedded/model/resources.ts';
import { waitFor, waitForConsistent } from './waits.ts';

/** Shows that a rule is in force: `send` posts something it should stop, and `rejected` says whether it did. */
export interface EnforcementProbe {
  send(): Promise<unknown>;
  rejected(): Promise<boolean>;
}

/** Replaces a connection's rules, and waits until they read back and, given a probe, hold three times in a row. */
export async function setConnectionRules(
  ctx: { api: ApiClient },
  connectionName: string,
  rules: Record<string, unknown>[],
  probe?: EnforcementProbe,
): Promise<void> {
  const connections = await listAll<Connection>(ctx.api, '/connections');
  const id = connections.find(({ name }) => name === connectionName)?.id;
  if (id === undefined) throw new Error(`the project has no connection named "${connectionName}"`);
  await ctx.api('PUT', `/connections/${id}`, { rules });
  await waitFor(
    () => ctx.api<Connection>('GET', `/connections/${id}`),
    (stored) => rules.every((rule) => stored.rules.some(({ type }) => type === rule.type)),
    { description: `the rules of ${connectionName} to read back` },
  );
  if (!probe) return;
  // The hosted service applies a new rule unevenly for some seconds, so one rejection proves nothing.
  await waitForConsistent(() => probe.send().then(() => probe.rejected()), Boolean, {
    timeoutMs: 45_000,
    description: `the rules of ${connectionName} to be in force`,
  });
}
