import { MOCK_URL } from '../addresses.ts';
import { type ApiClient, listAll } from '../client.ts';
import type { WebhooksContext } from '../context.ts';
import type { ReceiverScript } from '../embedded/model/receiver.ts';
import type { Destination } from '../embedded/model/resources.ts';
import type { SeedTarget } from '../seed/run-seed.ts';
import { waitForOrLast } from '../waits.ts';
import { recordOutpost } from './outpost-contents.ts';

type Clients = Pick<WebhooksContext, 'api' | 'outpost' | 'send'>;

function mockAddress(url: string, { status, error }: ReceiverScript): string {
  const { host, pathname } = new URL(url);
  const code = status ?? (error ? 503 : 200);
  return `${MOCK_URL}${url.startsWith(MOCK_URL) ? '' : `/${host}`}${pathname}${code === 200 ? '' : `?status=${code}`}`;
}

async function moveDestinations({ api, outpost }: Clients, from: string, url: string): Promise<void> {
  for (const { id, config } of await listAll<Destination>(api, '/destinations')) {
    if (config.url === from) await api('PUT', `/destinations/${id}`, { config: { url } });
  }
  if (!outpost) return;
  for (const [path, rows] of Object.entries((await recordOutpost(outpost)).destinations)) {
    for (const { id, config } of rows) {
      if (Object(config).url === from) await outpost('PATCH', `${path}/${id}`, { config: { url } });
    }
  }
}

/** Seeds a hosted project. The service works in the background, so settling counts what was sent and waits to see it. */
export function hostedSeedTarget(clients: Clients): SeedTarget {
  const { api, send } = clients;
  const addresses = new Map<string, string>();
  const due = { requests: 0, attempts: 0 };

  const outpost: ApiClient = async <Result>(...call: Parameters<ApiClient>) => {
    if (!clients.outpost)
      throw new Error('the hosted project has no Outpost key; add `requires: outpost` to PROMPT.md');
    const result = await clients.outpost<Result>(...call);
    if (call[1] === '/publish') due.attempts += Object(result).destination_ids?.length ?? 0;
    if (call[1] === '/retry') due.attempts++;
    return result;
  };
  const isSettled = async (): Promise<boolean> => {
    if (due.attempts > 0 && (await listAll(outpost, '/attempts')).length < due.attempts) return false;
    if (due.requests === 0) return true;
    return (
      (await listAll(api, '/requests')).length >= due.requests &&
      (await listAll(api, '/events?status=QUEUED')).length === 0
    );
  };
  const settle = async (): Promise<void> => {
    // A seed may mean to leave a backlog, so running out of time is no error. Its own proof says what must hold.
    await waitForOrLast(isSettled, Boolean, { timeoutMs: 60_000 });
  };

  return {
    api,
    outpost,
    settle,
    goBack: settle,
    async send(source, webhook) {
      const receipt = await send(source, webhook);
      if (receipt.requestId) due.requests++;
      return receipt;
    },
    async script(url, script) {
      const [earlier, address] = [addresses.get(url), mockAddress(url, script)];
      addresses.set(url, address);
      if (earlier && earlier !== address) await moveDestinations(clients, earlier, address);
      return address;
    },
  };
}
