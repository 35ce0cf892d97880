import {
  counted,
  decimal,
  dollars,
  duration,
  type ExperimentSummary,
  type Figures,
  percent,
  type Report,
  rateRange,
} from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { href } from '../shell/route.ts';
import { Table } from '../ui/layout.tsx';
import { whenAndWhere } from './provenance.tsx';

/** Rates are means of fractions, so equal ones can differ in their last digits. */
const SAME_RATE = 1e-9;

const bestFirst = (arms: ExperimentSummary[]): ExperimentSummary[] =>
  arms.toSorted((a, b) => (b.passRate ?? -1) - (a.passRate ?? -1));

export const contenders = (report: Report): ExperimentSummary[] =>
  bestFirst(report.experiments.filter(({ kind }) => kind !== 'baseline'));

/** Equal rates share a rank. An experiment with no scored run has none. */
export function rankOf({ passRate }: Figures, among: readonly Figures[]): number | null {
  return passRate === null ? null : 1 + among.filter((other) => (other.passRate ?? 0) > passRate + SAME_RATE).length;
}

function RateBar({ passRate, interval }: Figures) {
  if (passRate === null || !interval) return null;
  const [low, high] = interval;
  return (
    <div className="rate-bar" aria-hidden>
      <span className="rate-fill" style={{ width: `${passRate * 100}%` }} />
      <span className="whisker" style={{ left: `${low * 100}%`, right: `${(1 - high) * 100}%` }} />
    </div>
  );
}

function setupOf({ kind, description, agent, model, effort, skills, twinOf }: ExperimentSummary): string {
  if (kind === 'baseline') return description ?? '';
  const given = skills.length > 0 ? counted(skills.length, 'skill') : twinOf && 'no skills';
  return [agent, model, effort && `${effort} effort`, given].filter(Boolean).join(' · ');
}

/** Judged and unjudged scores are never averaged, so there may be several. */
function Scores({ scores }: Figures) {
  if (scores.length === 0) return decimal(null);
  return scores.map(({ mean, judge }) => (
    <div key={judge} className="nowrap" title={judge ?? undefined}>
      {decimal(mean)} {judge && <span className="small muted">judged</span>}
    </div>
  ));
}

function Row({ source, arm, rank, ran }: { source: Source; arm: ExperimentSummary; rank: number | null; ran: string }) {
  const unscored = [arm.errors > 0 && counted(arm.errors, 'error'), arm.skipped > 0 && `${arm.skipped} skipped`];
  return (
    <tr>
      <td className="rank">{rank !== null && <span data-first={rank === 1}>{rank}</span>}</td>
      <th scope="row">
        <a href={href([...source.base, 'evals'], { experiment: arm.name })}>{arm.name}</a>
        <div className="small muted">{setupOf(arm)}</div>
        {ran && <div className="small muted">{ran}</div>}
      </th>
      <td className="rate">
        <div>
          <strong>{percent(arm.passRate)}</strong>
          <RateBar {...arm} />
          <span className="small muted">{rateRange(arm.interval)}</span>
        </div>
      </td>
      <td className="number" data-label="Passed">
        {arm.passed}/{arm.scored}
        <div className="small muted">{unscored.filter(Boolean).join(', ')}</div>
      </td>
      <td className="number" data-label="Score">
        <Scores {...arm} />
      </td>
      <td className="number" data-label="Cost">
        {dollars(arm.costPerTrialUsd)}
      </td>
      <td className="number" data-label="Time">
        {duration(arm.agentMs)}
      </td>
    </tr>
  );
}

export function Leaderboard({ source, report }: { source: Source; report: Report }) {
  const ownDates = ({ name }: ExperimentSummary): string =>
    whenAndWhere(source.results.cells.filter((cell) => cell.experiment === name));
  const isMixed = new Set(report.experiments.map(ownDates)).size > 1;
  const ranOf = (arm: ExperimentSummary): string => (isMixed ? ownDates(arm) : '');
  const models = contenders(report);
  const baselines = bestFirst(report.experiments.filter(({ kind }) => kind === 'baseline'));
  return (
    <Table label="Pass rates" className="leaderboard">
      <thead>
        <tr>
          <th className="rank">{models.length > 0 ? '#' : <span className="hidden">Rank</span>}</th>
          <th>Experiment</th>
          <th>Pass rate, with 95% interval</th>
          <th className="number">Passed</th>
          <th className="number">Score</th>
          <th className="number">Cost a trial</th>
          <th className="number">Time a trial</th>
        </tr>
      </thead>
      <tbody className="models">
        {models.map((arm) => (
          <Row key={arm.name} source={source} arm={arm} ran={ranOf(arm)} rank={rankOf(arm, models)} />
        ))}
      </tbody>
      {baselines.length > 0 && (
        <tbody className="baselines">
          <tr className="divider">
            <th colSpan={7} scope="rowgroup">
              Baselines <span className="muted">are scripts, not models, and are not ranked</span>
            </th>
          </tr>
          {baselines.map((arm) => (
            <Row key={arm.name} source={source} arm={arm} ran={ranOf(arm)} rank={null} />
          ))}
        </tbody>
      )}
    </Table>
  );
}
