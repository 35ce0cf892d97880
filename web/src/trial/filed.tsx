// biome-ignore-all lint/suspicious/noArrayIndexKey: a stored record's lists never change
import type { ReactNode } from 'react';
import { z } from 'zod';
import type { TrialRecord } from '../../../packages/core/src/records/trial-record.ts';
import { humanise } from '../data/format.ts';
import { Badge } from '../ui/badges.tsx';
import { useMore } from '../ui/controls.tsx';
import { Card, Facts, Fold } from '../ui/layout.tsx';
import { asText, Json, Output } from './value.tsx';

const AT_FIRST = 5;
const WRITES = ['POST', 'PUT', 'PATCH', 'DELETE'];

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

function Writes({ httpCalls }: Pick<TrialRecord, 'httpCalls'>) {
  const writes = httpCalls.filter(
    ({ target, method, status, queries }) =>
      target === 'project' && WRITES.includes(method) && status < 400 && queries.length === 0,
  );
  const [shown, more] = useMore(writes, AT_FIRST, 'request');
  if (writes.length === 0) return null;
  return (
    <div className="stack tight">
      <p className="eyebrow">Sent to the project’s API</p>
      {shown.map(({ id, method, url, body }) => (
        <Fold
          key={id}
          className="tool"
          startOpen={writes.length === 1}
          summary={
            <span className="tool-name">
              {method} <span>{url}</span>
            </span>
          }
        >
          <Output text={body || '(no body)'} tables={false} />
        </Fold>
      ))}
      {more}
    </div>
  );
}

/** The agent's findings, and the rest of the project as it left it. The state's shape is the provider's own. */
export function Filed({ record: { state, httpCalls } }: { record: TrialRecord }) {
  const { findings, ...rest } = stateSchema.safeParse(state).data ?? { findings: [], state };
  const [shown, more] = useMore(findings, AT_FIRST, 'finding');
  const isList = (entry: [string, unknown]): entry is [string, unknown[]] =>
    Array.isArray(entry[1]) && entry[1].length > 0;
  const lists = Object.entries(rest).filter(isList);
  const isWhole = Object.values(rest).every((value) => Array.isArray(value) || value === null);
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
        <Writes httpCalls={httpCalls} />
        {(lists.length > 0 || !isWhole) && (
          <div className="stack tight">
            <p className="eyebrow">The project as it was left</p>
            {lists.map(([name, list]) => (
              <Fold key={name} className="tool" summary={`${humanise(name)} (${list.length})`}>
                <Json value={list} />
              </Fold>
            ))}
            {!isWhole && (
              <Fold className="tool" summary="Its whole state">
                <Json value={state} />
              </Fold>
            )}
          </div>
        )}
      </div>
    </Card>
  );
}
