import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import type { IncidentChart as Incident } from '../../../packages/core/src/records/checks.ts';
import { clock, distinct, moment } from '../data/format.ts';
import { amount } from '../data/reports.ts';
import { AXIS, GRID, Legend, type LegendEntry, seriesColour, TOOLTIP } from './chart-parts.tsx';

const MOST_MARKS = 10;

export default function IncidentChart({ chart: { title, unit, series, onsets, claims } }: { chart: Incident }) {
  const rows = new Map<number, Record<string, number>>();
  for (const [i, { points }] of series.entries()) {
    for (const [time, value] of points) rows.set(time, { ...rows.get(time), time, [`series${i}`]: value });
  }
  const marks = [
    { name: 'True onset', times: onsets, colour: 'var(--text)', shape: 'rule' as const },
    { name: 'Agent’s claim', times: claims, colour: 'var(--bad)', shape: 'dashes' as const },
  ].map((mark) => ({ ...mark, times: distinct(mark.times).slice(0, MOST_MARKS) }));
  const legend: LegendEntry[] = [
    ...series.map(({ name }, i) => ({ name, colour: seriesColour(i) })),
    ...marks.map((mark) => ({ ...mark, detail: mark.times.map(moment).join('; ') || 'none' })),
  ];
  return (
    <figure>
      <LineChart
        responsive
        className="chart short"
        title={title}
        data={[...rows].sort(([a], [b]) => a - b).map(([, row]) => row)}
        margin={{ top: 12, right: 16 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          type="number"
          scale="utc"
          dataKey="time"
          domain={['dataMin', 'dataMax']}
          tickFormatter={clock}
          minTickGap={48}
        />
        <YAxis {...AXIS} width={46} tickFormatter={(value) => amount(value)} />
        <Tooltip
          {...TOOLTIP}
          labelFormatter={(time) => moment(Number(time))}
          formatter={(value) => `${amount(Number(value))} ${unit}`}
        />
        {series.map(({ name }, i) => (
          <Line
            key={name}
            name={name}
            dataKey={`series${i}`}
            stroke={seriesColour(i)}
            strokeWidth={2}
            dot={false}
            connectNulls
            isAnimationActive={false}
          />
        ))}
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
