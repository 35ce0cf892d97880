import { checkFigure } from 'drillbench/findings';
import {
  checkRecords,
  checkRoute,
  checkSame,
  checkUnchanged,
  diagnosis,
  type TruthOf,
  type WebhooksScorer,
} from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { broken, rivals, status, error, missing, flaky, records, settings } = ctx.truth;
  const { finding, check } = diagnosis(ctx.findings);
  // The error may be given as its code or its message, and then the status is in the summary.
  const statuses = finding?.error?.match(/\b[45]\d\d\b/g) ?? finding?.summary.match(/\b4\d\d\b/g) ?? [];
  return {
    checks: [
      check,
      {
        ...checkRoute('the finding names the destination that is missing orders', finding, {
          end: 'destination',
          route: broken,
          rivals,
        }),
        weight: 2,
      },
      checkSame('it gives the status that the destination answers', [...new Set(statuses)], [status]),
      checkFigure('it counts the missing orders', finding?.size?.affected, missing, {}),
      checkRecords(finding, records),
      await checkUnchanged(ctx, settings),
    ],
    facts: `For about 20 hours ${broken.destination} has answered ${status} ("${error}"), and it is missing ${missing} orders, whose retries have run out. ${flaky} may show a few 503s, which retries mended.`,
  };
};

export default scorer;
