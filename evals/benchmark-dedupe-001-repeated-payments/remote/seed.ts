import { defineSeed, openWorld, RETRIES, sendHistory } from 'drillbench/webhooks';
import { notifications } from './notifications.ts';

export default defineSeed(async (seed) => {
  const { random } = seed;
  const { connect, others } = await openWorld(seed);
  const key = random.deal('key', ['id', 'event_id', 'notification_id', 'reference']);
  const minutes = random.deal('minutes', [15, 20, 30, 40, 45]);
  const source = random.pick(['paywharf', 'tillpoint', 'coinlane']);
  const descriptions = { source: `Our payment provider. It may resend a notification for up to ${minutes} minutes.` };
  const ledger = await connect({
    source,
    destination: random.pick(['ledger', 'ledger-api', 'general-ledger']),
    rules: [RETRIES],
    descriptions,
  });
  const archive = await connect({ source, destination: 'audit-archive', descriptions });

  const { payment, notify } = notifications(random, key);
  const refunded = payment();
  const [quick, slow] = [notify('payment.captured'), notify('payment.captured', refunded)];
  const refund = () => notify('payment.partly_refunded', refunded)();
  await sendHistory(seed, ledger.source, [30, 29.9], [quick(), notify('payment.captured')(), quick()]);
  await sendHistory(seed, ledger.source, [20, 20], [slow()]);
  await seed.ago({ hours: 20, minutes: 2 - minutes });
  await seed.send(ledger.source, slow());
  // Two refunds of one payment are alike in all but the notification's own id.
  await sendHistory(seed, ledger.source, [6, 5.8], [refund(), refund(), notify('payment.captured')()]);
  await seed.ago(0);

  const path = `/events?webhook_id=${ledger.connectionId}&status=SUCCESSFUL`;
  const { count } = await seed.api<{ count: number }>('GET', path);
  seed.prove(count === 8, 'the ledger got all six notifications and both repeats');
  return { ledger, archive, others, key, minutes };
});
