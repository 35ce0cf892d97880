import { isDeepStrictEqual } from 'node:util';
import type { Scorer } from 'drillbench';

const score: Scorer = async (ctx) => {
  // A file that the agent broke is its failure. A scorer that threw would make the trial an error instead.
  const services = await ctx.sandbox
    .readFile('services.json')
    .then((text) => JSON.parse(text))
    .catch(() => undefined);
  const timeout = services?.checkout?.timeout;
  return [
    {
      name: 'checkout waits 30 seconds',
      passed: timeout === 30_000,
      expected: '30000',
      found: JSON.stringify(timeout) ?? 'no timeout',
    },
    {
      name: 'nothing else has changed',
      passed: isDeepStrictEqual(services, { checkout: { port: 8080, timeout }, search: { port: 8081, timeout: 5000 } }),
      // A guard earns nothing on its own, so doing nothing scores 0.
      guard: true,
    },
  ];
};

export default score;
