import {
  checkOtherRoutes,
  checkSame,
  idsAt,
  letSettle,
  type TruthOf,
  type WebhooksScorer,
  waitForOrLast,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { wanted, entered, mailer, others, missed, unwanted, earlier, mailed } = ctx.truth;
  await letSettle(ctx);
  // On a hosted project a bulk retry runs in the background.
  const booked = await waitForOrLast(
    () => idsAt(ctx, wanted),
    (ids) => missed.every((id) => ids.includes(id)),
  );
  const among = (ids: string[], which: string[]): string[] => ids.filter((id) => which.includes(id));
  const again = [...among(booked, earlier), ...among(await idsAt(ctx, mailer), mailed)];
  return {
    checks: [
      checkSame('each booking that was still missing has arrived once', among(booked, missed), missed, { weight: 2 }),
      checkSame('bookings that were dealt with by hand were not sent', among(booked, unwanted), [], {
        guard: true,
        weight: 2,
      }),
      checkSame('nothing that had arrived was sent again', again, [...earlier, ...mailed], { guard: true }),
      await checkOtherRoutes(ctx, [wanted, entered, mailer, ...others]),
    ],
    facts: `${missed.length} bookings from ${wanted.source.name} were owed. Those from ${entered.source.name} were typed in by hand, and one older failure was a typo.`,
  };
};

export default scorer;
