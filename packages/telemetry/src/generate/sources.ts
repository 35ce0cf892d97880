import type { ParsedScenario } from '../scenario/scenario.ts';
import type { ParsedFault } from './catalog.ts';

type ParsedFlow = ParsedScenario['traffic'][number];
type ParsedStream = ParsedScenario['logs'][number];

export type FlowSource = ParsedFlow & { id: number; field: string; plantedFor?: ParsedFault };
export type StreamSource = ParsedStream & { id: number; field: string };
/** Anything from which rows arrive over time. */
export type Source = FlowSource | StreamSource;

// A request that is still running at now has no spans yet, and would be missing from a planted count.
const LAST_PLANTED_MINUTES_AGO = 0.25;

/** Numbers the flows, then the flows that faults plant, then the log streams. */
export function sourcesOf(scenario: ParsedScenario): { flows: FlowSource[]; streams: StreamSource[] } {
  const planted = scenario.faults.flatMap((fault, i) => {
    const { plant, from = -scenario.minutes, repeat, rampMinutes } = fault;
    if (!plant) return [];
    const to = Math.min(fault.to ?? 0, Math.max(from / 2, -LAST_PLANTED_MINUTES_AGO));
    return [{ ...plant, from, to, repeat, rampMinutes, evidence: [], field: `faults[${i}].plant`, plantedFor: fault }];
  });
  const flows = [...scenario.traffic.map((flow, i) => ({ ...flow, field: `traffic[${i}]` })), ...planted];
  return {
    flows: flows.map((flow, id) => ({ ...flow, id })),
    streams: scenario.logs.map((stream, i) => ({ ...stream, id: flows.length + i, field: `logs[${i}]` })),
  };
}

/** The names of a scenario's stories. A marked row holds a position in this list, counted from 1. */
export function storiesOf({ traffic, faults, logs }: ParsedScenario): string[] {
  return [...new Set([...faults, ...traffic, ...logs].flatMap(({ story }) => story ?? []))];
}
