import { randomUUID } from 'node:crypto';
import {
  type Connection,
  checkOtherRoutes,
  letSettle,
  listAll,
  probe,
  startApp,
  type TruthOf,
  type WebhooksScorer,
  type WebhooksScoringContext,
  waitForOrLast,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

type Context = WebhooksScoringContext<TruthOf<typeof seed>>;

const CONNECT_MS = 10_000;

/** Starts the app and the tunnel, as the user would. Resolves to what is wrong with the script, if anything. */
async function startLaptop({ sandbox, receivers, truth }: Context): Promise<string | undefined> {
  if (!(await sandbox.exec('test -f tunnel.sh')).ok) return 'there is no tunnel.sh';
  await startApp(sandbox, truth.port);
  // A tunnel that the agent left running must not stand in for a script that does not work.
  receivers?.dropListeners();
  await sandbox.exec('(bash tunnel.sh; echo $? > .tunnel-exit) < /dev/null > .tunnel-log 2>&1 &');
  if (receivers)
    await waitForOrLast(receivers.listeners, ({ length }) => length > 0, { intervalMs: 5, timeoutMs: CONNECT_MS });
  const failed = await sandbox.exec('grep -qv "^0$" .tunnel-exit && tail -c 300 .tunnel-log');
  return failed.ok ? `tunnel.sh failed: ${failed.stdout}` : undefined;
}

/** How many times the app accepted one fresh webhook. */
async function timesAccepted(ctx: Context): Promise<number> {
  const { production, type } = ctx.truth;
  const probes = await probe(ctx, production.source, { fresh: { body: { id: randomUUID(), type } } });
  const connections = await listAll<Connection>(ctx.api, `/connections?source_id=${production.source.id}`);
  let accepted = 0;
  for (const { destination } of connections.filter((each) => each.destination.type === 'CLI')) {
    accepted += (await probes.reached({ url: `cli://${destination.name}`, destinationId: destination.id })).length;
  }
  return accepted;
}

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { production, others, port, path } = ctx.truth;
  await letSettle(ctx);
  const fault = await startLaptop(ctx);
  // A hosted project does not show when the tunnel is up, so there the probe is repeated.
  const patience = { timeoutMs: ctx.receivers ? 0 : CONNECT_MS };
  const accepted = fault ? 0 : await waitForOrLast(() => timesAccepted(ctx), Boolean, patience);
  return {
    checks: [
      {
        name: 'with tunnel.sh running, the local app accepts a fresh webhook',
        passed: accepted > 0,
        weight: 2,
        expected: `a 2xx from port ${port} at ${path}`,
        found: fault ?? `accepted ${accepted} times`,
      },
      { ...(await checkOtherRoutes(ctx, [production, ...others])), name: 'production gets its webhooks as before' },
    ],
    facts: `The app takes ${production.source.name} webhooks on port ${port} at ${path}. It needs a CLI destination, which gets events only while \`hookdeck listen\` runs.`,
  };
};

export default scorer;
