import type { SolutionContext } from '#core';
import { createClient, listAll } from './client.ts';
import type { WebhooksKit } from './context.ts';
import { createSend } from './send.ts';

export default function solutionKit({ env }: SolutionContext): WebhooksKit {
  const api = createClient(env.HOOKDECK_API_URL ?? '', env.HOOKDECK_API_KEY ?? '');
  return {
    api,
    outpost: createClient(env.OUTPOST_API_URL ?? '', env.OUTPOST_API_KEY ?? ''),
    send: createSend(),
    list: (path) => listAll(api, path),
    // The lists that a sandbox gets hold only this trial's history, so no row need be left out.
    acquiredAt: new Date(0),
  };
}
