import { z } from 'zod';
import { ConfigError, type Eval, remembered, type SandboxBackend, type Variant } from '#core';
import type { Row } from './engine/database.ts';
import type { ClickHouseServer, TelemetryOptions } from './options.ts';
import { loadSeed, seedPath } from './scenario/load-seed.ts';
import { filledTables } from './scenario/scenario.ts';
import { placeName } from './stacks/place-name.ts';

type CommandOptions = Pick<TelemetryOptions, 'reseed' | 'stacks'> & { signal?: AbortSignal };

export interface SeedReport {
  rows: number;
  ms: number;
  cached: boolean;
}

function serversOf({ stacks = [] }: CommandOptions): ClickHouseServer[] {
  const servers = stacks.flatMap(({ clickhouse }) => clickhouse ?? []);
  return [...new Map(servers.map((server) => [placeName(server), server])).values()];
}

/** Builds an eval's data: on each real server among the stacks, or else as a cached snapshot. */
export async function seedEval(evaluation: Eval, variant: Variant, options: CommandOptions = {}): Promise<SeedReport> {
  const { scenario } = await loadSeed(evaluation, variant.seed);
  const { reseed, signal } = options;
  const reports: SeedReport[] = [];
  for (const server of serversOf(options)) {
    const [{ seedServer }, { lockServer }] = await Promise.all([
      import('./snapshot/server.ts'),
      import('./stacks/lock-server.ts'),
    ]);
    await using _ = await lockServer(server, signal);
    reports.push(await seedServer(server, scenario, variant, { reseed, signal }));
  }
  if (reports.length === 0) {
    const { useSnapshot } = await import('./snapshot/cache.ts');
    await using snapshot = await useSnapshot(scenario, variant, { reseed, signal });
    reports.push(snapshot);
  }
  const ms = reports.reduce((sum, report) => sum + report.ms, 0);
  return { rows: reports[0]?.rows ?? 0, ms, cached: reports.every((report) => report.cached) };
}

/** Removes an eval's snapshots that are not in use, and our tables from each real server among the stacks. */
export async function dropEval(
  evaluation: Pick<Eval, 'id'>,
  options: CommandOptions = {},
): Promise<{ dropped: number; inUse: number; servers: string[] }> {
  const servers = serversOf(options);
  for (const server of servers) {
    const [{ dropServer }, { lockServer }] = await Promise.all([
      import('./snapshot/server.ts'),
      import('./stacks/lock-server.ts'),
    ]);
    await using _ = await lockServer(server, options.signal);
    await dropServer(server);
  }
  const { dropSnapshots } = await import('./snapshot/cache.ts');
  return { ...(await dropSnapshots(evaluation.id)), servers: servers.map(({ url }) => url) };
}

/** Runs one read-only statement on an eval's snapshot, which is built if it is missing. Bad SQL is a `ConfigError`. */
export async function queryEval(
  evaluation: Eval,
  variant: Variant,
  sql: string,
  jails: () => Promise<SandboxBackend>,
  { reseed, signal }: CommandOptions = {},
): Promise<Row[]> {
  const [{ openEngine }, { Database, OWNER_LIMITS }, { QueryError }] = await Promise.all([
    import('./project/engine-pool.ts'),
    import('./engine/database.ts'),
    import('./engine/engine.ts'),
  ]);
  const { scenario } = await loadSeed(evaluation, variant.seed);
  await using held = await openEngine(scenario, { ...variant, jails, signal }, reseed);
  const interrupted = new Promise<never>((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
  return await Promise.race([new Database(held.engine, OWNER_LIMITS).rows(sql), interrupted]).catch((error: Error) => {
    throw error instanceof QueryError ? new ConfigError(`the query failed: ${error.message}`) : error;
  });
}

/** The tables that an eval puts rows in. */
export async function tablesOf(evaluation: Eval, seed = 0): Promise<string[]> {
  const asked = {
    module: seedPath(evaluation),
    question: `tables of ${evaluation.id} on ${seed}`,
    answer: z.array(z.string()),
  };
  return remembered(asked, async () => filledTables((await loadSeed(evaluation, seed)).scenario));
}
