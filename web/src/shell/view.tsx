import { lazy, type ReactNode, Suspense } from 'react';
import { LoadError } from '../data/fetch-json.ts';
import { commandFor, siteSettings } from '../data/settings.ts';
import { cellOf, type Source, useBatch, useSnapshot } from '../data/source.ts';
import { Command, Empty, Loaded, Notice, Problem, Waiting } from '../ui/messages.tsx';
import { BatchPage } from '../views/batch-page.tsx';
import { BatchesPage } from '../views/batches-page.tsx';
import { CellPage } from '../views/cell-page.tsx';
import { EvalPage } from '../views/eval-page.tsx';
import { GridPage } from '../views/grid-page.tsx';
import { HistoryPage } from '../views/history-page.tsx';
import { LeaderboardPage } from '../views/leaderboard-page.tsx';

const MethodPage = lazy(() => import('../views/method-page.tsx'));
const TrialPage = lazy(() => import('../views/trial-page.tsx'));
const ComparePage = lazy(() => import('../views/compare-page.tsx'));

function NotFound({ children }: { children: ReactNode }) {
  return (
    <Problem title="Nothing is at this address">
      {children} <a href="#/">Go to the start</a>
    </Problem>
  );
}

function EvalView({ source, path: [id = '', experiment, number, view] }: { source: Source; path: string[] }) {
  if (!source.results.cells.some((cell) => cell.eval === id))
    return <NotFound>These results have no eval named “{id}”.</NotFound>;
  if (experiment === undefined) return <EvalPage source={source} id={id} />;
  const cell = cellOf(source, id, experiment);
  if (!cell) return <NotFound>“{experiment}” has no run on this eval.</NotFound>;
  if (number === undefined) return <CellPage source={source} cell={cell} />;
  const run = cell.runs.find((candidate) => `${candidate.run}` === number);
  if (!run) return <NotFound>There is no record of run {number}.</NotFound>;
  const Page = view === 'compare' ? ComparePage : TrialPage;
  return <Page source={source} trial={{ cell, run }} />;
}

function SourceView({ source, path: [section, ...rest] }: { source: Source; path: string[] }) {
  if (section === undefined) return source.status ? <BatchPage source={source} /> : <LeaderboardPage source={source} />;
  if (section === 'method') return <MethodPage source={source} />;
  if (section !== 'evals') return <NotFound>There is no view named “{section}”.</NotFound>;
  return rest.length === 0 ? <GridPage source={source} /> : <EvalView source={source} path={rest} />;
}

function SnapshotView({ file, base, path }: { file: string; base: string[]; path: string[] }) {
  const state = useSnapshot(file, base);
  if (base.length === 0 && state.error instanceof LoadError && state.error.isMissing) {
    return (
      <Empty title="No results have been published yet">
        <p>{state.error.message} These commands run the benchmark and publish it:</p>
        <Command>{`${commandFor('eval --suite benchmark')}\n${commandFor('export-results')}`}</Command>
      </Empty>
    );
  }
  return <Loaded state={state}>{(source) => <SourceView source={source} path={path} />}</Loaded>;
}

function BatchView({ id, path }: { id: string; path: string[] }) {
  const state = useBatch(id);
  return (
    <>
      {state.data && state.error && <Notice tone="warn">This view is no longer updating. {state.error.message}</Notice>}
      <Loaded state={state}>{(source) => <SourceView source={source} path={path} />}</Loaded>
    </>
  );
}

function viewOf(path: string[]): ReactNode {
  const { viewer } = siteSettings();
  const [section, id, ...rest] = path;
  if (section === 'batches') {
    if (!viewer) return <NotFound>Batches are shown only by the local viewer.</NotFound>;
    return id ? <BatchView id={id} path={rest} /> : <BatchesPage />;
  }
  if (section === undefined && viewer?.hasSnapshot === false) return <BatchesPage />;
  if (section === 'history') return <HistoryPage />;
  if (section === 'snapshots' && id) return <SnapshotView file={`runs/${id}.json`} base={[section, id]} path={rest} />;
  return <SnapshotView file="latest.json" base={[]} path={path} />;
}

/** The view that a route names. */
export function View({ path }: { path: string[] }) {
  return <Suspense fallback={<Waiting />}>{viewOf(path)}</Suspense>;
}
