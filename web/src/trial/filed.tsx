// biome-ignore-all lint/suspicious/noArrayIndexKey: a stored record's lists never change
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { TrialRecord } from '../../../packages/core/src/records/trial-record.ts';
import { humanise } from '../data/format.ts';
import { Badge } from '../ui/badges.tsx';
import { useMore } from '../ui/controls.tsx';
import { Card, Facts, Fold } from '../ui/layout.tsx';
import { asText, Json } from './value.tsx';

const AT_FIRST = 5;

const findingSchema = z.looseObject({ id: z.string().optional(), verdict: z.string(), summary: z.string() });
const stateSchema = z.looseObject({ findings: z.array(findingSchema).default([]) });

function fieldValue(value: unknown): ReactNode {
  if (typeof value !== 'object' || value === null) return asText(value);
  const line = (entry: unknown): string =>
    typeof entry === 'object' && entry
      ? Object.values(entry)
          .map(asText)
          .join(Array.isArray(entry) ? ', ' : ': ')
      : asText(entry);
  const lines = Object.entries(value).map(([key, entry]) =>
    Array.isArray(value) ? line(entry) : `${key}: ${line(entry)}`,
  );
  return lines.join('\n');
}

function Finding({ finding: { id: _, verdict, summary, ...fields } }: { finding: z.infer<typeof findingSchema> }) {
  return (
    <div className="finding stack tight">
      <p>
        <Badge tone="accent">{humanise(verdict)}</Badge> {summary}
      </p>
      <Facts entries={Object.entries(fields).map(([name, value]) => [humanise(name), fieldValue(value)])} />
    </div>
  );
}

/** The agent's findings, and the rest of the project as it left it. The state's shape is the provider's own. */
export function Filed({ state }: Pick<TrialRecord, 'state'>) {
  const { findings, ...rest } = stateSchema.safeParse(state).data ?? { findings: [], state };
  const [shown, more] = useMore(findings, AT_FIRST, 'finding');
  const parts = Object.entries(rest).filter(([, value]) => value !== null && Object(value).length !== 0);
  return (
    <Card title="What the agent filed">
      <div className="stack">
        {shown.map((finding, i) => (
          <Finding key={i} finding={finding} />
        ))}
        {more}
        {findings.length === 0 && (
          <p className="muted">
            {state === null ? 'The project’s state is not in this record.' : 'No finding was filed.'}
          </p>
        )}
        {parts.length > 0 && (
          <div className="stack tight">
            <p className="eyebrow">The project as it was left</p>
            {parts.map(([name, value]) => (
              <Fold
                key={name}
                className="tool"
                summary={`${humanise(name)}${Array.isArray(value) ? ` (${value.length})` : ''}`}
              >
                <Json value={value} />
              </Fold>
            ))}
          </div>
        )}
      </div>
    </Card>
  );
}
