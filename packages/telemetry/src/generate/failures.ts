import { ConfigError } from '#core';
import { MAX_IDS, type OperationEntry, type ParsedFailure, type ParsedFault } from './catalog.ts';

/** One wording of one failure. */
export type FailureEntry = Omit<ParsedFailure, 'message'> & { id: number; message: string; field: string };
/** Consecutive ids, one of which a failing span takes. */
export interface FailureRange {
  first: number;
  count: number;
}

const CALL_FAILED: ParsedFailure = {
  type: 'UpstreamError',
  message: ['a call to a dependency failed'],
  status: 500,
  logged: 0,
};

/** Every way in which a span can fail, numbered from 1. A span that succeeds has failure 0. */
export class Failures {
  readonly entries: FailureEntry[] = [];
  readonly ofFault = new Map<ParsedFault, FailureRange>();
  /** By operation id: what it reports when one of its calls fails. */
  readonly passedOn: FailureRange[];
  private readonly ranges = new Map<string, FailureRange>();

  constructor(faults: ParsedFault[], operations: OperationEntry[]) {
    for (const [i, fault] of faults.entries()) {
      if (fault.fail) this.ofFault.set(fault, this.add(fault.fail, `faults[${i}].fail`));
    }
    this.passedOn = operations.map((op) => this.add([op.onCallFailure ?? CALL_FAILED], `${op.field}.onCallFailure`));
    if (this.entries.length >= MAX_IDS) throw new ConfigError(`faults: use under ${MAX_IDS} failure messages in all`);
  }

  private add(failures: ParsedFailure[], field: string): FailureRange {
    const key = JSON.stringify(failures);
    const known = this.ranges.get(key);
    if (known) return known;
    const first = this.entries.length + 1;
    for (const failure of failures) {
      for (const message of failure.message)
        this.entries.push({ ...failure, message, field, id: this.entries.length + 1 });
    }
    const range = { first, count: this.entries.length + 1 - first };
    this.ranges.set(key, range);
    return range;
  }
}
