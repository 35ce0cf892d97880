import type { Variant } from '#core';
import type { ParsedScenario } from '../scenario/scenario.ts';
import { Catalog } from './catalog.ts';
import { Draws } from './draws.ts';
import { Failures } from './failures.ts';
import { type FlowSource, type StreamSource, sourcesOf, storiesOf } from './sources.ts';
import { Lookups } from './sql.ts';
import { Texts } from './texts.ts';
import { Traits } from './traits.ts';

export type DataVariant = Pick<Variant, 'seed' | 'volumeFactor' | 'anchorTime'>;

/** What every step of the compiler shares. */
export interface Compilation {
  scenario: ParsedScenario;
  volumeFactor: number;
  /** Now, in microseconds since the Unix epoch. */
  anchor: number;
  catalog: Catalog;
  flows: FlowSource[];
  streams: StreamSource[];
  stories: string[];
  traits: Traits;
  failures: Failures;
  /** The rates at which traces are sampled. A row's `sample` is a position in this list. */
  sampleRates: number[];
  texts: Texts;
  draws: Draws;
  lookups: Lookups;
}

export function startCompilation(scenario: ParsedScenario, variant: DataVariant): Compilation {
  const catalog = new Catalog(scenario);
  const { flows, streams } = sourcesOf(scenario);
  const traits = new Traits(scenario, [...flows, ...streams]);
  const failures = new Failures(scenario.faults, catalog.operations);
  const sampleRates = [...new Set([1, ...scenario.sampling.flatMap((rule) => [rule.oneIn, rule.failedOneIn ?? 1])])];
  return {
    scenario,
    volumeFactor: variant.volumeFactor,
    anchor: Date.parse(variant.anchorTime) * 1000,
    catalog,
    flows,
    streams,
    stories: storiesOf(scenario),
    traits,
    failures,
    sampleRates,
    texts: new Texts({ catalog, traits, failures, sampleRates }),
    draws: new Draws(`${variant.seed}/${scenario.salt}`),
    lookups: new Lookups(),
  };
}
