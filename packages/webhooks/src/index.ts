export { MOCK_URL } from './addresses.ts';
export { type ApiClient, ApiError, listAll, unlessMissing } from './client.ts';
export type {
  Clock,
  Receivers,
  WebhooksContext,
  WebhooksKit,
  WebhooksScorer,
  WebhooksScoringContext,
  WebhooksSolution,
} from './context.ts';
export type { Duration } from './duration.ts';
export type { Attempt, GatewayEvent, GatewayRequest, IgnoredEvent } from './embedded/model/history.ts';
export type { Issue, IssueTrigger } from './embedded/model/issues.ts';
export type { OutpostAttempt, OutpostDestination, OutpostEvent, OutpostTenant } from './embedded/model/outpost.ts';
export type { Delivery, Notification, ReceiverScript } from './embedded/model/receiver.ts';
export type { Connection, Destination, Source, Transformation } from './embedded/model/resources.ts';
export type { Rule } from './embedded/model/rules.ts';
export { hookdeckMcpServer } from './hookdeck-cli.ts';
export { FixedProjectSource, type HostedProjectOptions } from './hosted/project-source.ts';
export { hookdeckRuntime } from './hosted/runtime.ts';
export * from './outpost-evals/index.ts';
export { webhooksProvider } from './provider.ts';
export * from './scoring/index.ts';
export { defineSeed, type Seed, type SeedContext, type TruthOf } from './seed/define-seed.ts';
export type { Receipt, Send, Webhook } from './send.ts';
export { type EnforcementProbe, setConnectionRules } from './set-connection-rules.ts';
export { hookdeckSignature } from './signature.ts';
export {
  type WaitOptions,
  WaitTimeoutError,
  waitFor,
  waitForConsistent,
  waitForOrLast,
  waitForSettled,
} from './waits.ts';
