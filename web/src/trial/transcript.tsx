import { ToggleGroup } from 'radix-ui';
import { memo, useDeferredValue, useMemo, useState } from 'react';
import type { EngineQuery } from '../../../packages/core/src/records/calls.ts';
import type { TranscriptPart } from '../../../packages/core/src/records/transcript.ts';
import type { TrialRecord } from '../../../packages/core/src/records/trial-record.ts';
import { counted } from '../data/reports.ts';
import { useQuery } from '../shell/route.ts';
import { Code } from '../ui/code.tsx';
import { Card, Fold } from '../ui/layout.tsx';
import { Prose } from '../ui/prose.tsx';
import { ToolStep } from './tool-step.tsx';

const PAGE = 100;
const NO_QUERIES: EngineQuery[] = [];

const KINDS = new Map<string, (part: TranscriptPart) => boolean>([
  ['All', () => true],
  ['Messages', (part) => part.type === 'message'],
  ['Calls', (part) => part.type === 'tool_call'],
  ['Errors', (part) => part.type === 'tool_call' && part.error !== undefined],
]);

function Aside({ label, text }: { label: string; text: string }) {
  return (
    <Fold className="tool" summary={<span className="muted">{label}</span>}>
      <Code text={text} />
    </Fold>
  );
}

const Step = memo(function Step({ part, queries }: { part: TranscriptPart; queries: EngineQuery[] }) {
  if (part.type === 'tool_call') return <ToolStep part={part} queries={queries} />;
  if (part.type === 'reasoning') return <Aside label="Reasoning" text={part.content} />;
  if (part.type === 'unknown') return <Aside label="Unrecognised event" text={part.raw} />;
  if (part.role === 'system') return <Aside label="System message" text={part.content} />;
  return (
    <div className={`message ${part.role}`}>
      <p className="eyebrow">{part.role === 'user' ? 'User' : 'Agent'}</p>
      <Prose text={part.content} />
    </div>
  );
});

/** `param` names this transcript's page in the URL, so that two can share one. */
export function Transcript({ record, param = 'page' }: { record: TrialRecord; param?: string }) {
  const [query, change] = useQuery();
  const [kind, setKind] = useState('All');
  const [typed, setTyped] = useState('');
  const search = useDeferredValue(typed.toLowerCase());
  const queriesOf = useMemo(
    () => new Map([...record.toolCalls, ...record.httpCalls].map(({ id, queries }) => [id, queries])),
    [record],
  );
  const steps = useMemo(() => {
    const needle = JSON.stringify(search).slice(1, -1);
    const holds = (part: TranscriptPart): boolean =>
      !search || JSON.stringify(Object.values(part)).toLowerCase().includes(needle);
    return [...record.transcript.entries()].filter(([, part]) => KINDS.get(kind)?.(part) && holds(part));
  }, [record, kind, search]);
  const last = Math.max(1, Math.ceil(steps.length / PAGE));
  const page = Math.min(last, Math.max(1, Math.floor(Number(query.get(param))) || 1));
  const turnTo = (label: string, to: number) => (
    <button
      type="button"
      className="button"
      disabled={to === page || to < 1 || to > last}
      onClick={() => change({ [param]: to })}
    >
      {label}
    </button>
  );
  const pager = last > 1 && (
    <div className="more">
      {turnTo('First', 1)}
      {turnTo('Previous', page - 1)}
      <span className="small muted">
        Page {page} of {last}
      </span>
      {turnTo('Next', page + 1)}
      {turnTo('Last', last)}
    </div>
  );
  const controls = (
    <div className="row">
      <input
        type="search"
        aria-label="Search the transcript"
        placeholder="Search"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
      />
      <ToggleGroup.Root
        type="single"
        className="segments"
        aria-label="Steps to show"
        value={kind}
        onValueChange={(next) => setKind(next || kind)}
      >
        {[...KINDS.keys()].map((name) => (
          <ToggleGroup.Item key={name} value={name}>
            {name}
          </ToggleGroup.Item>
        ))}
      </ToggleGroup.Root>
    </div>
  );
  const total = counted(record.transcript.length, 'step');
  return (
    <Card
      title="Transcript"
      lead={steps.length < record.transcript.length ? `${steps.length} of ${total}` : total}
      actions={controls}
    >
      <div className="stack tight">
        {pager}
        {page === 1 && record.systemPrompt && (
          <div className="step">
            <span />
            <Aside label="System prompt" text={record.systemPrompt} />
          </div>
        )}
        <ol className="stack tight">
          {steps.slice((page - 1) * PAGE, page * PAGE).map(([i, part]) => (
            <li key={i} className="step">
              <span className="step-number">{i + 1}</span>
              <Step
                part={part}
                queries={(part.type === 'tool_call' && queriesOf.get(part.callId ?? '')) || NO_QUERIES}
              />
            </li>
          ))}
        </ol>
        {pager}
      </div>
    </Card>
  );
}
