import { History } from 'lucide-react';
import { useMemo } from 'react';
import { filterResults, summarise } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { Breakdown } from '../results/breakdown.tsx';
import { FailingChecks } from '../results/failures.tsx';
import { PromptCard } from '../results/prompt-card.tsx';
import { crumbsOf, Provenance } from '../results/provenance.tsx';
import { href } from '../shell/route.ts';
import { Tags } from '../ui/badges.tsx';
import { Card, PageHead } from '../ui/layout.tsx';

export function EvalPage({ source, id }: { source: Source; id: string }) {
  const own = useMemo(() => filterResults(source.results, (cell) => cell.eval === id), [source.results, id]);
  const { evals, failingChecks } = useMemo(() => summarise(own), [own]);
  const [evaluation] = evals;
  if (!evaluation) return null;
  const { stage, provider, product, topic } = evaluation;
  const history = !source.status && (
    <a className="button" href={href(['history'], { eval: id })}>
      <History /> History of this eval
    </a>
  );
  return (
    <>
      <PageHead title={id} crumbs={crumbsOf(source, 'evals')} actions={history}>
        <Tags names={[stage, provider, ...product, ...topic]} />
      </PageHead>
      <PromptCard prompt={own.cells.find((cell) => cell.prompt)?.prompt} />
      <Card title="Results" flush foot={<Provenance results={own} />}>
        <Breakdown source={source} evaluation={evaluation} />
      </Card>
      <FailingChecks source={{ ...source, results: own }} checks={failingChecks} />
    </>
  );
}
