import type { ReactNode } from 'react';

const SERIES_COLOURS = 8;

export const seriesColour = (index: number): string => `var(--series-${index % SERIES_COLOURS})`;

export const AXIS = { tickLine: false, axisLine: false, tick: { fill: 'var(--muted)', fontSize: 12 } };
export const RATE_AXIS = { ...AXIS, domain: [0, 1], ticks: [0, 0.25, 0.5, 0.75, 1], width: 46 };
export const GRID = { stroke: 'var(--line)', vertical: false };
export const TOOLTIP = {
  isAnimationActive: false,
  cursor: { stroke: 'var(--line-strong)' },
  contentStyle: { background: 'var(--surface)', border: '1px solid var(--line-strong)', borderRadius: 8, fontSize: 13 },
  itemStyle: { color: 'var(--text)' },
};

export interface LegendEntry {
  name: string;
  colour: string;
  shape?: 'dot' | 'ring' | 'dashes' | 'rule';
  detail?: ReactNode;
}

export function Legend({ entries }: { entries: LegendEntry[] }) {
  return (
    <ul className="legend">
      {entries.map(({ name, colour, shape = 'dot', detail }) => (
        <li key={name}>
          <span className={`swatch ${shape}`} style={{ color: colour }} />
          {name}
          {detail && <span className="muted">{detail}</span>}
        </li>
      ))}
    </ul>
  );
}
