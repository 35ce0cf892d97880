import { defineSeed, type GatewayEvent, listAll, openWorld, sendHistory, times } from 'drillbench/webhooks';
import { SECONDS, upload } from './jobs.ts';

export default defineSeed(async (seed) => {
  const { random, api } = seed;
  const { connect, others } = await openWorld(seed);
  const capacity = random.deal('capacity', [2, 3, 4]);
  const name = random.deal('worker', ['transcoder', 'thumbnailer', 'ocr-worker', 'virus-scanner']);
  const waiting = { wait: 'backup' };
  const large = { size: 'large' };
  const worker = await connect({
    source: 'uploads',
    destination: name,
    script: {
      capacity,
      latencyMs: SECONDS.small * 1000,
      cases: [
        { when: { query: waiting, body: large }, latencyMs: (SECONDS.large + SECONDS.copy) * 1000 },
        { when: { body: large }, latencyMs: SECONDS.large * 1000 },
      ],
    },
  });
  const url = new URL(worker.url);
  url.searchParams.set('wait', waiting.wait);
  await api('PUT', `/destinations/${worker.destinationId}`, { config: { url: url.href } });
  const index = await connect({ source: 'uploads', destination: 'search-index', script: { latencyMs: 200 } });
  seed.file(
    'worker/README.md',
    `# ${name}

Takes one upload per \`POST /webhooks\`, and answers when the job is done. That is about ${SECONDS.small} seconds for a small
file and ${SECONDS.large} for a large one.

It has ${capacity} slots and no queue. A request that finds every slot taken gets a 503.

Large results are then copied to backup storage, which takes another ${SECONDS.copy} seconds or so. The copy runs in the
background and takes no slot. With \`?wait=backup\` the request, and its slot, are held until the copy is done too. We
added that to debug the storage move, and nothing depends on it now.
`,
  );

  const batch = () => times(capacity + 4, (place) => upload(random, place % 2 ? 'small' : 'large'));
  await sendHistory(
    seed,
    worker.source,
    [50, 40],
    times(2, () => upload(random, 'small')),
  );
  await sendHistory(seed, worker.source, [26, 26], batch());
  await sendHistory(seed, worker.source, [3, 3], batch());
  await seed.ago(0);

  const events = await listAll<GatewayEvent>(api, `/events?webhook_id=${worker.connectionId}`);
  seed.prove(events.length > 0, 'uploads are routed to the worker');
  if (seed.receivers) {
    seed.prove(
      events.some(({ response_status }) => response_status === 503),
      'a batch overloads the worker',
    );
    seed.prove(
      events.some(({ error_code }) => error_code === 'TIMEOUT'),
      'large jobs time out',
    );
  }
  return { worker, index, others, capacity };
});
