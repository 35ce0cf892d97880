import { stringify } from 'csv-stringify/sync';
import { knownSum } from '../statistics/moments.ts';
import { failedChecks, type ListedTrial, printable } from './trial-list.ts';

const COLUMNS: Record<string, (trial: ListedTrial) => string | number | null | undefined> = {
  eval: ({ cell }) => cell.eval,
  experiment: ({ arm }) => arm.name,
  kind: ({ arm }) => arm.kind,
  model: ({ arm }) => arm.model,
  stage: ({ cell }) => cell.stage,
  product: ({ cell }) => cell.product.join('; '),
  topic: ({ cell }) => cell.topic.join('; '),
  run: ({ run }) => run.run,
  seed: ({ run }) => run.seed,
  startedAt: ({ run }) => run.startedAt,
  status: ({ run }) => run.status,
  reason: ({ run }) => run.reason,
  // Two columns, so that averaging one cannot mix the two kinds.
  unjudgedScore: ({ run }) => (run.judge === null ? run.score : null),
  judgedScore: ({ run }) => (run.judge === null ? null : run.score),
  judge: ({ run }) => run.judge,
  adoption: ({ run }) => run.adoption?.score,
  stopReason: ({ run }) => run.stopReason,
  inputTokens: ({ run }) => run.inputTokens,
  outputTokens: ({ run }) => run.outputTokens,
  cachedInputTokens: ({ run }) => run.cachedInputTokens,
  costUsd: ({ run }) => run.costUsd,
  retries: ({ run }) => run.retryCostsUsd.length,
  retryCostUsd: ({ run }) => knownSum(run.retryCostsUsd),
  agentMs: ({ run }) => run.agentMs,
  toolCalls: ({ run }) => run.toolCalls,
  toolErrors: ({ run }) => run.toolErrors,
  skillsLoaded: ({ run }) => run.skillsLoaded.join('; '),
  selfInstalled: ({ run }) => run.selfInstalled.join('; '),
  failedChecks: ({ run }) =>
    failedChecks(run)
      .map(({ name }) => name)
      .join('; '),
  answer: ({ answer }) => answer,
};

/** Some spreadsheets skip white space before they look for a formula, so the library's own escape is not enough. */
const asText = (text: string): string => printable(text).replace(/^(?=\s*[=+\-@＝＋－＠])/, "'");

/** One line per trial. An unknown figure is an empty field. */
export function toCsv(trials: readonly ListedTrial[]): string {
  const rows = trials.map((trial) => Object.values(COLUMNS).map((read) => read(trial)));
  return stringify([Object.keys(COLUMNS), ...rows], { cast: { string: asText }, quoted_match: /[;\t]/ });
}
