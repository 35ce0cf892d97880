import {
  CHECKOUT_STEPS,
  casting,
  chatter,
  defineSeed,
  dependencyFailures,
  everydayErrors,
  release,
  shop,
} from 'drillbench/telemetry';

/** A dependency's timeouts seem to explain both the errors and the waits, but most of the waits come from a release elsewhere. */
export default defineSeed((random) => {
  const { world, entries, service, cluster: home } = shop(random, { regions: 2 });
  const checkout = service('checkout-api');
  const first = random.deal('culprit', CHECKOUT_STEPS);
  const cast = casting(random, CHECKOUT_STEPS, first);
  const [failing, slow, shipped, over] = [service(first), service(cast()), service(cast()), service(cast())];

  const start = -random.int(28, 34);
  const gap = random.int(8, 11);
  const [failingFrom, slowFrom] = random.next() < 0.5 ? [start, start + gap] : [start + gap, start];
  const dependency = random.pick(failing.dependencies);
  const blip = random.pick(over.dependencies);
  const timeouts = (struck: typeof blip) => dependencyFailures(struck).filter(({ addMs: [least] }) => least >= 1000);
  const failure = random.pick(timeouts(dependency));
  const bad = release(home, world.services, slow.name, slowFrom);
  const harmless = release(home, world.services, shipped.name, failingFrom - 1);

  return {
    scenario: {
      minutes: 60,
      ...world,
      traffic: [
        { entry: checkout.ref, count: 1800 },
        { entry: entries, perMinute: 4000 },
      ],
      faults: [
        { story: 'failing dependency', on: dependency.ref, from: failingFrom, share: 0.2, ...failure },
        {
          story: 'slow build',
          on: slow.ref,
          where: { 'service.version': bad.version },
          share: 0.35,
          addMs: [900, 2400],
        },
        { story: 'over', on: blip.ref, from: -52, to: -47, share: 0.4, ...random.pick(timeouts(blip)) },
        {
          on: service('payment-service').ref,
          share: 0.04,
          fail: { type: 'CardDeclinedError', message: 'card declined: {pick:insufficient funds|expired}', status: 402 },
        },
        everydayErrors('*', 0.003),
      ],
      logs: [bad.log, harmless.log, chatter(Object.keys(world.services), 5000)],
    },
    truth: {
      culprit: `${failing.name} and ${slow.name}`,
      failing: { service: failing.name, dependency, error: failure.fail.type, onset: failingFrom },
      slow: { service: slow.name, operation: slow.endpoint, version: bad.version, onset: slowFrom },
      shipped: shipped.name,
      harmless: harmless.version,
      over: over.name,
      blip: blip.host,
    },
  };
});
