import { ArrowRight } from 'lucide-react';
import { Progress } from 'radix-ui';
import { useMemo } from 'react';
import { counted, labelOf, type Report, type Results, summarise } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { Breakdown } from '../results/breakdown.tsx';
import { CostCard } from '../results/cost-card.tsx';
import { Differences } from '../results/differences.tsx';
import { FailingChecks, UnscoredTrials } from '../results/failures.tsx';
import { Leaderboard } from '../results/leaderboard.tsx';
import { Notes } from '../results/notes.tsx';
import { Provenance } from '../results/provenance.tsx';
import { evalHref, href, useQuery } from '../shell/route.ts';
import { BatchBadge } from '../ui/badges.tsx';
import { Select, useMore } from '../ui/controls.tsx';
import { Card, Fold, PageHead } from '../ui/layout.tsx';

const EVALS_AT_FIRST = 30;

function Recorded({ results: { cells, origin } }: { results: Results }) {
  const done = cells.reduce((sum, cell) => sum + cell.runs.length, 0);
  const planned = done + origin.pending;
  if (origin.pending <= 0) return <p className="lead">{counted(done, 'trial')} recorded</p>;
  return (
    <div className="stack tight">
      <p className="lead" role="status">
        {done} of {counted(planned, 'trial')} recorded
      </p>
      <Progress.Root className="progress" value={done} max={planned} aria-label="Trials recorded">
        <Progress.Indicator style={{ width: `${(100 * done) / planned}%` }} />
      </Progress.Root>
    </div>
  );
}

function ByEval({ source, report }: { source: Source; report: Report }) {
  const [evals, more] = useMore(report.evals, EVALS_AT_FIRST, 'eval');
  const grid = (
    <a className="button" href={evalHref(source)}>
      Results by eval <ArrowRight />
    </a>
  );
  return (
    <Card
      title="Breakdown"
      lead="Each eval’s checks, judge criteria and adoption."
      actions={grid}
      flush
      foot={<Provenance results={source.results} />}
    >
      {evals.map((evaluation, i) => (
        <Fold
          key={evaluation.id}
          className="banded flush"
          startOpen={i === 0}
          summary={
            <>
              <strong>{evaluation.id}</strong>
              <span className="aside small muted">{evaluation.stage}</span>
            </>
          }
        >
          <Breakdown source={source} evaluation={evaluation} />
        </Fold>
      ))}
      {more}
    </Card>
  );
}

export function BatchPage({ source }: { source: Source }) {
  const { results, status } = source;
  const [query, change] = useQuery();
  const baseline = results.arms.find(({ name }) => name === query.get('baseline'))?.name;
  const report = useMemo(() => summarise(results, { baseline }), [results, baseline]);
  const foot = <Provenance results={results} />;
  const picker = (
    <Select
      label="Compare with"
      blank="The default"
      value={baseline ?? null}
      options={results.arms.map((arm) => [arm.name, labelOf(arm)])}
      onChange={(name) => change({ baseline: name })}
    />
  );
  return (
    <>
      <PageHead
        title={results.origin.id}
        crumbs={[['Batches', href(['batches'])]]}
        badge={status && <BatchBadge state={status.state} />}
      >
        <Recorded results={results} />
      </PageHead>
      <Notes report={report} />
      <Card title="Pass rates" flush foot={foot}>
        <Leaderboard source={source} report={report} />
      </Card>
      {report.comparisons.length > 0 && (
        <Card
          title="Verdicts"
          lead="Paired differences. A no-skills twin always faces its own partner."
          actions={picker}
          flush
          foot={foot}
        >
          <Differences source={source} report={report} comparisons={report.comparisons} />
        </Card>
      )}
      {report.evals.length > 0 && <ByEval source={source} report={report} />}
      <FailingChecks source={source} checks={report.failingChecks} />
      <UnscoredTrials source={source} unscored={report.unscored} />
      <CostCard source={source} report={report} />
    </>
  );
}
