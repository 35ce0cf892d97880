import { connectionsTo, defineSeed, idsAt, openWorld, RETRIES, sendHistory, times } from 'drillbench/webhooks';
import { billingEvent } from './payments.ts';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, urlOf, others } = await openWorld(seed);
  const euros = random.deal('euros', [250, 400, 500, 750, 1200]);
  const inclusive = random.deal('inclusive', [true, false]);
  const downMinutes = random.deal('minutes', [20, 30, 45]);
  const books = await connect({
    source: random.pick(['billing', 'payments']),
    destination: 'bookkeeping',
    rules: [RETRIES],
  });
  const review = { url: await seed.endpoint(urlOf(random.pick(['risk-review', 'refund-desk']))), source: books.source };
  seed.file(
    'risk-request.md',
    `# Refund reviews

Policy says that we review every refund of ${inclusive ? `€${euros} or more` : `more than €${euros}`}. Please post each one, as it comes from
${books.source.name}, to ${review.url}

We deploy most days, and the service answers 503 while we do. That can take up to ${downMinutes} minutes. A refund that comes in
meanwhile still has to reach us, without anyone resending it by hand.
`,
  );

  const history = times(10, (index) =>
    billingEvent(random, index % 2 ? 'refund.issued' : 'payment.received', random.int(900, euros * 200)),
  );
  await sendHistory(seed, books.source, [70, 1], history);
  await seed.ago(0);

  seed.prove((await idsAt(seed, books)).length === history.length, 'payments and refunds are flowing');
  seed.prove((await connectionsTo(seed, review)).length === 0, 'nothing leads to the review service');
  return { books, review, others, euros, inclusive, downMinutes };
});
