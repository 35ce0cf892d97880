import type { ReactNode } from 'react';
import { distinct } from '../data/format.ts';
import {
  amount,
  type CellSummary,
  decimal,
  dollars,
  duration,
  type EvalSummary,
  percent,
  rateRange,
  UNKNOWN,
} from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { Table } from '../ui/layout.tsx';
import { CellLink } from './eval-grid.tsx';
import { ArmHeads, Heat, inColumns } from './heat.tsx';

type Line = [label: string, show: (cell: CellSummary) => ReactNode];

const MEASURES: [string, (cell: CellSummary) => string][] = [
  ['95% interval', (cell) => rateRange(cell.interval)],
  ['Cost a trial', (cell) => dollars(cell.costPerTrialUsd)],
  ['Time', (cell) => duration(cell.agentMs)],
  ['Tokens', (cell) => amount(cell.tokens)],
  ['Tool calls', (cell) => amount(cell.toolCalls)],
  ['Tool errors', (cell) => amount(cell.toolErrors)],
  ['Loaded a skill', (cell) => percent(cell.skillLoadRate)],
];

function scoreLines(cells: CellSummary[]): Line[] {
  return [...new Set(cells.flatMap((cell) => cell.scores.map(({ judge }) => judge)))].map((judge) => [
    judge ? `Score, judged by ${judge}` : 'Score',
    (cell) => decimal(cell.scores.find((score) => score.judge === judge)?.mean ?? null),
  ]);
}

function rateLines(cells: CellSummary[], field: 'checks' | 'adoptionChecks'): Line[] {
  return distinct(cells.flatMap((cell) => cell[field].map(({ name }) => name))).map((name) => [
    name,
    (cell) => {
      const check = cell[field].find((candidate) => candidate.name === name);
      return <Heat rate={check?.rate ?? null}>{`${check?.passed}/${check?.tried}`}</Heat>;
    },
  ]);
}

/** Two judges' marks are on different scales, so each has its own lines. */
function criteriaSections(cells: CellSummary[]): [string, Line[]][] {
  const marks = cells.flatMap((cell) => cell.criteria);
  return distinct(marks.map(({ judge }) => judge)).map((judge) => [
    `Judge criteria, by ${judge}`,
    distinct(marks.map((mark) => (mark.judge === judge ? mark.name : null))).map((name) => [
      name,
      (cell) => {
        const mean = cell.criteria.find((mark) => mark.judge === judge && mark.name === name)?.mean ?? null;
        return <Heat rate={mean}>{decimal(mean)}</Heat>;
      },
    ]),
  ]);
}

/** One eval's measures, check pass rates, judge criteria and adoption, with a column for each experiment. */
export function Breakdown({ source, evaluation }: { source: Source; evaluation: EvalSummary }) {
  const cells = evaluation.experiments;
  const columns = inColumns(source.results.arms).flatMap((arm) =>
    cells.filter(({ name }) => name === arm.name).map((cell) => ({ arm, cell })),
  );
  const adoption = rateLines(cells, 'adoptionChecks');
  const sections: [string, Line[]][] = [
    [
      'Outcome',
      [
        ['Runs passed', (cell) => <CellLink key={cell.name} source={source} id={evaluation.id} cell={cell} />],
        ...scoreLines(cells),
        ...MEASURES.filter(([, show]) => cells.some((cell) => show(cell) !== UNKNOWN)),
      ],
    ],
    ['Checks passed', rateLines(cells, 'checks')],
    ...criteriaSections(cells),
    [
      'Adoption, which is not in the score',
      adoption.length > 0 ? [['Overall', (cell) => percent(cell.adoption)], ...adoption] : [],
    ],
  ];
  return (
    <Table label={`Breakdown of ${evaluation.id}`} className="matrix breakdown">
      <thead>
        <tr>
          <th>Measure</th>
          <ArmHeads arms={columns.map(({ arm }) => arm)} />
        </tr>
      </thead>
      {sections
        .filter(([, lines]) => lines.length > 0)
        .map(([title, lines]) => (
          <tbody key={title}>
            <tr className="divider">
              <th colSpan={columns.length + 1} scope="rowgroup">
                {title}
              </th>
            </tr>
            {lines.map(([label, show]) => (
              <tr key={label}>
                <th scope="row" className="first-capital">
                  {label}
                </th>
                {columns.map(({ cell }) => (
                  <td key={cell.name}>{show(cell)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        ))}
    </Table>
  );
}
