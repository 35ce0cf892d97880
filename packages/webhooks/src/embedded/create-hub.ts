import PQueue from 'p-queue';
import { throwawayKey } from '#core';
import { CliSessions } from './gateway/cli-sessions.ts';
import { dispatch, enqueue, finish } from './gateway/delivery.ts';
import type { Hub } from './hub.ts';
import type { Job, Store } from './model/store.ts';
import { finishOutpostAttempt, startOutpostAttempt } from './outpost/delivery.ts';
import { VirtualClock } from './virtual-clock.ts';

function runJob(hub: Hub, job: Job): void {
  if (job.kind === 'dispatch') dispatch(hub, job.destinationId);
  else if (job.kind === 'finish') finish(hub, job.flight, job.outcome);
  else if (job.kind === 'outpost-send') startOutpostAttempt(hub, job.send);
  else if (job.kind === 'outpost-finish') finishOutpostAttempt(hub, job.send, job.outcome);
  else {
    const event = hub.store.events.get(job.eventId);
    if (event) enqueue(hub, event, job.trigger);
  }
}

/** Brings a store to life, with its clock frozen at `time`. */
export function createHub(origin: string, store: Store, time: number): Hub {
  const hub: Hub = {
    origin,
    keys: { api: throwawayKey(), outpost: throwawayKey() },
    store,
    clock: new VirtualClock(time, store.timers, (job) => runJob(hub, job)),
    sessions: new CliSessions(),
    turns: new PQueue({ concurrency: 1 }),
    usedBytes: 0,
  };
  return hub;
}
