import { randomUUID } from 'node:crypto';
import { ConfigError, type EngineQuery, type LeaseRequest, type McpServerSpec } from '#core';
import { AGENT_LIMITS } from '../engine/database.ts';
import type { ClickHouseServer, Stack, TelemetryOptions } from '../options.ts';
import type { Backing } from '../project/backings.ts';
import { dataKey, type EnginePool, type HeldEngine } from '../project/engine-pool.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { seedServer } from '../snapshot/server.ts';
import { CallWindows, type QueryLog } from './call-windows.ts';
import { DashboardLedger } from './dashboard-ledger.ts';
import { type FixedPort, openFixedPort } from './fixed-port.ts';
import { visitHyperdx } from './hyperdx-visit.ts';
import { lockServer } from './lock-server.ts';
import { addressOf, placeName } from './place-name.ts';
import { ServerEngine } from './server-engine.ts';
import { Turnstile } from './turnstile.ts';

/** A fixed database while it holds one eval and seed. */
interface Filled extends HeldEngine {
  windows: CallWindows;
  log: QueryLog;
  fillTimings?(queries: EngineQuery[]): Promise<void>;
}

/** One fixed database, which several stacks may name. */
interface Place {
  turnstile: Turnstile;
  users: number;
  /** What the trials now inside share. */
  filled?: Promise<Filled>;
  port?: Promise<FixedPort>;
  reseeded: Set<string>;
}

function reachesHyperdx({ hyperdx, servers }: Stack, server: McpServerSpec): boolean {
  if (!hyperdx) return false;
  return (
    servers?.includes(server.name) || (server.type === 'http' && addressOf(server.url) === addressOf(hyperdx.apiUrl))
  );
}

/** Takes trials in turn to the fixed databases, and seeds each for whoever is next. */
export class StackKeeper {
  private readonly options: TelemetryOptions;
  private readonly pool: EnginePool;
  private readonly places = new Map<string, Place>();
  private tidied: Promise<unknown> | undefined;

  constructor(options: TelemetryOptions, pool: EnginePool) {
    this.options = options;
    this.pool = pool;
  }

  async enter(scenario: Scenario, request: LeaseRequest): Promise<Backing> {
    const { stacks = [] } = this.options;
    // A HyperDX that is down is no reason to stop an arm that does not use it.
    this.tidied ??= Promise.allSettled(stacks.map(({ hyperdx }) => hyperdx && DashboardLedger.tidy(hyperdx)));
    await this.tidied;
    const stack =
      stacks.find(({ servers }) => request.mcpServers.some(({ name }) => servers?.includes(name))) ??
      stacks.find(({ servers }) => servers === undefined);
    const hyperdx =
      stack && request.mcpServers.some((server) => reachesHyperdx(stack, server)) ? stack.hyperdx : undefined;
    if (!stack?.clickhouse && !stack?.embedded) {
      if (!hyperdx) return this.pool.use(scenario, request);
      throw new ConfigError(
        `HyperDX at ${hyperdx.apiUrl} has no database to seed; add "clickhouse" to the config, or pass --ch-url`,
      );
    }
    const place = this.placeOf(stack);
    // Everyone on a HyperDX sees its dashboards, so a trial that uses one has the place to itself.
    const leave = await place.turnstile.enter(hyperdx ? randomUUID() : dataKey(scenario, request), request.signal);
    place.users++;
    place.filled ??= this.fill(place, stack, scenario, request);
    const { filled } = place;
    const release = async (): Promise<void> => {
      try {
        if (--place.users > 0) return;
        place.filled = undefined;
        await (await filled.catch(() => undefined))?.[Symbol.asyncDispose]();
      } finally {
        leave();
      }
    };
    try {
      const { engine, windows, log, fillTimings } = await filled;
      const visit = hyperdx && (await visitHyperdx(hyperdx, request.signal));
      const toHyperdx = request.mcpServers.filter((server) => reachesHyperdx(stack, server)).map(({ name }) => name);
      const end = async (): Promise<void> => visit?.[Symbol.asyncDispose]();
      return {
        engine,
        hyperdx: visit,
        aroundOutsideCall: (call) =>
          windows.during(request, call, () =>
            visit && toHyperdx.includes(call.server) ? visit.forward(call) : call.send(call.input),
          ),
        async completeCalls({ toolCalls, httpCalls }) {
          await fillTimings?.([...toolCalls, ...httpCalls].flatMap(({ queries }) => queries));
          await windows.attach(request, toolCalls, log);
        },
        [Symbol.asyncDispose]: () => end().finally(release),
      };
    } catch (error) {
      await release();
      throw error;
    }
  }

  async close(): Promise<void> {
    for (const { filled, port } of this.places.values()) {
      for (const opening of [filled, port]) await (await opening?.catch(() => undefined))?.[Symbol.asyncDispose]();
    }
  }

  private placeOf({ clickhouse, embedded }: Stack): Place {
    const key = clickhouse ? placeName(clickhouse) : `${embedded?.port}`;
    const place = this.places.get(key) ?? { turnstile: new Turnstile(), users: 0, reseeded: new Set() };
    this.places.set(key, place);
    return place;
  }

  private async fill(
    place: Place,
    { clickhouse, embedded }: Stack,
    scenario: Scenario,
    request: LeaseRequest,
  ): Promise<Filled> {
    if (clickhouse) return this.fillServer(place, clickhouse, scenario, request);
    place.port ??= embedded && openFixedPort(embedded, { ...AGENT_LIMITS, ...this.options.limits });
    const port = await place.port;
    const held = await this.pool.use(scenario, request);
    if (port) port.engine = held.engine;
    return {
      engine: held.engine,
      windows: new CallWindows(),
      log: async (from) => ({ queries: port?.answered.filter(({ start }) => start >= from) ?? [], doubtMs: 0 }),
      [Symbol.asyncDispose]() {
        if (port?.engine === held.engine) port.engine = undefined;
        return held[Symbol.asyncDispose]();
      },
    };
  }

  private async fillServer(
    place: Place,
    server: ClickHouseServer,
    scenario: Scenario,
    request: LeaseRequest,
  ): Promise<Filled> {
    const held = await lockServer(server, request.signal);
    try {
      const key = dataKey(scenario, request);
      await seedServer(server, scenario, request, {
        reseed: this.options.reseed && !place.reseeded.has(key),
        signal: request.signal,
      });
      place.reseeded.add(key);
      const engine = await new ServerEngine(server).open();
      return {
        engine,
        windows: new CallWindows(),
        log: engine.outsideQueries,
        fillTimings: (queries) => engine.fillTimings(queries),
        [Symbol.asyncDispose]: () => held[Symbol.asyncDispose](),
      };
    } catch (error) {
      await held[Symbol.asyncDispose]();
      throw error;
    }
  }
}
