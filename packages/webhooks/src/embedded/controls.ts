import { setTimeout as sleep } from 'node:timers/promises';
import { API_PATH, OUTPOST_PATH } from '../addresses.ts';
import { createClient } from '../client.ts';
import type { WebhooksContext } from '../context.ts';
import { millisecondsOf } from '../duration.ts';
import { createSend } from '../send.ts';
import type { WaitScope } from '../waits.ts';
import { app } from './http/app.ts';
import type { Hub } from './hub.ts';
import { postpone } from './model/store.ts';
import { deliveriesTo, scriptReceiver } from './receivers.ts';

export type Controls = Required<Pick<WebhooksContext, 'api' | 'outpost' | 'send' | 'clock' | 'receivers'>>;

/** Answers a request. Work that is due runs before and after, so an instant receiver has its delivery by then. */
export async function serve(hub: Hub, request: Request, note: (remark: string) => void = () => {}): Promise<Response> {
  hub.clock.runDue();
  const response = await app.fetch(request, { hub, note });
  hub.clock.runDue();
  return response;
}

/** What seeds and scorers drive a project with. Their calls reach it without a socket. */
export function createControls(hub: Hub): { controls: Controls; scope: WaitScope } {
  let looks = 0;
  const looking = <Value>(value: Value): Value => {
    looks++;
    return value;
  };
  const transport = (request: Request): Promise<Response> => looking(serve(hub, request));
  const advance = (ms: number): Promise<void> => hub.clock.advanceTo(hub.clock.now() + ms);
  let usesClock = false;
  const clock = (): Hub['clock'] => {
    usesClock = true;
    return hub.clock;
  };
  // A scorer that never asks our clock compares rows with its own `Date`. So while nothing is pending, a wait ages the
  // open windows and leaves the time where it is.
  const wait = async (ms: number, realMs: number): Promise<void> => {
    const until = hub.clock.now() + ms;
    if (realMs > 0) await sleep(realMs);
    await advance(0);
    if (usesClock || hub.store.timers.length > 0) await hub.clock.advanceTo(until);
    else postpone(hub.store, realMs - ms);
  };
  return {
    scope: { advance: wait, looks: () => looks },
    controls: {
      api: createClient(hub.origin + API_PATH, hub.keys.api, transport),
      outpost: createClient(hub.origin + OUTPOST_PATH, hub.keys.outpost, transport),
      send: createSend(transport),
      clock: {
        now: () => looking(clock().now()),
        settle: () => hub.clock.settle(),
        advance: (duration) => advance(millisecondsOf(duration)),
        freeze: () => clock().freeze(),
      },
      receivers: {
        script: (url, script) => scriptReceiver(hub, url, script),
        deliveries: (url) => looking(deliveriesTo(hub, url)),
        notifications: () => looking([...hub.store.notifications]),
        listeners: () => hub.sessions.connectionIds(),
        dropListeners: () => hub.sessions.close(),
      },
    },
  };
}
