import { Columns2, ScrollText } from 'lucide-react';
import { type Cell, decimal, dollars, duration } from '../data/reports.ts';
import { recordPath, type Source, type Trial } from '../data/source.ts';
import { PromptCard } from '../results/prompt-card.tsx';
import { crumbsOf, Provenance } from '../results/provenance.tsx';
import { trialHref } from '../shell/route.ts';
import { Checks } from '../trial/checks.tsx';
import { BaselineBadge, compareLabel, runName } from '../trial/naming.tsx';
import { StatusBadge } from '../ui/badges.tsx';
import { useMore } from '../ui/controls.tsx';
import { Card, Fold, PageHead } from '../ui/layout.tsx';

const RUNS_AT_FIRST = 25;

function RunDetail({ source, trial }: { source: Source; trial: Trial }) {
  const compare = compareLabel(source, trial);
  return (
    <div className="stack">
      {trial.run.reason && <p>{trial.run.reason}</p>}
      <Checks checks={trial.run.checks} />
      <div className="row">
        {recordPath(source, trial.run) ? (
          <a className="button primary" href={trialHref(source, trial)}>
            <ScrollText /> Open the transcript
          </a>
        ) : (
          <span className="muted small">No transcript was published for this run.</span>
        )}
        {compare && (
          <a className="button" href={trialHref(source, trial, 'compare')}>
            <Columns2 /> {compare}
          </a>
        )}
      </div>
    </div>
  );
}

export function CellPage({ source, cell }: { source: Source; cell: Cell }) {
  const [runs, more] = useMore(cell.runs, RUNS_AT_FIRST, 'run');
  const telling = runs.find(({ status }) => status === 'failed') ?? runs[0];
  return (
    <>
      <PageHead
        title={cell.experiment}
        crumbs={crumbsOf(source, 'evals', cell.eval)}
        badge={<BaselineBadge source={source} cell={cell} />}
      >
        <p className="lead">on {cell.eval}</p>
      </PageHead>
      <PromptCard prompt={cell.prompt} />
      <Card
        title="Runs"
        lead={cell.bestOf && `Only the best of ${cell.bestOf} attempts was kept.`}
        flush
        foot={<Provenance results={source.results} cells={[cell]} />}
      >
        {runs.map((run) => {
          const figures = [
            run.score !== null && `score ${decimal(run.score)}`,
            run.costUsd !== null && dollars(run.costUsd),
            run.agentMs !== null && duration(run.agentMs),
          ];
          const summary = (
            <>
              <strong>{runName(run)}</strong>
              <StatusBadge status={run.status} />
              <span className="aside small muted">{figures.filter(Boolean).join(' · ')}</span>
            </>
          );
          return (
            <Fold key={run.run} className="banded" startOpen={run === telling} summary={summary}>
              <RunDetail source={source} trial={{ cell, run }} />
            </Fold>
          );
        })}
        {more}
      </Card>
    </>
  );
}
