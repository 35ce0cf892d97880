import { ArrowRight } from 'lucide-react';
import { useMemo } from 'react';
import { day } from '../data/format.ts';
import { counted, percent, type Report, rateRange, summarise } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { CostCard } from '../results/cost-card.tsx';
import { Differences, deltasOf } from '../results/differences.tsx';
import { FailingChecks, UnscoredTrials } from '../results/failures.tsx';
import { contenders, Leaderboard, rankOf } from '../results/leaderboard.tsx';
import { Notes } from '../results/notes.tsx';
import { Provenance } from '../results/provenance.tsx';
import { evalHref, href } from '../shell/route.ts';
import { Card, PageHead, Stat } from '../ui/layout.tsx';

function skillsAnswer(report: Report): { answer: string; detail: string } {
  const pairs = report.comparisons.filter(({ twins }) => twins);
  const verdicts = pairs.map((pair) => deltasOf(report, pair).find(({ metric }) => metric === 'passRate')?.verdict);
  const [helps = 0, hurts = 0] = ['helps', 'hurts'].map((wanted) => verdicts.filter((is) => is === wanted).length);
  if (pairs.length === 0) return { answer: 'Not measured', detail: 'No experiment ran beside a no-skills twin' };
  const detail = `${counted(pairs.length, 'twin pair')}: ${helps} helped, ${hurts} hurt, ${pairs.length - helps - hurts} not distinguishable`;
  if (helps > 0 && hurts > 0) return { answer: 'It varies', detail };
  if (helps > 0) return { answer: helps === pairs.length ? 'Yes' : 'For some', detail };
  return { answer: hurts > 0 ? 'No' : 'No clear effect', detail };
}

function Answers({ report }: { report: Report }) {
  const models = contenders(report);
  const leaders = models.filter((arm) => rankOf(arm, models) === 1);
  const [best] = leaders;
  const { answer, detail } = skillsAnswer(report);
  const trials = report.experiments.reduce((sum, arm) => sum + arm.trials, 0);
  if (!best) return null;
  return (
    <dl className="stats headline">
      <Stat label="Highest pass rate" value={percent(best.passRate)}>
        {leaders.length > 1
          ? `Shared by ${leaders.map(({ name }) => name).join(', ')}`
          : `${best.name} (${rateRange(best.interval)})`}
      </Stat>
      <Stat label="Do skills help?" value={answer}>
        {detail}
      </Stat>
      <Stat label="Measured on" value={counted(report.evals.length, 'eval')}>
        {counted(trials, 'trial')} of {counted(report.experiments.length, 'experiment')}
      </Stat>
    </dl>
  );
}

export function LeaderboardPage({ source }: { source: Source }) {
  const { results, base } = source;
  const report = useMemo(() => summarise(results), [results]);
  const twins = report.comparisons.filter((comparison) => comparison.twins);
  const foot = <Provenance results={results} />;
  const isLatest = base.length === 0;
  return (
    <>
      <div className="hero">
        <PageHead
          title={isLatest ? 'How well do agents do on live systems?' : `Snapshot of ${day(results.origin.date)}`}
          crumbs={isLatest ? [] : [['History', href(['history'])]]}
        >
          <p className="lead">
            Each agent is given a task in a working project, and is scored on what it leaves behind.{' '}
            <a href={href([...base, 'method'])}>Read the method</a>
          </p>
          {foot}
        </PageHead>
      </div>
      <Answers report={report} />
      <Notes report={report} />
      <Card
        title="Leaderboard"
        lead="Where intervals overlap, the order may be chance."
        actions={
          <a className="button" href={evalHref(source)}>
            Results by eval <ArrowRight />
          </a>
        }
        flush
        foot={foot}
      >
        <Leaderboard source={source} report={report} />
      </Card>
      {twins.length > 0 && (
        <Card
          title="Do skills help?"
          lead="The change in pass rate from the same agent without its skills, on the same tasks."
          flush
          foot={foot}
        >
          <Differences source={source} report={report} comparisons={twins} />
        </Card>
      )}
      <CostCard source={source} report={report} />
      <FailingChecks source={source} checks={report.failingChecks} />
      <UnscoredTrials source={source} unscored={report.unscored} />
    </>
  );
}
