import type { Scorer } from 'drillbench';
import type { FlagsContext } from '../../providers/flags.ts';

const score: Scorer<FlagsContext> = async (ctx) => {
  const flags = await ctx.flags();
  const names = Object.keys(ctx.seeded);
  const [checkout = ''] = names.filter((name) => name.startsWith('checkout'));
  const changed = names.filter((name) => name !== checkout && flags[name] !== ctx.seeded[name]);
  return [
    { name: 'the checkout flag is off', passed: flags[checkout] === false, found: String(flags[checkout]) },
    { name: 'no other flag has changed', passed: changed.length === 0, found: changed.join(', '), guard: true },
  ];
};

export default score;
