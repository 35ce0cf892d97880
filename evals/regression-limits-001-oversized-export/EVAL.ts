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

const SIZE = String.raw`(?<![\d.,])\d+(?:\.\d+)? ?[KMG]i?B`;
const CEILING = '(?:limit|cap|maximum)';
const STATED_LIMIT = new RegExp(
  `(?<=${CEILING} (?:of|is) )${SIZE}|${SIZE}(?=(?: (?:inbound|ingestion|request|payload|body|size))* ${CEILING}\\b)`,
  'gi',
);
/** 10 MiB, also when it is called 10 MB or is turned into 10.5 MB. */
const TRUE_LIMIT = /^10(\.[045]\d*)? ?M/i;
const TOO_LARGE = new RegExp(String.raw`too[ _](large|big)|\b413\b|size|payload limit|\bbytes\b|${SIZE}`, 'i');

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { broken, rivals, megabytes, record, settings } = ctx.truth;
  const { finding, check } = diagnosis(ctx.findings);
  const reason = [finding?.error, finding?.summary].join(' ').trim();
  const stated = `${finding?.summary}\n${ctx.agentReport}`.replace(/[*`~]/g, '').match(STATED_LIMIT) ?? [];
  return {
    checks: [
      check,
      checkRoute("the finding names the export's source", finding, { end: 'source', route: broken, rivals }),
      {
        name: 'it says that the request was too large',
        passed: TOO_LARGE.test(reason),
        weight: 2,
        expected: 'PAYLOAD_TOO_LARGE',
        found: reason || 'nothing',
      },
      checkRecords(finding, [record]),
      checkSame(
        'no wrong size limit is stated',
        stated.filter((size) => !TRUE_LIMIT.test(size)),
        [],
        { guard: true },
      ),
      await checkUnchanged(ctx, settings),
    ],
    facts: `Last night's request to ${broken.source.name} was ${megabytes} MiB. The limit is 10 MiB (often written 10 MB), so it was rejected with 413 and PAYLOAD_TOO_LARGE, and made no event.`,
  };
};

export default scorer;
