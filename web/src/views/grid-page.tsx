import { useMemo } from 'react';
import { distinct, humanise } from '../data/format.ts';
import { type Cell, counted, filterResults, type Results, summarise } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { EvalGrid } from '../results/eval-grid.tsx';
import { crumbsOf, Provenance } from '../results/provenance.tsx';
import { evalHref, useQuery } from '../shell/route.ts';
import { Select } from '../ui/controls.tsx';
import { Card, PageHead } from '../ui/layout.tsx';
import { Empty } from '../ui/messages.tsx';

const FILTERS: [name: string, valuesOf: (cell: Cell, results: Results) => (string | null | undefined)[]][] = [
  ['stage', (cell) => [cell.stage]],
  ['product', (cell) => cell.product],
  ['topic', (cell) => cell.topic],
  ['agent', (cell, { arms }) => [arms.find(({ name }) => name === cell.experiment)?.agent]],
  ['experiment', (cell) => [cell.experiment]],
];

export function GridPage({ source }: { source: Source }) {
  const { results } = source;
  const [query, change] = useQuery();
  const { kept, report } = useMemo(() => {
    const chosen = FILTERS.filter(([name]) => query.has(name));
    const kept = filterResults(results, (cell) =>
      chosen.every(([name, valuesOf]) => valuesOf(cell, results).includes(query.get(name))),
    );
    return { kept, report: summarise(kept) };
  }, [results, query]);
  return (
    <>
      <PageHead title="Results by eval" crumbs={crumbsOf(source)} />
      <search className="filters">
        {FILTERS.map(([name, valuesOf]) => (
          <Select
            key={name}
            label={humanise(name)}
            blank="All"
            value={query.get(name)}
            options={distinct([query.get(name), ...results.cells.flatMap((cell) => valuesOf(cell, results))]).sort()}
            onChange={(value) => change({ [name]: value })}
          />
        ))}
        {query.size > 0 && (
          <a className="button" href={evalHref(source)}>
            Clear filters
          </a>
        )}
      </search>
      {kept.cells.length === 0 ? (
        <Empty title="No result matches these filters" />
      ) : (
        <Card
          title={`${counted(report.evals.length, 'eval')} by ${counted(kept.arms.length, 'experiment')}`}
          lead="Runs passed, of runs scored. A cell opens its prompt, checks and transcripts."
          flush
          foot={<Provenance results={kept} />}
        >
          <EvalGrid source={source} report={report} />
        </Card>
      )}
    </>
  );
}
