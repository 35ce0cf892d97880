// biome-ignore-all lint/suspicious/noArrayIndexKey: two checks may share a name, and the list never changes
import type { Run } from '../data/reports.ts';
import { Badge, StatusMark } from '../ui/badges.tsx';
import { Facts } from '../ui/layout.tsx';

export function Checks({ checks }: Pick<Run, 'checks'>) {
  if (checks.length === 0) return <p className="muted">No checks were recorded.</p>;
  return (
    <ul className="checks">
      {checks.map(({ name, passed, notRun, required, expected, found, notes, judgeNotes }, i) => {
        const outcome = passed ? 'passed' : 'failed';
        const status = notRun === undefined ? outcome : 'skipped';
        return (
          <li key={i} data-status={status}>
            <StatusMark status={status} />
            <div>
              <p className="first-capital">
                {name} {required === false && <Badge>not required</Badge>}
              </p>
              <Facts
                entries={[
                  ['Expected', expected],
                  ['Found', found],
                  ['Note', notes],
                  ['Judge', judgeNotes],
                  ['Not run', notRun],
                ]}
              />
            </div>
          </li>
        );
      })}
    </ul>
  );
}
