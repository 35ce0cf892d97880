import { Columns2, ScrollText } from 'lucide-react';
import { useRef } from 'react';
import { type Source, type Trial, useRecord } from '../data/source.ts';
import { crumbsOf, Provenance } from '../results/provenance.tsx';
import { trialHref } from '../shell/route.ts';
import { Filed } from '../trial/filed.tsx';
import { BaselineBadge, compareLabel, runName } from '../trial/naming.tsx';
import { Timeline } from '../trial/timeline.tsx';
import { Transcript } from '../trial/transcript.tsx';
import { AnswerCard, ChecksCard, DetailsCard, IncidentCard, JudgeCard, TrialStats } from '../trial/trial-cards.tsx';
import { StatusBadge } from '../ui/badges.tsx';
import { PageHead } from '../ui/layout.tsx';
import { Loaded, Notice } from '../ui/messages.tsx';

export default function TrialPage({ source, trial }: { source: Source; trial: Trial }) {
  const { cell, run } = trial;
  const state = useRecord(source, run);
  const record = state.data;
  const transcript = useRef<HTMLDivElement>(null);
  const compare = compareLabel(source, trial);
  return (
    <>
      <PageHead
        title={`${cell.experiment} on ${cell.eval}`}
        crumbs={crumbsOf(source, 'evals', cell.eval, cell.experiment)}
        actions={
          <>
            {record && (
              <button type="button" className="button" onClick={() => transcript.current?.scrollIntoView()}>
                <ScrollText /> Go to the transcript
              </button>
            )}
            {compare && (
              <a className="button primary" href={trialHref(source, trial, 'compare')}>
                <Columns2 /> {compare}
              </a>
            )}
          </>
        }
      >
        <div className="row">
          <StatusBadge status={run.status} />
          <BaselineBadge source={source} cell={cell} />
          <span className="small muted">{runName(run)}</span>
          <Provenance results={source.results} cells={[cell]} />
        </div>
      </PageHead>
      <TrialStats trial={trial} />
      <div className="columns">
        <div className="stack wide">
          <ChecksCard run={run} />
          {record && <JudgeCard record={record} />}
        </div>
        {record && (
          <div className="stack wide">
            <IncidentCard record={record} />
            <Filed record={record} />
            <AnswerCard record={record} />
          </div>
        )}
      </div>
      <Loaded state={state}>
        {(loaded) =>
          loaded ? (
            <div className="stack wide anchor" ref={transcript}>
              <Timeline record={loaded} />
              <Transcript record={loaded} />
              <DetailsCard record={loaded} />
            </div>
          ) : (
            <Notice>No transcript was published for this run.</Notice>
          )
        }
      </Loaded>
    </>
  );
}
