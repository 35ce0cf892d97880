import { Check, X } from 'lucide-react';
import { type CellSummary, type EvalSummary, percent, type Report, UNKNOWN } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { evalHref } from '../shell/route.ts';
import { useMore } from '../ui/controls.tsx';
import { Table } from '../ui/layout.tsx';
import { ArmHeads, heatOf, inColumns } from './heat.tsx';

const ROWS_AT_FIRST = 50;

export function CellLink({ source, id, cell }: { source: Source; id: string; cell: CellSummary | undefined }) {
  if (!cell) return <span className="muted">{UNKNOWN}</span>;
  const { name, passed, scored, errors, passRate } = cell;
  const unscored = errors > 0 ? 'error' : 'skipped';
  const outcome = scored > 0 ? `${passed}/${scored}` : unscored;
  return (
    <a className={heatOf(passRate)} href={evalHref(source, id, name)} aria-label={`${outcome}: ${name} on ${id}`}>
      {passRate === 1 && <Check />}
      {passRate === 0 && <X />}
      {outcome}
      {scored > 0 && errors > 0 && <small>+{errors} err</small>}
    </a>
  );
}

function Row({ source, evaluation, names }: { source: Source; evaluation: EvalSummary; names: string[] }) {
  const { id, stage, product, topic, experiments } = evaluation;
  return (
    <tr>
      <th scope="row">
        <a href={evalHref(source, id)}>{id}</a>
        <div className="small muted topics">{[stage, ...product, ...topic].filter(Boolean).join(' · ')}</div>
      </th>
      {names.map((name) => (
        <td key={name}>
          <CellLink source={source} id={id} cell={experiments.find((cell) => cell.name === name)} />
        </td>
      ))}
    </tr>
  );
}

export function EvalGrid({ source, report }: { source: Source; report: Report }) {
  const arms = inColumns(report.experiments);
  const [evals, more] = useMore(report.evals, ROWS_AT_FIRST, 'eval');
  return (
    <>
      <Table label="Evals by experiments" className="matrix">
        <thead>
          <tr>
            <th>Eval</th>
            <ArmHeads arms={arms} />
          </tr>
        </thead>
        <tbody>
          {evals.map((evaluation) => (
            <Row key={evaluation.id} {...{ source, evaluation }} names={arms.map(({ name }) => name)} />
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Pass rate</th>
            {arms.map(({ name, passRate }) => (
              <td key={name}>{percent(passRate)}</td>
            ))}
          </tr>
        </tfoot>
      </Table>
      {more}
    </>
  );
}
