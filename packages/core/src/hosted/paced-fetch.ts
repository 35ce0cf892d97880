import { setTimeout as sleep } from 'node:timers/promises';
import type PQueue from 'p-queue';

const MOST_TRIES = 5;
const LONGEST_PAUSE_MS = 60_000;

/** A `fetch` that keeps to a service's rate limit, and waits out a 429 as `Retry-After` asks. Share one per account. */
export function pacedFetch(limit: { requests: number; perMs: number }): (request: Request) => Promise<Response> {
  let queue: Promise<PQueue> | undefined;
  return async (request) => {
    queue ??= import('p-queue').then(
      ({ default: Queue }) => new Queue({ intervalCap: limit.requests, interval: limit.perMs, strict: true }),
    );
    const { signal } = request;
    for (let tries = 1; ; tries++) {
      const response = await (await queue).add(() => fetch(request.clone()), { signal });
      if (response.status !== 429 || tries === MOST_TRIES) return response;
      await response.body?.cancel();
      const askedMs = Number(response.headers.get('retry-after') ?? Number.NaN) * 1000;
      await sleep(Math.min(askedMs >= 0 ? askedMs : 1000 * 2 ** tries, LONGEST_PAUSE_MS), undefined, { signal });
    }
  };
}
