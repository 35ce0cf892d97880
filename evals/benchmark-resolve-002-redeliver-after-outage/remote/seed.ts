import {
  defineSeed,
  type GatewayEvent,
  idsAt,
  listAll,
  openWorld,
  type Route,
  type Rule,
  sendHistory,
  times,
} from 'drillbench/webhooks';

const CHANNELS = ['website', 'mobile-app', 'travel-agents', 'call-centre'];
// An automatic retry would mend the outage before the agent starts.
const NO_RETRIES: Rule[] = [{ type: 'retry', strategy: 'linear', interval: 60_000, count: 0 }];

export default defineSeed(async (seed) => {
  const { random, api } = seed;
  const { connect, urlOf, others } = await openWorld(seed);
  const byHand = random.deal('by hand', CHANNELS);
  const owed = random.pick(CHANNELS.filter((name) => name !== byHand));
  const route = (source: string, destination = 'bookings') => connect({ source, destination, rules: NO_RETRIES });
  const [wanted, entered, mailer] = [await route(owed), await route(byHand), await route(owed, 'confirmation-mailer')];

  const book = async ({ source }: Route, hours: [number, number], count: number): Promise<string[]> => {
    const webhooks = times(count, () => ({
      body: { id: `bkg_${random.hex(8)}`, type: 'booking.made', nights: random.int(1, 9) },
    }));
    await sendHistory(seed, source, hours, webhooks);
    return webhooks.map(({ body }) => body.id);
  };
  const service = urlOf('bookings');
  await seed.endpoint(service, { status: 422, body: { error: 'The dates are in the past.' } });
  const stale = await book(wanted, [200, 200], 1);
  await seed.endpoint(service);
  const earlier = [...(await book(wanted, [60, 30], 2)), ...(await book(entered, [28, 20], 1))];
  await seed.endpoint(service, { status: 503 });
  const missed = await book(wanted, [11, 9], random.int(2, 4));
  const typedIn = await book(entered, [9, 8], random.int(2, 3));
  missed.push(...(await book(wanted, [8, 7], 1)));
  await seed.ago({ hours: 6 });
  await seed.endpoint(service);
  earlier.push(...(await book(wanted, [4, 1], 1)));
  await seed.ago(0);
  seed.file(
    'handover.md',
    `# Night shift

- The bookings service was down for about five hours, with a full disk. It is fixed, and new bookings are arriving.
- I typed in all of the missed ${byHand} bookings by hand, since those guests kept ringing. I didn't get to the rest.
- Careful: nothing of ours notices a repeat. A booking that arrives twice takes two rooms, or sends two emails.
- There's also a failed booking from last week in Hookdeck. That was a typo, and the guest has rebooked.
`,
  );

  const failed = await listAll<GatewayEvent>(api, '/events?status=FAILED');
  seed.prove(
    failed.length === [...stale, ...missed, ...typedIn].length,
    'the bookings of the outage have failed for good',
  );
  seed.prove((await idsAt(seed, wanted)).length === earlier.length, 'the service has none of them');
  return {
    wanted,
    entered,
    mailer,
    others,
    missed,
    unwanted: [...typedIn, ...stale],
    earlier,
    mailed: await idsAt(seed, mailer),
  };
});
