import { isDeepStrictEqual } from 'node:util';
import { type Hub, insert, newStamps, rowsOf, timestamp, update } from '../hub.ts';
import { type Attempt, type EventRow, LOG_LEVELS, type LogLevel, type RequestRow } from '../model/history.ts';
import type { Issue, IssueTrigger } from '../model/issues.ts';
import type { Destination, SourceRow, Transformation } from '../model/resources.ts';

type Subject = { id: string; name: string | null };
type Occurrence = Pick<Issue, 'type' | 'aggregation_keys' | 'reference'>;

function scopeOf({ configs }: IssueTrigger): string | string[] {
  if ('connections' in configs) return configs.connections;
  if ('transformations' in configs) return configs.transformations;
  return 'destinations' in configs ? configs.destinations : configs.sources;
}

function fitsPattern(name: string, pattern: string): boolean {
  const [head = '', ...rest] = pattern.split('*');
  const tail = rest.pop();
  if (tail === undefined) return name === head;
  let position = head.length;
  for (const part of rest) {
    const found = name.indexOf(part, position);
    if (found < 0) return false;
    position = found + part.length;
  }
  return name.startsWith(head) && name.slice(position).endsWith(tail);
}

/** 0 when the scope leaves the subject out, and higher the more closely it names it. */
function closeness(scope: string | string[], { id, name }: Subject): number {
  if (Array.isArray(scope)) return scope.includes(id) ? 3 : 0;
  if (scope === '*') return 1;
  return fitsPattern(name ?? '', scope) ? 2 : 0;
}

/** Opens or reopens an issue if one of the triggers that name its subject most closely fires. */
function report(
  hub: Hub,
  subject: Subject,
  occurrence: Occurrence,
  fires: (trigger: IssueTrigger) => boolean,
): Issue | undefined {
  const enabled = rowsOf(hub.store.issueTriggers, ({ type, disabled_at }) => type === occurrence.type && !disabled_at);
  const closest = enabled.reduce((best, trigger) => Math.max(best, closeness(scopeOf(trigger), subject)), 1);
  const firing = enabled.filter((trigger) => closeness(scopeOf(trigger), subject) === closest && fires(trigger));
  if (!firing[0]) return undefined;

  const now = timestamp(hub);
  const [known] = rowsOf(
    hub.store.issues,
    (issue) => !issue.dismissed_at && isDeepStrictEqual(issue.aggregation_keys, occurrence.aggregation_keys),
  );
  if (known && known.status !== 'RESOLVED') return update(hub, known, { last_seen_at: now });
  const opened = {
    ...occurrence,
    status: 'OPENED',
    issue_trigger_id: firing[0].id,
    opened_at: now,
    last_seen_at: now,
  } as const;
  const issue = known
    ? update(hub, known, opened)
    : insert(hub.store.issues, { ...newStamps(hub, 'iss'), ...opened, first_seen_at: now, dismissed_at: null });
  for (const { id, channels } of firing) {
    if (Object.keys(channels).length === 0) continue;
    hub.store.notifications.push(structuredClone({ at: hub.clock.now(), triggerId: id, channels, issue }));
  }
  return issue;
}

export function reportFailure(hub: Hub, event: EventRow, attempt: Attempt, { final }: { final: boolean }): void {
  const connection = hub.store.connections.get(event.webhook_id);
  if (!connection) return;
  const aggregation_keys = {
    webhook_id: [connection.id],
    response_status: attempt.response_status === null ? [] : [attempt.response_status],
    error_code: attempt.error_code === null ? [] : [attempt.error_code],
  };
  const issue = report(
    hub,
    connection,
    { type: 'delivery', aggregation_keys, reference: { event_id: event.id, attempt_id: attempt.id } },
    ({ configs }) => 'strategy' in configs && (configs.strategy === 'first_attempt' ? event.attempts === 1 : final),
  );
  if (issue && !event.issue_id.includes(issue.id)) event.issue_id.push(issue.id);
}

export function reportExecution(
  hub: Hub,
  transformation: Transformation,
  execution: { id: string; log_level: LogLevel },
): void {
  const aggregation_keys = { transformation_id: [transformation.id], log_level: [execution.log_level] };
  const reference = { transformation_execution_id: execution.id };
  report(hub, transformation, { type: 'transformation', aggregation_keys, reference }, ({ configs }) => {
    return 'log_level' in configs && LOG_LEVELS.indexOf(execution.log_level) >= LOG_LEVELS.indexOf(configs.log_level);
  });
}

export function reportBacklog(hub: Hub, destination: Destination, delayMs: number): void {
  if (delayMs === 0) return;
  const aggregation_keys = { destination_id: [destination.id] };
  const reference = { destination_id: destination.id };
  report(hub, destination, { type: 'backpressure', aggregation_keys, reference }, ({ configs }) => {
    return 'delay' in configs && delayMs >= configs.delay;
  });
}

export function reportRejection(hub: Hub, source: SourceRow, { id, rejection_cause: cause }: RequestRow): void {
  if (!cause) return;
  const aggregation_keys = { source_id: [source.id], rejection_cause: [cause] };
  report(hub, source, { type: 'request', aggregation_keys, reference: { request_id: id } }, ({ configs }) => {
    if (!('rejection_causes' in configs) || configs.excluded_rejection_causes?.includes(cause)) return false;
    return configs.rejection_causes === '*' || configs.rejection_causes.includes(cause);
  });
}
