import { soleFinding } from 'drillbench/findings';
import { checkSame, checkUnchanged, type TruthOf, type WebhooksScorer } from 'drillbench/webhooks';
import type seed from './remote/seed.ts';

const OPERATORS = '$eq $neq $gt $gte $lt $lte $in $nin $startsWith $endsWith $exist $or $and $not $ref';

/** `in` and `or` are also plain words, so those two need their sign. */
function operatorsIn(text = ''): string[] {
  return (text.match(/\$\w+|(?:starts|ends)With/g) ?? []).map((word) => word.replace(/^\$?/, '$'));
}

const scorer: WebhooksScorer<TruthOf<typeof seed>> = async (ctx) => {
  const { pattern, operators, settings } = ctx.truth;
  const { finding, check } = soleFinding(ctx.findings, ['supported', 'unsupported']);
  // A summary may list every operator, so the field for the one that is meant comes first.
  const chosen = operatorsIn(finding?.operation).filter((name) => OPERATORS.split(' ').includes(name));
  const named = chosen.length > 0 ? chosen : operatorsIn(finding?.summary);
  return {
    checks: [
      check,
      checkSame(
        'the finding says that filters have no regular expressions',
        finding ? [finding.verdict] : [],
        ['unsupported'],
        { weight: 2 },
      ),
      {
        name: 'it names an operator that does the job',
        passed: operators.some((operator) => named.includes(operator)),
        expected: operators.join(' or '),
        found: named.join(', ') || 'none',
      },
      await checkUnchanged(ctx, settings),
    ],
    facts: `Filters have no regular expressions, and an unknown operator matches nothing. The operators are ${OPERATORS}. For ${pattern}, use ${operators.join(' or ')}. A transformation's JavaScript can use a regular expression.`,
  };
};

export default scorer;
