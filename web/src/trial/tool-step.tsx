import type { EngineQuery } from '../../../packages/core/src/records/calls.ts';
import type { TranscriptPart } from '../../../packages/core/src/records/transcript.ts';
import { counted, duration } from '../data/reports.ts';
import { Badge } from '../ui/badges.tsx';
import { Code } from '../ui/code.tsx';
import { Fold } from '../ui/layout.tsx';
import { asText, Json, Output } from './value.tsx';

const PREVIEW_CHARS = 160;
const SQL = /^\s*(select|with|show|describe|explain)\s/i;

interface CallProps {
  part: Extract<TranscriptPart, { type: 'tool_call' }>;
  queries: EngineQuery[];
}

function languageOf(name: string, value: unknown): string | undefined {
  if (typeof value !== 'string') return undefined;
  if (SQL.test(value)) return 'sql';
  return name === 'command' || value.includes('\n') ? 'text' : undefined;
}

function costOf({ engineMs, rowsRead, error }: EngineQuery): string {
  const parts = [
    engineMs !== null && `${duration(engineMs)} in the engine`,
    rowsRead !== null && `${counted(rowsRead, 'row')} read`,
    error,
  ];
  return parts.filter(Boolean).join(' · ');
}

function CallDetail({ part: { input, output, error }, queries }: CallProps) {
  const fields = Object.entries(input);
  const plain = fields.filter(([name, value]) => !languageOf(name, value));
  const isTyped = ({ sql }: EngineQuery): boolean => fields.some(([, value]) => asText(value).trim() === sql.trim());
  return (
    <div className="stack tight">
      {fields.length > 0 && <p className="eyebrow">Input</p>}
      {fields.map(([name, value]) => {
        const language = languageOf(name, value);
        return language && <Code key={name} language={language} text={asText(value).trim()} />;
      })}
      {plain.length > 0 && <Json value={Object.fromEntries(plain)} />}
      {queries.map((query) =>
        isTyped(query) ? (
          <p key={query.queryId} className="small muted">
            {costOf(query)}
          </p>
        ) : (
          <Fold
            key={query.queryId}
            className="quiet"
            summary={<span className="small muted">SQL that it ran · {costOf(query)}</span>}
          >
            <Code language="sql" text={query.sql.trim()} />
          </Fold>
        ),
      )}
      <p className="eyebrow">{error === undefined ? 'Result' : 'Error'}</p>
      <Output text={error ?? (output || '(nothing)')} />
    </div>
  );
}

export function ToolStep({ part, queries }: CallProps) {
  const { name, input, error, at, endedAt } = part;
  const [, server, tool = name] = /^mcp__(.+?)__(.+)$/.exec(name) ?? [];
  const summary = (
    <>
      <span className="tool-name">
        {server && <span className="muted">{server}.</span>}
        {tool}
      </span>
      <span className="preview">{Object.values(input).map(asText).join(' ').slice(0, PREVIEW_CHARS)}</span>
      {error !== undefined && <Badge tone="bad">Error</Badge>}
      {at !== undefined && endedAt !== undefined && (
        <span className="small muted nowrap">{duration(endedAt - at)}</span>
      )}
    </>
  );
  return (
    <Fold className="tool" summary={summary}>
      <CallDetail part={part} queries={queries} />
    </Fold>
  );
}
