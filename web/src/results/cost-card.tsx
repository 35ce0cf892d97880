import { lazy, Suspense } from 'react';
import type { Report } from '../data/reports.ts';
import type { Source } from '../data/source.ts';
import { Card } from '../ui/layout.tsx';
import { Waiting } from '../ui/messages.tsx';
import { contenders } from './leaderboard.tsx';
import { Provenance } from './provenance.tsx';

const CostChart = lazy(() => import('../charts/cost-chart.tsx'));

export function CostCard({ source, report }: { source: Source; report: Report }) {
  const models = contenders(report).filter(({ passRate }) => passRate !== null);
  const priced = models.filter(({ costPerTrialUsd }) => costPerTrialUsd !== null);
  const unpriced = models.filter((arm) => !priced.includes(arm)).map(({ name }) => name);
  if (models.length === 0) return null;
  if (priced.length === 0) {
    return (
      <Card title="Pass rate against cost">
        <p className="muted">These results record no costs, so there is nothing to plot.</p>
      </Card>
    );
  }
  return (
    <Card
      title="Pass rate against cost"
      lead={`Up and to the left is better. Whiskers are 95% intervals.${unpriced.length > 0 ? ` Left out, as its cost is unknown: ${unpriced.join(', ')}.` : ''}`}
      foot={<Provenance results={source.results} />}
    >
      <Suspense fallback={<Waiting />}>
        <CostChart arms={priced} />
      </Suspense>
    </Card>
  );
}
