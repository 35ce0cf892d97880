import { ArrowRight } from 'lucide-react';
import { humanise } from '../data/format.ts';
import {
  type Comparison,
  changeInWords,
  counted,
  type Delta,
  intervalInWords,
  metricName,
  percent,
  type Report,
  verdictInWords,
} from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { evalHref } from '../shell/route.ts';
import { ArmName, Badge } from '../ui/badges.tsx';
import { Fold, Table } from '../ui/layout.tsx';

const MOST_MOVED = 10;
const TONES = { helps: 'good', hurts: 'bad', unclear: 'plain' } as const;

function Verdict({ verdict }: Delta) {
  return <Badge tone={TONES[verdict]}>{verdict === 'unclear' ? 'Not distinguishable' : humanise(verdict)}</Badge>;
}

/** A difference and its interval, on a scale from −100 to +100 points. */
function Forest({ delta, interval, verdict }: Delta) {
  const at = (value: number): number => (value + 1) * 50;
  return (
    <div className={`forest ${TONES[verdict]}`} aria-hidden>
      {interval && (
        <span className="span" style={{ left: `${at(interval[0])}%`, right: `${100 - at(interval[1])}%` }} />
      )}
      <span className="dot" style={{ left: `${at(delta)}%` }} />
      <small>worse</small>
      <small>0</small>
      <small>better</small>
    </div>
  );
}

function leftOutInWords({ leftOut: { incomplete, selfInstalled, changed } }: Comparison): string {
  const reasons = [
    incomplete > 0 && `${counted(incomplete, 'run')} with no scored partner`,
    selfInstalled > 0 && `${counted(selfInstalled, 'pair')} whose no-skills side fetched a skill`,
    changed > 0 && `${counted(changed, 'pair')} on different versions of an eval`,
  ].filter(Boolean);
  return reasons.length > 0 ? `Left out: ${reasons.join('; ')}.` : '';
}

function Detail({ source, comparison, deltas }: { source: Source; comparison: Comparison; deltas: Delta[] }) {
  return (
    <div className="stack">
      <Table label={`Differences of ${comparison.experiment}`} className="boxed">
        <thead>
          <tr>
            <th>Metric</th>
            <th>Difference</th>
            <th>Interval</th>
            <th>Verdict</th>
          </tr>
        </thead>
        <tbody>
          {deltas.map((delta) => (
            <tr key={metricName(delta)}>
              <th scope="row" className="first-capital">
                {metricName(delta)}
              </th>
              <td className="nowrap">{changeInWords(delta)}</td>
              <td className="nowrap">{intervalInWords(delta)}</td>
              <td className="first-capital wordy">{verdictInWords(delta)}</td>
            </tr>
          ))}
        </tbody>
      </Table>
      {comparison.moved.length > 0 && (
        <ul className="moved small" aria-label="Evals that moved most">
          {comparison.moved.slice(0, MOST_MOVED).map(({ eval: id, before, after, pairs }) => (
            <li key={id}>
              <span className={after > before ? 'good' : 'bad'}>
                {before}/{pairs} to {after}/{pairs}
              </span>
              <a href={evalHref(source, id, after > before ? comparison.baseline : comparison.experiment)}>{id}</a>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function deltasOf(report: Report, { experiment, baseline }: Comparison): Delta[] {
  return report.deltas.filter((delta) => delta.experiment === experiment && delta.baseline === baseline);
}

function Row({ source, comparison, deltas }: { source: Source; comparison: Comparison; deltas: Delta[] }) {
  const { arms } = source.results;
  const rate = deltas.find(({ metric }) => metric === 'passRate');
  const others = deltas.filter((delta) => delta !== rate);
  return (
    <li>
      <div className="difference">
        <div>
          <strong>
            <ArmName arms={arms} name={comparison.experiment} />
          </strong>
          <div className="small muted">
            against <ArmName arms={arms} name={comparison.baseline} />
          </div>
        </div>
        {rate ? (
          <>
            <div className="before-after">
              <span className="muted">{percent(rate.before)}</span>
              <ArrowRight role="img" aria-label="to" />
              {percent(rate.after)}
            </div>
            <Forest {...rate} />
            <div>
              <strong>{changeInWords(rate)}</strong>
              <div className="small muted">{intervalInWords(rate)}</div>
            </div>
            <Verdict {...rate} />
          </>
        ) : (
          <span className="muted">No paired runs</span>
        )}
      </div>
      {rate && (
        <Fold
          className="quiet"
          summary={
            <span className="small muted">
              {counted(rate.pairs, 'pair')} on {counted(rate.evals, 'eval')}
              {others.map((delta) => (
                <span key={metricName(delta)} className={TONES[delta.verdict]}>
                  {' · '}
                  {metricName(delta)} {changeInWords(delta).split(', ')[0]}
                </span>
              ))}
            </span>
          }
        >
          <Detail source={source} comparison={comparison} deltas={deltas} />
        </Fold>
      )}
      {leftOutInWords(comparison) && <p className="small muted">{leftOutInWords(comparison)}</p>}
    </li>
  );
}

export function Differences({
  source,
  report,
  comparisons,
}: {
  source: Source;
  report: Report;
  comparisons: Comparison[];
}) {
  return (
    <ul className="differences rows">
      {comparisons.map((comparison) => (
        <Row
          key={`${comparison.experiment} ${comparison.baseline}`}
          {...{ source, comparison }}
          deltas={deltasOf(report, comparison)}
        />
      ))}
    </ul>
  );
}
