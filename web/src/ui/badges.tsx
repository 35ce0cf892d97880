import { Check, CircleSlash, TriangleAlert, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BatchStatus } from '../../../packages/cli/src/web/protocol.ts';
import { humanise } from '../data/format.ts';
import type { Arm, Run } from '../data/reports.ts';

export type Tone = 'good' | 'bad' | 'warn' | 'plain' | 'accent';

export function Badge({ tone = 'plain', children }: { tone?: Tone; children: ReactNode }) {
  return <span className={`badge ${tone}`}>{children}</span>;
}

const STATUSES = {
  passed: { tone: 'good', Icon: Check },
  failed: { tone: 'bad', Icon: X },
  error: { tone: 'warn', Icon: TriangleAlert },
  skipped: { tone: 'plain', Icon: CircleSlash },
} as const;

export function StatusBadge({ status }: Pick<Run, 'status'>) {
  const { tone, Icon } = STATUSES[status];
  return (
    <Badge tone={tone}>
      <Icon />
      {humanise(status)}
    </Badge>
  );
}

export function StatusMark({ status }: Pick<Run, 'status'>) {
  const { tone, Icon } = STATUSES[status];
  return (
    <span className={`mark ${tone}`} role="img" aria-label={status}>
      <Icon />
    </span>
  );
}

/** An experiment's name, so that a script is never taken for a model. */
export function ArmName({ arms, name }: { arms: readonly Arm[]; name: string }) {
  const isBaseline = arms.find((arm) => arm.name === name)?.kind === 'baseline';
  return (
    <span className="arm-name">
      {name} {isBaseline && <Badge>baseline</Badge>}
    </span>
  );
}

export function Tags({ names }: { names: (string | undefined)[] }) {
  return <span className="tags">{[...new Set(names)].map((name) => name && <Badge key={name}>{name}</Badge>)}</span>;
}

export function BatchBadge({ state }: Pick<BatchStatus, 'state'>) {
  const tones = { running: 'accent', finished: 'plain', unfinished: 'warn' } as const;
  return <Badge tone={tones[state]}>{humanise(state)}</Badge>;
}
