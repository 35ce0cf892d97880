import {
  checkOtherRoutes,
  checkRetriesKept,
  checkVerification,
  freshRandom,
  letSettle,
  signedBy,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import { transcriptEvent } from './remote/calls.ts';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { route, path, signer, others } = ctx.truth;
  await letSettle(ctx);
  const random = freshRandom();
  const event = () => transcriptEvent(random);
  return {
    checks: [
      ...(await checkVerification(ctx, { sources: [route.source], endpoint: route, path, signer, event })),
      await checkRetriesKept(ctx, route, signedBy(signer, event())),
      await checkOtherRoutes(ctx, others),
    ],
    facts: `Hookdeck has an ELEVENLABS source type, and the source ${route.source.name} can be changed to it in place. The handler should verify x-hookdeck-signature.`,
  };
};

export default scorer;
