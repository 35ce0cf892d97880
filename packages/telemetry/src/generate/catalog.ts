import { ConfigError, suggest } from '#core';
import type { ParsedScenario } from '../scenario/scenario.ts';

type ParsedService = ParsedScenario['services'][string];
type ParsedOperation = ParsedService['operations'][string];
export type ParsedFault = ParsedScenario['faults'][number];
export type ParsedFailure = NonNullable<ParsedFault['fail']>[number];

export type PodEntry = ParsedService['pods'][number] & { id: number; service: string };
export type OperationEntry = Omit<ParsedOperation, 'calls'> & {
  id: number;
  ref: string;
  service: string;
  name: string;
  field: string;
  calls: CallEntry[];
};
export type CallEntry = ParsedOperation['calls'][number] & {
  id: number;
  caller: OperationEntry;
  callee: OperationEntry;
  field: string;
  /** The first call of those that start together. */
  stage: number;
};

/** Pods, operations and failures are packed into sixteen bits each. */
export const MAX_IDS = 65_535;
const MAX_DEPTH = 16;

/** A scenario's services, numbered for SQL, with every reference between them resolved. */
export class Catalog {
  readonly pods: PodEntry[] = [];
  readonly operations: OperationEntry[] = [];
  readonly calls: CallEntry[] = [];
  readonly services: string[];
  private readonly byRef = new Map<string, OperationEntry>();

  constructor(scenario: ParsedScenario) {
    this.services = Object.keys(scenario.services);
    const written = new Map<OperationEntry, ParsedOperation['calls']>();
    for (const [service, { pods, operations }] of Object.entries(scenario.services)) {
      for (const pod of pods) {
        this.pods.push({
          ...pod,
          resource: { 'service.name': service, ...pod.resource },
          id: this.pods.length,
          service,
        });
      }
      for (const [key, operation] of Object.entries(operations)) {
        const names = {
          ref: `${service}/${key}`,
          name: operation.name ?? key,
          field: `services.${service}.operations.${key}`,
        };
        const entry = { ...operation, ...names, service, id: this.operations.length, calls: [] };
        this.operations.push(entry);
        this.byRef.set(entry.ref, entry);
        written.set(entry, operation.calls);
      }
    }
    for (const [caller, calls] of written) for (const call of calls) this.addCall(caller, call);
    if (Math.max(this.pods.length, this.operations.length, this.calls.length) > MAX_IDS) {
      throw new ConfigError(`services: too large; use at most ${MAX_IDS} each of pods, operations and calls`);
    }
  }

  private addCall(caller: OperationEntry, call: ParsedOperation['calls'][number]): void {
    const field = `${caller.field}.calls[${caller.calls.length}]`;
    const beside = call.parallel ? caller.calls.at(-1) : undefined;
    if (beside && [call, beside].some(({ times, attempts }) => times[1] > 1 || attempts > 1)) {
      throw new ConfigError(`${field}: parallel calls cannot repeat or retry; move that into an internal operation`);
    }
    const id = this.calls.length;
    const entry = { ...call, id, caller, callee: this.operation(call.call, field), field, stage: beside?.stage ?? id };
    this.calls.push(entry);
    caller.calls.push(entry);
  }

  operation(ref: string, field: string): OperationEntry {
    const found = this.byRef.get(ref);
    if (!found)
      throw new ConfigError(`${field}: there is no operation "${ref}"; ${suggest(ref, [...this.byRef.keys()])}`);
    return found;
  }

  podsOf(service: string, field: string): PodEntry[] {
    if (!this.services.includes(service)) {
      throw new ConfigError(`${field}: there is no service "${service}"; ${suggest(service, this.services)}`);
    }
    return this.pods.filter((pod) => pod.service === service);
  }

  /** The operations that a fault's `on` or a metric's `of` names. */
  targets(refs: string[], field: string): OperationEntry[] {
    const served = this.operations.filter(({ kind }) => kind === 'server' || kind === 'consumer');
    const found = refs.flatMap((ref) => {
      if (ref === '*') return served;
      if (ref.includes('/')) return [this.operation(ref, field)];
      this.podsOf(ref, field);
      return served.filter(({ service }) => service === ref);
    });
    if (found.length === 0) throw new ConfigError(`${field}: names no server or consumer operation; name one in full`);
    return [...new Set(found)];
  }

  /** The operations at each depth of the call trees that start at these entries. */
  levels(entries: OperationEntry[]): Set<OperationEntry>[] {
    const levels: Set<OperationEntry>[] = [];
    for (let level = new Set(entries); level.size > 0;) {
      if (levels.push(level) > MAX_DEPTH) {
        throw new ConfigError(`${[...level][0]?.field}: calls go over ${MAX_DEPTH} deep here; remove the cycle`);
      }
      level = new Set([...level].flatMap(({ calls }) => calls.map(({ callee }) => callee)));
    }
    return levels;
  }

  /** The calls that lead, directly or not, to one of these operations. */
  callsTowards(targets: OperationEntry[]): CallEntry[] {
    const reaching = new Set(targets);
    for (const operation of reaching) {
      for (const call of this.calls) if (call.callee === operation) reaching.add(call.caller);
    }
    return this.calls.filter(({ callee }) => reaching.has(callee));
  }
}
