import type { ReactNode } from 'react';
import { columnsOf } from '../../../packages/core/src/experiments/columns.ts';
import { type Arm, UNKNOWN } from '../data/reports.ts';
import { Badge } from '../ui/badges.tsx';

/** One of five colours. Only a whole 0 or 1 gets the ends, so that a single failure shows. */
export function heatOf(rate: number | null): string {
  if (rate === null) return 'heat';
  return `heat heat-${rate === 0 || rate === 1 ? rate * 4 : 1 + Math.floor(rate * 3)}`;
}

export function Heat({ rate, children }: { rate: number | null; children?: ReactNode }) {
  return <span className={heatOf(rate)}>{rate === null ? UNKNOWN : children}</span>;
}

/** Models first, each beside its twin, then the baselines. */
export function inColumns<T extends Arm>(arms: readonly T[]): T[] {
  const place = (arm: T): number => {
    const partner = arms.findIndex(({ name }) => name === arm.twinOf);
    return (arm.kind === 'baseline' ? arms.length : 0) + (partner >= 0 ? partner + 0.5 : arms.indexOf(arm));
  };
  return arms.toSorted((a, b) => place(a) - place(b));
}

/** The heading of each arm's column, which shows only what varies. */
export function ArmHeads({ arms }: { arms: readonly Arm[] }) {
  const { headings } = columnsOf(arms.map(({ name }) => name));
  return arms.map(({ name, kind }) => (
    <th key={name} scope="col" className={`arm-head ${kind}`} title={name}>
      <div>{headings.get(name)}</div>
      {kind === 'baseline' && <Badge>baseline</Badge>}
    </th>
  ));
}
