import { lazy, Suspense } from 'react';
import type { TrialRecord } from '../../../packages/core/src/records/trial-record.ts';
import { humanise, moment } from '../data/format.ts';
import { amount, decimal, dollars, duration, type Run } from '../data/reports.ts';
import type { Trial } from '../data/source.ts';
import { Heat } from '../results/heat.tsx';
import { Code } from '../ui/code.tsx';
import { Card, Facts, Fold, Stat } from '../ui/layout.tsx';
import { Waiting } from '../ui/messages.tsx';
import { Prose } from '../ui/prose.tsx';
import { Checks } from './checks.tsx';

const IncidentChart = lazy(() => import('../charts/incident-chart.tsx'));

export function TrialStats({ trial: { cell, run } }: { trial: Trial }) {
  const given = cell.skillsAvailable.length;
  const fetched = run.selfInstalled.map((name) => `${name} (fetched by itself)`);
  return (
    <dl className="stats">
      <Stat label="Score" value={decimal(run.score)}>
        {run.judge && `judged by ${run.judge}`}
      </Stat>
      <Stat label="Time" value={duration(run.agentMs)}>
        {run.stopReason && humanise(run.stopReason)}
      </Stat>
      <Stat label="Tool calls" value={amount(run.toolCalls)}>
        {run.toolErrors !== null && `${run.toolErrors} failed`}
      </Stat>
      <Stat label="Tokens in" value={amount(run.inputTokens)}>
        {run.inputTokens !== null && `${amount(run.cachedInputTokens)} cached · ${amount(run.outputTokens)} out`}
      </Stat>
      <Stat label="Cost" value={dollars(run.costUsd)} />
      <Stat
        label="Skills loaded"
        value={given > 0 ? `${run.skillsLoaded.length} of ${given}` : run.skillsLoaded.length}
      >
        {[...run.skillsLoaded, ...fetched].join(', ') || (given === 0 && 'None was given')}
      </Stat>
    </dl>
  );
}

export function ChecksCard({ run }: { run: Run }) {
  const tried = run.checks.filter(({ notRun }) => notRun === undefined);
  return (
    <Card
      title="Checks"
      lead={run.reason ?? `${tried.filter(({ passed }) => passed).length} of ${tried.length} passed`}
    >
      <Checks checks={run.checks} />
    </Card>
  );
}

export function IncidentCard({ record: { chart } }: { record: TrialRecord }) {
  if (!chart) return null;
  return (
    <Card title="The incident" lead={`${chart.title} (${chart.unit})`}>
      <Suspense fallback={<Waiting />}>
        <IncidentChart chart={chart} />
      </Suspense>
    </Card>
  );
}

export function AnswerCard({ record: { answer } }: { record: TrialRecord }) {
  return (
    <Card title="Final answer">
      {answer ? <Prose text={answer} /> : <p className="muted">The agent gave no answer.</p>}
    </Card>
  );
}

export function JudgeCard({ record: { grade } }: { record: TrialRecord }) {
  if (!grade?.judge) return null;
  const { model, error, criteria } = grade.judge;
  return (
    <Card title="Judge" lead={error ? `${model} failed: ${error}` : `Marked by ${model}, from 0 to 1.`}>
      <ul className="checks">
        {criteria.map(({ name, score, reason }) => (
          <li key={name}>
            <Heat rate={score}>{decimal(score)}</Heat>
            <div>
              <p>{name}</p>
              <p className="small muted">{reason}</p>
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function DetailsCard({ record }: { record: TrialRecord }) {
  const { grade, skills, retries, stderr } = record;
  return (
    <Card title="Details">
      <div className="stack">
        <Facts
          entries={[
            ['Started', moment(record.startedAt)],
            ['Model', [record.model, record.cliVersion && `CLI ${record.cliVersion}`].filter(Boolean).join(', ')],
            ['Sandbox', record.sandbox],
            ['Variant', `seed ${record.seed}, volume ${record.volumeFactor}, now ${moment(record.anchorTime)}`],
            ['Skills given', skills.available.join(', ')],
            ['Adoption', grade?.adoption?.checks.map(({ name, met }) => `${name}: ${met ? 'yes' : 'no'}`).join('\n')],
            [
              'Tool errors',
              grade?.toolErrorPenalty ? `${decimal(grade.toolErrorPenalty)} was taken off the score` : null,
            ],
            ['Retried after', retries.map(({ reason }) => reason).join('\n')],
            ['Exit code', record.exitCode],
            ['Trace', record.trace.traceId],
          ]}
        />
        {stderr && (
          <Fold className="tool" startOpen={record.stopReason === 'crashed'} summary="Standard error">
            <Code text={stderr} />
          </Fold>
        )}
      </div>
    </Card>
  );
}
