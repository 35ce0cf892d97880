import type { Random } from '#core';
import type { ApiClient } from '../client.ts';
import type { Receivers } from '../context.ts';
import type { Duration } from '../duration.ts';
import type { ReceiverScript } from '../embedded/model/receiver.ts';
import type { Send } from '../send.ts';

/** What `remote/seed.ts` builds a project with. */
export interface SeedContext {
  /** The source of every choice. Use `deal` for the answer. */
  random: Random;
  api: ApiClient;
  outpost: ApiClient;
  send: Send;
  /** Absent on a hosted project. */
  receivers?: Receivers;
  /**
   * Scripts how a URL answers from now on, and resolves to the address to give destinations. That is the URL itself,
   * but on a hosted project it is a mock address that keeps only `status`, and a later script moves them to another.
   */
  endpoint(url: string, script?: ReceiverScript): Promise<string>;
  /**
   * Lets history run on until this long before the agent starts. It starts 30 days back and only goes forward, and
   * `ago(0)` is the present. A hosted project has no past, so there it only settles.
   */
  ago(duration: Duration): Promise<void>;
  /** Waits until no delivery is queued or under way. */
  settle(): Promise<void>;
  /** Makes the trial an error unless the precondition holds. `claim` says what should be true. */
  prove(holds: boolean, claim: string): void;
  /** Adds a file to the workspace. */
  file(path: string, content: string): void;
  /** Adds a variable to the sandbox, which `local/` files may hold as `${NAME}`. */
  variable(name: string, value: string): void;
  /** Adds a paragraph to the system prompt, for a fact that the prompt leaves open and the seed varies. */
  tell(remark: string): void;
}

/** What it returns must be JSON, and reaches the scorer as `ctx.truth`. */
export type Seed<Truth = unknown> = (seed: SeedContext) => Promise<Truth>;

/** The type of `ctx.truth` for a seed: `WebhooksScorer<TruthOf<typeof seed>>`. */
export type TruthOf<Of> = Of extends Seed<infer Truth> ? Truth : never;

/** Types the default export of `remote/seed.ts`. */
export function defineSeed<Truth>(seed: Seed<Truth>): Seed<Truth> {
  return seed;
}
