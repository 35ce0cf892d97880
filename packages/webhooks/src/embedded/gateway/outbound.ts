import { z } from 'zod';
import { MOCK_URL } from '../../addresses.ts';
import { hookdeckSignature } from '../../signature.ts';
import { parseInput } from '../http/errors.ts';
import { type Hub, readPayload } from '../hub.ts';
import type { EventRow, Trigger } from '../model/history.ts';
import type { ConnectionRow, Destination, DestinationConfig } from '../model/resources.ts';
import type { Outbound } from '../receivers.ts';
import { retryDelayMs } from './retry-policy.ts';

const text = z.string().min(1).max(4096);

const authSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('HOOKDECK_SIGNATURE') }),
  z.object({ type: z.literal('CUSTOM_SIGNATURE'), key: text, signing_secret: text.optional() }),
  z.object({ type: z.literal('BASIC_AUTH'), username: text, password: z.string().max(4096) }),
  z.object({ type: z.literal('API_KEY'), key: text, api_key: text, to: z.enum(['header', 'query']).optional() }),
  z.object({ type: z.literal('BEARER_TOKEN'), token: text }),
]);

/** A destination's credentials, checked. */
export function destinationAuth(config: DestinationConfig): z.infer<typeof authSchema> {
  return parseInput(authSchema, { ...config.auth, type: config.auth_type ?? 'HOOKDECK_SIGNATURE' }, 'config.auth');
}

function credentials(hub: Hub, config: DestinationConfig, body: string): { headers?: object; query?: string } {
  const auth = destinationAuth(config);
  switch (auth.type) {
    case 'HOOKDECK_SIGNATURE':
      return { headers: { 'x-hookdeck-signature': hookdeckSignature(hub.store.webhookSecret, body) } };
    case 'CUSTOM_SIGNATURE': {
      const signature = hookdeckSignature(auth.signing_secret ?? hub.store.webhookSecret, body);
      return { headers: { [auth.key.toLowerCase()]: signature } };
    }
    case 'BASIC_AUTH':
      return {
        headers: { authorization: `Basic ${Buffer.from(`${auth.username}:${auth.password}`).toString('base64')}` },
      };
    case 'BEARER_TOKEN':
      return { headers: { authorization: `Bearer ${auth.token}` } };
    case 'API_KEY':
      if (auth.to === 'query') return { query: new URLSearchParams({ [auth.key]: auth.api_key }).toString() };
      return { headers: { [auth.key.toLowerCase()]: auth.api_key } };
  }
}

function urlOf({ type, name, config }: Destination, path: string, queries: (string | undefined)[]): string {
  const cliUrl = `cli://${name}/${(config.path ?? '').replace(/^\//, '')}`;
  const url = new URL(type === 'CLI' ? cliUrl : (config.url ?? MOCK_URL));
  if (!config.path_forwarding_disabled && path.replace(/^\//, '') !== '') {
    url.pathname = `${url.pathname.replace(/\/$/, '')}/${path.replace(/^\//, '')}`;
  }
  url.search = [url.search.slice(1), ...queries].filter(Boolean).join('&');
  return url.href;
}

/** The signed request that delivers an event. */
export function outboundOf(
  hub: Hub,
  event: EventRow,
  { connection, destination, trigger }: { connection: ConnectionRow; destination: Destination; trigger: Trigger },
): Outbound {
  const { message } = event;
  const added = credentials(hub, destination.config, readPayload(hub, message.payload));
  const rule = connection.rules.find((each) => each.type === 'retry');
  const retryMs = retryDelayMs(rule, event.retries, { status: null, headers: {} });
  return {
    url: urlOf(destination, message.path, [message.query, added.query]),
    method: destination.config.http_method ?? message.method,
    payload: message.payload,
    eventId: event.id,
    requestId: event.request_id,
    connectionId: connection.id,
    destinationId: destination.id,
    headers: {
      ...message.headers,
      'idempotency-key': event.id,
      'x-hookdeck-eventid': event.id,
      'x-hookdeck-requestid': event.request_id,
      'x-hookdeck-source-name': hub.store.sources.get(event.source_id)?.name ?? '',
      'x-hookdeck-connection-name': connection.name ?? '',
      'x-hookdeck-destination-name': destination.name,
      'x-hookdeck-attempt-count': String(event.attempts + 1),
      'x-hookdeck-attempt-trigger': trigger,
      'x-hookdeck-will-retry-after': retryMs === undefined ? '' : String(Math.round(retryMs / 1000)),
      'x-hookdeck-event-url': `${hub.origin}/events/${event.id}`,
      'x-hookdeck-verified': String(hub.store.requests.get(event.request_id)?.verified === true),
      'x-hookdeck-original-ip': '192.0.2.1',
      ...added.headers,
    },
  };
}
