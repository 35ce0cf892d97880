import { parseWith } from '#core';
import { type Finding, findingInputSchema } from './finding.ts';

const MAX_FINDINGS = 200;

export class NoSuchFinding extends Error {}

/** One trial's findings. Bad input throws an error that names the field. */
export class FindingStore {
  readonly #findings: Map<string, Finding>;
  #filed: number;

  constructor(findings: Finding[] = []) {
    this.#findings = new Map(findings.map((finding) => [finding.id, finding]));
    this.#filed = findings.length;
  }

  list(): Finding[] {
    return [...this.#findings.values()];
  }

  get(id: string): Finding {
    const finding = this.#findings.get(id);
    if (finding) return finding;
    throw new NoSuchFinding(
      `there is no finding "${id}"; the ids are: ${[...this.#findings.keys()].join(', ') || 'none'}`,
    );
  }

  file(input: unknown): Finding {
    if (this.#findings.size >= MAX_FINDINGS) throw new Error(`a project holds ${MAX_FINDINGS} findings; withdraw some`);
    const fields = parseWith(findingInputSchema, withoutNulls(input), 'finding');
    return this.#keep({ id: `finding-${++this.#filed}`, ...fields });
  }

  /** Replaces the fields given, and clears those given as null. */
  correct(id: string, changes: object): Finding {
    const { id: _, ...fields } = { ...this.get(id), ...changes };
    return this.#keep({ id, ...parseWith(findingInputSchema, withoutNulls(fields), 'finding') });
  }

  withdraw(id: string): { id: string; withdrawn: true } {
    this.#findings.delete(this.get(id).id);
    return { id, withdrawn: true };
  }

  #keep(finding: Finding): Finding {
    this.#findings.set(finding.id, finding);
    return finding;
  }
}

function withoutNulls(input: unknown): unknown {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return input;
  return Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null));
}
