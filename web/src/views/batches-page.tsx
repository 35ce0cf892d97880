import type { BatchListing } from '../../../packages/cli/src/web/protocol.ts';
import { fetchJson, useLoad } from '../data/fetch-json.ts';
import { moment } from '../data/format.ts';
import { counted } from '../data/reports.ts';
import { commandFor } from '../data/settings.ts';
import { POLL_MS } from '../data/source.ts';
import { href } from '../shell/route.ts';
import { Badge, BatchBadge, Tags } from '../ui/badges.tsx';
import { useMore } from '../ui/controls.tsx';
import { PageHead } from '../ui/layout.tsx';
import { Command, Empty, Loaded } from '../ui/messages.tsx';

const AT_FIRST = 30;

function Row({ batch }: { batch: BatchListing }) {
  if ('problem' in batch) {
    return (
      <li className="failure">
        <div>
          <strong>{batch.id}</strong>
          <p className="small muted">{batch.problem}</p>
        </div>
        <Badge tone="bad">Unreadable</Badge>
      </li>
    );
  }
  return (
    <li className="failure">
      <div className="stack tight">
        <a href={href(['batches', batch.id])}>{batch.id}</a>
        <span className="small muted">
          {moment(batch.createdAt)} · {counted(batch.evals, 'eval')} · {counted(batch.trials, 'trial')}
        </span>
        <Tags names={batch.experiments} />
      </div>
      <BatchBadge state={batch.state} />
    </li>
  );
}

function List({ batches }: { batches: BatchListing[] }) {
  const [shown, more] = useMore(batches, AT_FIRST, 'folder');
  if (batches.length === 0) {
    return (
      <Empty title="No batch has been run yet">
        <p>This needs no key. The batch appears here as it runs.</p>
        <Command>{commandFor('eval --suite benchmark')}</Command>
      </Empty>
    );
  }
  return (
    <div className="card">
      <ul className="rows">
        {shown.map((batch) => (
          <Row key={batch.id} batch={batch} />
        ))}
      </ul>
      {more}
    </div>
  );
}

export function BatchesPage() {
  const state = useLoad(['batches'], () => fetchJson<BatchListing[]>('api/batches'), { refreshInterval: POLL_MS });
  return (
    <>
      <PageHead title="Batches">
        <p className="lead">The runs on this machine, newest first. None of this is published until you export it.</p>
      </PageHead>
      <Loaded state={state}>{(batches) => <List batches={batches} />}</Loaded>
    </>
  );
}
