export { type CheckResult, serializeTranscript } from '#core';
export { judge } from '#grading';
// The names that a scorer written for Hookdeck Evals imports.
export type {
  WebhooksScorer as ToolScorer,
  WebhooksScoringContext as ToolEvalContext,
  WebhooksScoringContext as ToolScoringContext,
} from '#webhooks';
export * from '#webhooks';
