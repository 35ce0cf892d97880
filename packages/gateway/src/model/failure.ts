import { redact } from '#core';
import { objectOf, textOf } from '../json.ts';

const MAX_MESSAGE_CHARS = 500;

/** Why a model call did not succeed. */
export interface Failure {
  /**
   * `transient` is worth another try, `credentials` ends the provider's trials, `agent` is the agent's own doing, such
   * as filling its context, and `rejected` is any other request that the provider would not take.
   */
  kind: 'transient' | 'credentials' | 'agent' | 'rejected';
  status: number;
  message: string;
  /** The provider asked for less load. */
  pressure?: boolean;
  retryAfterMs?: number;
}

const EMPTY_ACCOUNT =
  /insufficient_quota|billing_(error|hard_limit|not_active)|credit balance|usage_limit_reached|API usage limits/i;
const BAD_KEY = /authentication_error|permission_error|invalid_api_key/;
const OVERLOADED = /overloaded|rate_limit|slow_down/i;
const AGENTS_OWN =
  /context[_ ](length|window|size|limit)|prompt is too long|request_too_large|invalid_prompt|content[_ ](policy|filter)/i;

/** Classifies an HTTP error, or with status 200, an error event inside a reply. */
export function failureOf(status: number, error: unknown): Failure {
  const { type, code, message } = objectOf(error);
  const name = textOf(code) ?? textOf(type);
  const said = textOf(message) ?? textOf(error) ?? JSON.stringify(error) ?? '';
  const words = `${textOf(type)} ${name} ${said}`;
  const label = [status === 200 ? 'an error event' : `HTTP ${status}`, name].filter(Boolean).join(', ');
  const failure = { status, message: redact(said ? `${label}: ${said}` : label).slice(0, MAX_MESSAGE_CHARS) };

  if (status >= 401 && status <= 403) return { ...failure, kind: 'credentials' };
  if (status < 500 && (EMPTY_ACCOUNT.test(words) || BAD_KEY.test(words))) return { ...failure, kind: 'credentials' };
  if (status === 429 || status === 503 || status === 529 || (status === 200 && OVERLOADED.test(words))) {
    return { ...failure, kind: 'transient', pressure: true };
  }
  if (status === 413 || AGENTS_OWN.test(words)) return { ...failure, kind: 'agent' };
  const transient =
    status === 200 ? !words.includes('invalid_request') : status >= 500 || status === 408 || status === 409;
  return { ...failure, kind: transient ? 'transient' : 'rejected' };
}

/** The wait that a response asks for: `retry-after-ms`, or `retry-after` in seconds or as a date. */
export function retryAfterMs(headers: Record<string, string | string[] | undefined>): number | undefined {
  const [precise, standard] = [headers['retry-after-ms'], headers['retry-after']].map(String);
  const waits = [Number(precise), Number(standard) * 1000, Date.parse(standard ?? '') - Date.now()];
  const wait = waits.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(0, wait);
}
