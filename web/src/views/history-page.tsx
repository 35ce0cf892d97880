import { lazy, Suspense, useMemo } from 'react';
import { fetchJson, useLoad } from '../data/fetch-json.ts';
import { distinct, moment } from '../data/format.ts';
import { type Arm, counted, percent, type Results, rateRange, snapshotIndexSchema } from '../data/reports.ts';
import { fetchSnapshot } from '../data/source.ts';
import { ArmHeads, inColumns } from '../results/heat.tsx';
import { historyOf, type Moment } from '../results/history.ts';
import { href, useQuery } from '../shell/route.ts';
import { Select } from '../ui/controls.tsx';
import { Card, Fold, PageHead, Table } from '../ui/layout.tsx';
import { Empty, Loaded, Notice, Waiting } from '../ui/messages.tsx';

const HistoryChart = lazy(() => import('../charts/history-chart.tsx'));

const SNAPSHOTS_AT_FIRST = 12;
const BREAKS_SHOWN_OPEN = 3;

interface Archive {
  /** Oldest first. */
  snapshots: { file: string; results: Results }[];
  problems: string[];
  total: number;
}

async function fetchArchive(count: number): Promise<Archive> {
  const index = await fetchJson('results/index.json', snapshotIndexSchema);
  const files = index.slice(0, count).map(({ file }) => file);
  const read = await Promise.allSettled(
    files.reverse().map(async (file) => ({ file, results: await fetchSnapshot(file) })),
  );
  return {
    snapshots: read.flatMap((one) => (one.status === 'fulfilled' ? one.value : [])),
    problems: read.flatMap((one) => (one.status === 'rejected' ? one.reason.message : [])),
    total: index.length,
  };
}

function Rows({ entry: { file, results, experiments, breaks }, arms }: { entry: Moment; arms: Arm[] }) {
  const { date, runId } = results.origin;
  return (
    <>
      <tr>
        <th scope="row">
          <a href={href(['snapshots', file.replace(/^runs\/|\.json$/g, '')])}>{moment(date)}</a>
          <div className="small muted">
            {runId ? `run ID ${runId}` : distinct(results.cells.map((cell) => cell.batch)).join(', ')}
          </div>
        </th>
        {arms.map(({ name }) => {
          const arm = experiments.find((candidate) => candidate.name === name);
          return (
            <td key={name}>
              <strong>{percent(arm?.passRate ?? null)}</strong>
              {arm?.interval && <div className="small muted">{rateRange(arm.interval)}</div>}
            </td>
          );
        })}
      </tr>
      {breaks.length > 0 && (
        <tr className="break">
          <td colSpan={arms.length + 1}>
            <Fold
              className="quiet"
              startOpen={breaks.length <= BREAKS_SHOWN_OPEN}
              summary={`Break: ${counted(breaks.length, 'change')} to the evals`}
            >
              <ul>
                {breaks.map((reason) => (
                  <li key={reason}>{reason}</li>
                ))}
              </ul>
            </Fold>
          </td>
        </tr>
      )}
    </>
  );
}

function Past({ archive: { snapshots, problems, total }, count }: { archive: Archive; count: number }) {
  const [query, change] = useQuery();
  const only = query.get('eval');
  const history = useMemo(() => historyOf(snapshots, only), [snapshots, only]);
  const arms = inColumns([
    ...new Map(history.flatMap(({ results }) => results.arms.map((arm) => [arm.name, arm]))).values(),
  ]);
  const evals = distinct([only, ...snapshots.flatMap(({ results }) => results.cells.map((cell) => cell.eval))]).sort();
  const picker = (
    <Select label="Eval" blank="All" value={only} options={evals} onChange={(id) => change({ eval: id })} />
  );
  return (
    <>
      {problems.length > 0 && <Notice tone="warn">Left out: {problems.join(' ')}</Notice>}
      {history.length > 1 && history.some(({ results }) => results.cells.some((cell) => !cell.fingerprints)) && (
        <Notice>Some rows do not record their eval’s version, so a change to it would show no break.</Notice>
      )}
      {history.length === 0 && <Empty title="No snapshot holds these results" />}
      {history.length > 0 && (
        <>
          <Card
            title="Pass rate by snapshot"
            lead="A line breaks where its evals changed, since the two sides do not measure the same thing."
            actions={picker}
          >
            <Suspense fallback={<Waiting />}>
              <HistoryChart history={history} arms={arms} />
            </Suspense>
          </Card>
          <Card title="Snapshots" lead="Newest first, with 95% intervals." flush>
            <Table label="Snapshots" className="matrix">
              <thead>
                <tr>
                  <th>Published</th>
                  <ArmHeads arms={arms} />
                </tr>
              </thead>
              <tbody>
                {history.toReversed().map((entry) => (
                  <Rows key={entry.file} entry={entry} arms={arms} />
                ))}
              </tbody>
            </Table>
          </Card>
        </>
      )}
      {total > count && (
        <button type="button" className="button" onClick={() => change({ count: count * 2 })}>
          Show older snapshots
        </button>
      )}
    </>
  );
}

export function HistoryPage() {
  const [query] = useQuery();
  const count = Math.max(Number(query.get('count')) || 0, SNAPSHOTS_AT_FIRST);
  const state = useLoad(['history', count], () => fetchArchive(count));
  return (
    <>
      <PageHead title="History">
        <p className="lead">Every published snapshot is kept, so a figure can be traced to the run that made it.</p>
      </PageHead>
      <Loaded state={state}>{(archive) => <Past archive={archive} count={count} />}</Loaded>
    </>
  );
}
