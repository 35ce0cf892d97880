import { setTimeout as sleep } from 'node:timers/promises';
import { Agent, EnvHttpProxyAgent, request } from 'undici';
import type { z } from 'zod';
import { messageOf, redact } from '#core';
import { clip } from '../../render/document.ts';
import type { DatadogSettings } from '../settings.ts';

const TIMEOUT_MS = 30_000;
const WAITS_MS = [250, 1000, 3000];
const LONGEST_WAIT_MS = 60_000;

export interface Datadog extends AsyncDisposable {
  /** A call to the experiments API, whose reply must fit `reply`. */
  read<Reply extends z.ZodType>(reply: Reply, method: string, path: string, data?: object): Promise<z.output<Reply>>;
  write(method: string, path: string, data: object): Promise<unknown>;
  sendSpans(spans: object[]): Promise<unknown>;
}

export function connectDatadog({ site, origin, viaAgent, apiKey, appKey }: DatadogSettings): Datadog {
  const dispatcher = origin ? new Agent() : new EnvHttpProxyAgent();

  async function call(subdomain: string, method: string, path: string, body?: object): Promise<string> {
    const url = `${origin ?? `https://${subdomain}.${site}`}${viaAgent ? '/evp_proxy/v2' : ''}${path}`;
    const headers = {
      'content-type': 'application/json',
      'dd-api-key': apiKey,
      ...(subdomain === 'api' ? { 'dd-application-key': appKey } : {}),
      ...(viaAgent ? { 'x-datadog-evp-subdomain': subdomain } : {}),
    };
    const attempt = async (): Promise<{ status: number; text: string; waitMs: number }> => {
      const signal = AbortSignal.timeout(TIMEOUT_MS);
      const reply = await request(url, { method, headers, body: body && JSON.stringify(body), dispatcher, signal });
      return {
        status: reply.statusCode,
        text: await reply.body.text(),
        waitMs: Number(reply.headers['retry-after']) * 1000 || 0,
      };
    };
    for (let tries = 0; ; tries++) {
      const { status, text, waitMs } = await attempt().catch((error) => ({
        status: 0,
        text: messageOf(error),
        waitMs: 0,
      }));
      if (status >= 200 && status < 300) return text;
      const backoff = status === 0 || status === 429 || status >= 500 ? WAITS_MS[tries] : undefined;
      if (backoff === undefined) {
        const hint = status === 401 || status === 403 ? '; check DD_API_KEY, DD_APP_KEY and DD_SITE' : '';
        throw new Error(`${method} ${path} ${status ? `got ${status}` : 'failed'}: ${clip(redact(text), 300)}${hint}`);
      }
      await sleep(Math.min(LONGEST_WAIT_MS, Math.max(backoff, waitMs)));
    }
  }

  const api = (method: string, path: string, data?: object): Promise<string> =>
    call('api', method, `/api/v2/llm-obs/v1${path}`, data && { data });
  return {
    write: api,
    async read(reply, method, path, data) {
      const text = await api(method, path, data);
      try {
        return reply.parse(JSON.parse(text));
      } catch {
        throw new Error(`${method} ${path} got a reply of an unknown shape: ${clip(redact(text), 300)}`);
      }
    },
    sendSpans(spans) {
      const envelope = {
        '_dd.stage': 'raw',
        '_dd.tracer_version': 'drillbench',
        '_dd.scope': 'experiments',
        event_type: 'span',
      };
      return call(
        'llmobs-intake',
        'POST',
        '/api/v2/llmobs',
        spans.map((span) => ({ ...envelope, spans: [span] })),
      );
    },
    [Symbol.asyncDispose]: () => dispatcher.destroy(),
  };
}
