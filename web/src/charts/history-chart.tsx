import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from 'recharts';
import { day, moment } from '../data/format.ts';
import { type Arm, labelOf, percent } from '../data/reports.ts';
import type { Moment } from '../results/history.ts';
import { AXIS, GRID, Legend, type LegendEntry, RATE_AXIS, seriesColour, TOOLTIP } from './chart-parts.tsx';

/** A point for each snapshot, and between two of them an empty one wherever a line breaks. */
function pointsOf(history: Moment[], name: string): { at: number; rate: number | null }[] {
  return history.flatMap(({ experiments, broken }, at) => [
    ...(broken.includes(name) ? [{ at: at - 0.5, rate: null }] : []),
    { at, rate: experiments.find((arm) => arm.name === name)?.passRate ?? null },
  ]);
}

export default function HistoryChart({ history, arms }: { history: Moment[]; arms: Arm[] }) {
  const dateAt = (at: unknown): string | null | undefined => history[Number(at)]?.results.origin.date;
  const lines = arms.map((arm, i): LegendEntry & { arm: Arm } => ({
    ...{ arm, name: labelOf(arm), colour: seriesColour(i) },
    shape: arm.kind === 'baseline' ? 'dashes' : 'dot',
  }));
  const breaks = history.flatMap(({ breaks }, at) => (breaks.length > 0 ? [at - 0.5] : []));
  return (
    <figure>
      <LineChart responsive className="chart" aria-label="Pass rate by snapshot" margin={{ top: 24, right: 12 }}>
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          type="number"
          dataKey="at"
          tickMargin={8}
          allowDuplicatedCategory={false}
          domain={[-0.25, history.length - 0.75]}
          ticks={history.map((_, at) => at)}
          tickFormatter={(at) => day(dateAt(at))}
        />
        <YAxis {...RATE_AXIS} tickFormatter={(rate) => percent(rate)} />
        <Tooltip {...TOOLTIP} labelFormatter={(at) => moment(dateAt(at))} formatter={(rate) => percent(Number(rate))} />
        {breaks.map((at) => (
          <ReferenceLine
            key={at}
            x={at}
            stroke="var(--warn)"
            strokeWidth={1.5}
            label={{ value: 'Break', position: 'top', fill: 'var(--warn)', fontSize: 12 }}
          />
        ))}
        {lines.map(({ arm, name, colour, shape }) => (
          <Line
            key={name}
            name={name}
            data={pointsOf(history, arm.name)}
            dataKey="rate"
            stroke={colour}
            strokeWidth={2}
            strokeDasharray={shape === 'dashes' ? '4 4' : undefined}
            dot={{ ...(shape === 'dashes' ? { r: 7, fill: 'none' } : { r: 4, fill: colour }), strokeDasharray: 'none' }}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
      <Legend entries={lines} />
    </figure>
  );
}
