import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { IncidentChart as Incident } from '../../../packages/core/src/records/checks.ts';
import { clock, distinct, moment } from '../data/format.ts';
import { amount } from '../data/reports.ts';
import { AXIS, GRID, Legend, type LegendEntry, seriesColour, TOOLTIP } from './chart-parts.tsx';

const MOST_MARKS = 10;
const MOST_TICKS = 7;
const MINUTE = 60_000;
const TICK_STEPS = [1, 2, 5, 10, 15, 30, 60, 120, 360, 720].map((minutes) => minutes * MINUTE);

/** A line through a stretch with no data would show values that nobody measured, so it is left open. */
function withGaps(points: [number, number][]): { time: number; value: number | null }[] {
  const gaps = points.map(([time], i) => time - (points[i - 1]?.[0] ?? Number.NEGATIVE_INFINITY));
  const step = Math.min(...gaps);
  return points.flatMap(([time, value], i) => [
    ...(i > 0 && (gaps[i] ?? 0) > step * 1.5 ? [{ time: time - step, value: null }] : []),
    { time, value },
  ]);
}

function ticksBetween(start: number, end: number): number[] {
  const least = (end - start) / MOST_TICKS;
  const step = TICK_STEPS.find((candidate) => candidate >= least) ?? least;
  const first = Math.ceil(start / step) * step;
  return Array.from({ length: Math.floor((end - first) / step) + 1 }, (_, i) => first + i * step);
}

export default function IncidentChart({ chart: { title, unit, series, onsets, claims } }: { chart: Incident }) {
  const times = [...series.flatMap(({ points }) => points.map(([time]) => time)), ...onsets];
  if (times.length === 0) return <p className="muted">The chart has no points.</p>;
  const [first, last] = [Math.min(...times), Math.max(...times)];
  // A claim that is days out would squeeze the incident into one pixel.
  const fits = (time: number): boolean => time >= 2 * first - last && time <= 2 * last - first;
  const [start, end] = [Math.min(first, ...claims.filter(fits)), Math.max(last, ...claims.filter(fits))];
  const marks = [
    { name: 'True onset', times: onsets, colour: 'var(--text)', shape: 'rule' as const },
    { name: 'Agent’s claim', times: claims, colour: 'var(--bad)', shape: 'dashes' as const },
  ].map((mark) => ({ ...mark, times: distinct(mark.times).slice(0, MOST_MARKS) }));
  const inWords = (time: number): string => (fits(time) ? `${clock(time)} UTC` : `${moment(time)}, off the chart`);
  const legend: LegendEntry[] = [
    ...series.map(({ name }, i) => ({ name, colour: seriesColour(i) })),
    ...marks.map((mark) => ({ ...mark, detail: mark.times.map(inWords).join('; ') || 'none' })),
  ];
  return (
    <figure>
      <LineChart responsive className="chart short" aria-label={title} margin={{ top: 12, right: 16 }}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          type="number"
          dataKey="time"
          allowDuplicatedCategory={false}
          domain={[start, end]}
          ticks={ticksBetween(start, end)}
          tickFormatter={clock}
          tickMargin={8}
        />
        <YAxis {...AXIS} width={46} tickFormatter={(value) => amount(value)} />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(time) => moment(Number(time))}
          formatter={(value) => `${amount(Number(value))} ${unit}`}
        />
        {series.map(({ name, points }, i) => {
          const data = withGaps(points);
          const isUnbroken = data.length === points.length && data.length > 1;
          return (
            <Line
              key={name}
              name={name}
              data={data}
              dataKey="value"
              stroke={seriesColour(i)}
              strokeWidth={2}
              dot={!isUnbroken && { r: 1.5, fill: seriesColour(i) }}
              isAnimationActive={false}
            />
          );
        })}
        {marks.flatMap(({ name, times, colour, shape }) =>
          times.map((time) => (
            <ReferenceLine
              key={`${name} ${time}`}
              x={time}
              stroke={colour}
              strokeWidth={shape === 'rule' ? 1.5 : 2.5}
              strokeDasharray={shape === 'dashes' ? '5 5' : undefined}
            />
          )),
        )}
      </LineChart>
      <Legend entries={legend} />
    </figure>
  );
}
