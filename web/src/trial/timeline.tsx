import type { TrialRecord } from '../../../packages/core/src/records/trial-record.ts';
import { seriesColour } from '../charts/chart-parts.tsx';
import { counted, duration } from '../data/reports.ts';
import { Card } from '../ui/layout.tsx';

const WIDTH = 1000;
const THINNEST = 2;

interface Span {
  startedAt: number;
  durationMs: number;
}

function lanesOf({ modelCalls, toolCalls, httpCalls }: TrialRecord): [name: string, noun: string, spans: Span[]][] {
  // The engine reports how long a query took but not when, so its bar starts with its call.
  const engine = [...toolCalls, ...httpCalls].flatMap(({ startedAt, queries }) => {
    const times = queries.flatMap(({ engineMs }) => engineMs ?? []);
    return times.length > 0 ? [{ startedAt, durationMs: times.reduce((sum, ms) => sum + ms) }] : [];
  });
  return [
    ['Model', 'call', modelCalls],
    ['Tools', 'call', toolCalls],
    ['HTTP', 'request', httpCalls],
    ['Engine', 'call', engine],
  ];
}

/** Each lane is one path, so that thousands of calls cost no more to draw than ten. */
export function Timeline({ record }: { record: TrialRecord }) {
  const lanes = lanesOf(record);
  const all = lanes.flatMap(([, , spans]) => spans);
  if (all.length === 0) return null;
  const start = all.reduce((least, span) => Math.min(least, span.startedAt), Number.POSITIVE_INFINITY);
  const length = all.reduce((most, span) => Math.max(most, span.startedAt + span.durationMs - start), 1);
  const bar = ({ startedAt, durationMs }: Span): string => {
    const width = Math.max(THINNEST, (durationMs / length) * WIDTH);
    return `M${(((startedAt - start) / length) * (WIDTH - THINNEST)).toFixed(1)} 0v1h${width.toFixed(1)}v-1z`;
  };
  const { setupMs, agentMs, scoringMs } = record.timings;
  return (
    <Card
      title="Timeline"
      lead={`Setup ${duration(setupMs)}, agent ${duration(agentMs)}, scoring ${duration(scoringMs)}.`}
    >
      <div className="timeline">
        {lanes.map(
          ([name, noun, spans], i) =>
            spans.length > 0 && (
              <div key={name} className="lane">
                <span>{name}</span>
                <svg viewBox={`0 0 ${WIDTH} 1`} preserveAspectRatio="none" role="img" aria-label={`${name} over time`}>
                  <path d={spans.map(bar).join('')} fill={seriesColour(i)} />
                </svg>
                <span className="small">
                  {duration(spans.reduce((sum, span) => sum + span.durationMs, 0))}{' '}
                  <span className="muted">in {counted(spans.length, noun)}</span>
                </span>
              </div>
            ),
        )}
        <div className="lane small muted">
          <span />
          <span className="ticks">
            <span>First call</span>
            <span>{duration(length)}</span>
          </span>
        </div>
      </div>
    </Card>
  );
}
