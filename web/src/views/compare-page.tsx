import type { ReactNode } from 'react';
import type { TrialRecord } from '../../../packages/core/src/records/trial-record.ts';
import { labelOf } from '../data/reports.ts';
import { cellOf, type Source, type Trial, useRecord } from '../data/source.ts';
import { crumbsOf, Provenance } from '../results/provenance.tsx';
import { trialHref, useQuery } from '../shell/route.ts';
import { Filed } from '../trial/filed.tsx';
import { BaselineBadge, defaultPartner, partnerIn, runName } from '../trial/naming.tsx';
import { Timeline } from '../trial/timeline.tsx';
import { Transcript } from '../trial/transcript.tsx';
import { AnswerCard, ChecksCard, IncidentCard, JudgeCard, TrialStats } from '../trial/trial-cards.tsx';
import { StatusBadge } from '../ui/badges.tsx';
import { Select } from '../ui/controls.tsx';
import { PageHead } from '../ui/layout.tsx';
import { Empty, Loaded, Notice } from '../ui/messages.tsx';

/** Each part has a slot even when it is empty, so that the two sides' rows line up. */
function Side({ source, trial, param }: { source: Source; trial: Trial; param: string }) {
  const { cell, run } = trial;
  const state = useRecord(source, run);
  const slot = (show: (record: TrialRecord) => ReactNode) => <div>{state.data && show(state.data)}</div>;
  return (
    <article className="side" aria-label={`${cell.experiment}, ${runName(run)}`}>
      <div className="side-head stack tight">
        <div className="row">
          <h2>
            <a href={trialHref(source, trial)}>{cell.experiment}</a>
          </h2>
          <StatusBadge status={run.status} />
          <BaselineBadge source={source} cell={cell} />
          <span className="small muted">{runName(run)}</span>
        </div>
        <Provenance results={source.results} cells={[cell]} />
      </div>
      <div>
        <TrialStats trial={trial} />
      </div>
      <div>
        <ChecksCard run={run} />
      </div>
      {slot((record) => (
        <JudgeCard record={record} />
      ))}
      {slot((record) => (
        <IncidentCard record={record} />
      ))}
      {slot((record) => (
        <Filed record={record} />
      ))}
      {slot((record) => (
        <AnswerCard record={record} />
      ))}
      {slot((record) => (
        <Timeline record={record} />
      ))}
      <div>
        <Loaded state={state}>
          {(record) =>
            record ? (
              <Transcript record={record} param={param} />
            ) : (
              <Notice>No transcript was published for this run.</Notice>
            )
          }
        </Loaded>
      </div>
    </article>
  );
}

function chosenPartner(source: Source, trial: Trial, query: URLSearchParams): Trial | undefined {
  const cell = cellOf(source, trial.cell.eval, query.get('with') ?? '');
  if (!cell) return defaultPartner(source, trial);
  const run = cell.runs.find((candidate) => `${candidate.run}` === query.get('run'));
  return run ? { cell, run } : (partnerIn(cell, trial) ?? trial);
}

export default function ComparePage({ source, trial }: { source: Source; trial: Trial }) {
  const [query, change] = useQuery();
  const { eval: id, experiment } = trial.cell;
  const partner = chosenPartner(source, trial, query);
  const arms = source.results.arms.filter(({ name }) => cellOf(source, id, name));
  const pickers = partner && (
    <>
      <Select
        label="Beside"
        value={partner.cell.experiment}
        options={arms.map((arm) => [arm.name, labelOf(arm)])}
        onChange={(name) => change({ with: name, run: null })}
      />
      <Select
        label="Its run"
        value={`${partner.run.run}`}
        options={partner.cell.runs.map((run) => [`${run.run}`, `${runName(run)}: ${run.status}`])}
        onChange={(run) => change({ with: partner.cell.experiment, run })}
      />
    </>
  );
  return (
    <>
      <PageHead title={`Two trials on ${id}`} crumbs={crumbsOf(source, 'evals', id, experiment)} actions={pickers} />
      {partner && partner.run.seed !== trial.run.seed && (
        <Notice tone="warn">These trials had different seeds, so their right answers may differ.</Notice>
      )}
      {partner ? (
        <div className="sides">
          <Side source={source} trial={trial} param="page" />
          <Side key={trialHref(source, partner)} source={source} trial={partner} param="other-page" />
        </div>
      ) : (
        <Empty title="This eval has no other trial to compare with" />
      )}
    </>
  );
}
