import { checkFigure, mentions } from 'drillbench/findings';
import { checkRecords, checkUnchanged, diagnosis, type TruthOf, type WebhooksScorer } from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { crm, field, known, value, missing, records, settings } = ctx.truth;
  const { finding, check } = diagnosis(ctx.findings);
  const { cause = 'configuration', operation, error, summary, segment } = finding ?? {};
  const blame = [operation, error, summary].join(' ').trim();
  const shared = segment && Object.values(segment).flat().join(', ');
  return {
    checks: [
      check,
      {
        name: 'the finding blames the filter',
        passed: /filter/i.test(blame) && ['configuration', 'traffic_change', 'other'].includes(cause),
        expected: 'a filter, as a matter of configuration',
        found: finding ? `${cause}: ${blame}` : 'nothing',
      },
      {
        name: 'it says what the missing customers have in common',
        passed: shared
          ? mentions(shared, value) && !known.some((each) => mentions(shared, each))
          : mentions(summary, value),
        weight: 2,
        expected: `${field} is ${value}`,
        found: shared || summary || 'nothing',
      },
      checkFigure('it counts them, leaving out the test accounts', finding?.size?.affected, missing, {}),
      checkRecords(finding, records),
      await checkUnchanged(ctx, settings),
    ],
    facts: `The filter on ${crm.name} allows account.${field} to be ${known.join(' or ')}, so it dropped ${missing} real sign-ups with ${value}. It also drops test accounts, on purpose.`,
  };
};

export default scorer;
