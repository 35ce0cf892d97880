import type { Scorer, ScoringContext, Solution } from '#core';
import type { Finding } from '#findings';
import type { ApiClient } from './client.ts';
import type { Duration } from './duration.ts';
import type { Delivery, Notification, ReceiverScript } from './embedded/model/receiver.ts';
import type { Send } from './send.ts';

/** The embedded project's time. It follows real time until it is frozen, and moving it costs nothing. */
export interface Clock {
  /** Milliseconds since the Unix epoch. */
  now(): number;
  /** Moves on until no delivery is queued or under way. Retries and delays that are not due by then stay scheduled. */
  settle(): Promise<void>;
  /** Moves ahead, doing each piece of work at the moment it falls due. */
  advance(duration: Duration): Promise<void>;
  /** Stops following real time, so that a slow machine cannot change what a scorer sees. */
  freeze(): void;
}

/** The endpoints that answer the embedded project's deliveries. */
export interface Receivers {
  /** Sets how every URL that starts with `url` answers from now on. The longest match wins. */
  script(url: string, script: ReceiverScript): void;
  /** What was sent to URLs that start with `url`, or to any, oldest first. A CLI destination is `cli://<its name>`. */
  deliveries(url?: string): Delivery[];
  /** What issue triggers sent to their channels, oldest first. */
  notifications(): Notification[];
  /** The ids of the connections that a running `hookdeck listen` serves. */
  listeners(): string[];
  /** Cuts off every `hookdeck listen` that is running now. */
  dropListeners(): void;
}

/** What the webhooks provider adds to a scorer's `ctx`. */
export interface WebhooksContext<Truth = unknown> {
  api: ApiClient;
  /** Absent on a hosted project with no Outpost key. */
  outpost?: ApiClient;
  send: Send;
  /** Absent on a hosted project. */
  clock?: Clock;
  /** Absent on a hosted project. */
  receivers?: Receivers;
  /** What `remote/seed.ts` returned. After `remote/seed.json`, each resource's id by its `ref`. */
  truth: Truth;
  findings: Finding[];
  /** The sandbox's `HOOKDECK_WEBHOOK_SECRET`. */
  webhookSecret: string;
  /** Nothing of this trial, its seeded history included, is older. */
  acquiredAt: Date;
}

/** A webhook scorer's whole `ctx`. */
export type WebhooksScoringContext<Truth = unknown> = ScoringContext & WebhooksContext<Truth>;

/** The default export of a webhook eval's `EVAL.ts`. */
export type WebhooksScorer<Truth = unknown> = Scorer<WebhooksContext<Truth>>;

/** What the webhooks provider adds to a scripted solution's `ctx`. */
export interface WebhooksKit {
  api: ApiClient;
  outpost: ApiClient;
  send: Send;
  /** Every row of one of `api`'s lists, newest first. */
  list<Row>(path: string): Promise<Row[]>;
  acquiredAt: Date;
}

/** The default export of a webhook eval's `SOLUTION.ts`, `wrong/*.ts` and `alternatives/*.ts`. */
export type WebhooksSolution = Solution<WebhooksKit>;
