import { CartesianGrid, ErrorBar, Scatter, ScatterChart, Tooltip, XAxis, YAxis, ZAxis } from 'recharts';
import { distinct } from '../data/format.ts';
import { dollars, type ExperimentSummary, percent, rateRange } from '../data/reports.ts';
import { AXIS, GRID, Legend, RATE_AXIS, seriesColour, TOOLTIP } from './chart-parts.tsx';

/** Twins share a colour, and the one without skills is hollow. */
export default function CostChart({ arms }: { arms: ExperimentSummary[] }) {
  const families = distinct(arms.map((arm) => arm.twinOf ?? arm.name));
  const points = arms.map(({ name, twinOf, passRate, interval, costPerTrialUsd }) => ({
    name,
    cost: costPerTrialUsd,
    rate: passRate,
    spread: interval?.map((end) => Math.abs(end - (passRate ?? 0))),
    colour: seriesColour(families.indexOf(twinOf ?? name)),
    shape: twinOf ? ('ring' as const) : ('dot' as const),
    detail: `${percent(passRate)} (${rateRange(interval)}) at ${dollars(costPerTrialUsd)}`,
  }));
  return (
    <figure>
      <ScatterChart
        responsive
        className="chart"
        aria-label="Pass rate against cost"
        margin={{ top: 12, right: 24, bottom: 18 }}
      >
        <CartesianGrid {...GRID} />
        <XAxis
          {...AXIS}
          type="number"
          dataKey="cost"
          tickMargin={8}
          tickFormatter={(usd) => dollars(usd)}
          label={{ value: 'Cost a trial', position: 'insideBottom', offset: -14, ...AXIS.tick }}
        />
        <YAxis {...RATE_AXIS} type="number" dataKey="rate" tickFormatter={(rate) => percent(rate)} />
        <ZAxis range={[140, 140]} />
        <Tooltip
          {...TOOLTIP}
          content={({ payload: [item] }) =>
            item && (
              <div className="chart-tip">
                <strong>{item.payload.name}</strong>
                <div>{item.payload.detail}</div>
              </div>
            )
          }
        />
        {points.map(({ shape, ...point }) => (
          <Scatter
            key={point.name}
            data={[
              { cost: point.cost, rate: point.rate, spread: point.spread, name: point.name, detail: point.detail },
            ]}
            fill={shape === 'ring' ? 'var(--surface)' : point.colour}
            stroke={point.colour}
            strokeWidth={2}
            isAnimationActive={false}
          >
            <ErrorBar
              dataKey="spread"
              direction="y"
              stroke={point.colour}
              strokeOpacity={0.45}
              width={5}
              isAnimationActive={false}
            />
          </Scatter>
        ))}
      </ScatterChart>
      <Legend entries={points} />
    </figure>
  );
}
