import { z } from 'zod';
import type { Random } from '#core';
import { TABLES, type TableName } from '../schema.ts';
import { faultSchema, flowSchema, logStreamSchema, samplingSchema } from './activity.ts';
import { metricSchema } from './metric.ts';
import { serviceSchema, traitSchema } from './world.ts';

const MAX_MINUTES = 7 * 24 * 60;

export const scenarioSchema = z.strictObject({
  /** How far back the data goes. */
  minutes: z.int().min(1).max(MAX_MINUTES),
  services: z.record(z.string(), serviceSchema),
  traits: z.record(z.string(), traitSchema).default({}),
  /** A trait that is also a resource attribute, such as `cloud.region`. Requests go to pods that share their value. */
  routeBy: z.string().optional(),
  traffic: z.array(flowSchema).default([]),
  faults: z.array(faultSchema).default([]),
  sampling: z.array(samplingSchema).default([]),
  logs: z.array(logStreamSchema).default([]),
  metrics: z.array(metricSchema).default([]),
  scrapeSeconds: z.int().min(10).default(60),
  /** Mixed into every draw, beside the seed. `loadSeed` sets it, so that no two evals share ids. */
  salt: z.string().default(''),
});

/** A world, and what goes wrong in it. */
export type Scenario = z.input<typeof scenarioSchema>;
export type ParsedScenario = z.output<typeof scenarioSchema>;

/** What an eval's `remote/seed.ts` makes of one seed. */
export interface Seeded<Truth = unknown> {
  scenario: Scenario;
  /** The seed's choices. The scorer gets them as `ctx.truth`, and the agent never does. */
  truth: Truth;
  /** Data that only the scorer can query, such as another night on which to replay an alert. */
  holdOut?: Scenario;
  /** What the project holds before the agent starts, such as dashboards that are in use. */
  state?: unknown;
}

export type Seed<Truth = unknown> = (random: Random) => Seeded<Truth>;

/** The type of a seed's `truth`: `TruthOf<typeof seed>`. */
export type TruthOf<S> = S extends Seed<infer Truth> ? Truth : never;

/** Types the default export of `remote/seed.ts`. */
export function defineSeed<Truth>(seed: Seed<Truth>): Seed<Truth> {
  return seed;
}

/** The tables that a scenario puts rows in. The others exist, and are empty. */
export function filledTables(scenario: Scenario): TableName[] {
  const { traffic = [], faults = [], logs = [], metrics = [] } = scenario;
  const traces = traffic.length > 0 || faults.some((fault) => fault.plant);
  const operations = Object.values(scenario.services).flatMap((service) => Object.values(service.operations ?? {}));
  const spanLogs =
    operations.some((operation) => operation.logs?.length) ||
    faults.some((fault) => fault.log || [fault.fail ?? []].flat().some((failure) => failure.logged !== 0));
  const filled = new Set<TableName>(metrics.map((metric) => TABLES[metric.type]));
  if (traces) filled.add(TABLES.traces);
  if (logs.length > 0 || (traces && spanLogs)) filled.add(TABLES.logs);
  return Object.values(TABLES).filter((table) => filled.has(table));
}
