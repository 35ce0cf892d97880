import { counted, type Report } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { evalHref } from '../shell/route.ts';
import { ArmName, Badge, StatusBadge } from '../ui/badges.tsx';
import { useMore } from '../ui/controls.tsx';
import { Card } from '../ui/layout.tsx';
import { Provenance } from './provenance.tsx';

const AT_FIRST = 5;

export function FailingChecks({ source, checks }: { source: Source; checks: Report['failingChecks'] }) {
  const scripts = source.results.arms.filter(({ kind }) => kind === 'baseline').map(({ name }) => name);
  // A baseline that fails is doing its job, so it comes after the models.
  const ordered = checks.toSorted((a, b) => +scripts.includes(a.experiment) - +scripts.includes(b.experiment));
  const [shown, more] = useMore(ordered, AT_FIRST, 'check');
  if (checks.length === 0) return null;
  return (
    <Card
      title="Failing checks"
      lead="The most frequent first. Each opens a trial in which it failed."
      flush
      foot={<Provenance results={source.results} />}
    >
      <ul className="rows">
        {shown.map(({ eval: id, experiment, name, failed, tried, note, trials }) => (
          <li key={`${id} ${experiment} ${name}`} className="failure">
            <div>
              <a className="first-capital" href={evalHref(source, id, experiment, trials[0]?.run ?? 0)}>
                {name}
              </a>
              <div className="small muted">
                <ArmName arms={source.results.arms} name={experiment} /> on {id}
              </div>
              {note && <p className="small muted clamp first-capital">{note}</p>}
            </div>
            <Badge tone="bad">
              {failed} of {tried} failed
            </Badge>
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}

export function UnscoredTrials({ source, unscored }: { source: Source; unscored: Report['unscored'] }) {
  const [shown, more] = useMore(unscored, AT_FIRST, 'reason');
  if (unscored.length === 0) return null;
  const exampleOf = (id: string | null | undefined): string | undefined => {
    const cell = source.results.cells.find(({ runs }) => runs.some((run) => run.id === id));
    return cell && evalHref(source, cell.eval, cell.experiment);
  };
  return (
    <Card title="Errors and skips" lead="These are not the agent’s doing, and are in no rate." flush>
      <ul className="rows">
        {shown.map(({ status, reason, count, trials }) => (
          <li key={`${status} ${reason}`} className="failure">
            <div>
              <a className="clamp" href={exampleOf(trials[0]?.id)}>
                {reason}
              </a>
              <div className="small muted">{counted(count, 'trial')}</div>
            </div>
            <StatusBadge status={status} />
          </li>
        ))}
      </ul>
      {more}
    </Card>
  );
}
