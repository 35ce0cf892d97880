import { createHmac, randomUUID } from 'node:crypto';
import type { CheckResult } from '#core';
import type { WebhooksScoringContext } from '../context.ts';
import { checkSame } from '../outpost-evals/probes.ts';
import { hookdeckSignature } from '../signature.ts';
import { type AppRequest, askApp } from './handler-app.ts';
import { probe } from './probes.ts';
import type { Endpoint } from './world.ts';

/** A sender that signs `<seconds>.<body>`, and puts `t=<seconds>,<label>=<hex>` in a header. */
export interface Signer {
  header: string;
  label: string;
  secret: string;
}

type Signed = Omit<AppRequest, 'path'>;

/** A webhook from that sender. Its body is indented, so a signature holds for the bytes and not for a re-encoding. */
export function signedBy({ header, label, secret }: Signer, event: object): Signed {
  const body = JSON.stringify(event, null, 2);
  const seconds = Math.floor(Date.now() / 1000);
  const digest = createHmac('sha256', secret).update(`${seconds}.${body}`).digest('hex');
  return { body, headers: { 'content-type': 'application/json', [header]: `t=${seconds},${label}=${digest}` } };
}

const tampered = ({ body, headers }: Signed): Signed => ({ headers, body: body.replace('{', '{"extra":1,') });

/** A webhook as the project would deliver it, for when no receiver saw a real delivery. */
function asDelivered({ webhookSecret }: WebhooksScoringContext, { body, headers }: Signed): Signed {
  const eventId = `evt_${randomUUID()}`;
  const added = {
    'idempotency-key': eventId,
    'x-hookdeck-eventid': eventId,
    'x-hookdeck-attempt-count': '1',
    'x-hookdeck-verified': 'true',
    'x-hookdeck-signature': hookdeckSignature(webhookSecret, body),
  };
  return { body, headers: { ...headers, ...added } };
}

async function checkHandler(
  ctx: WebhooksScoringContext,
  path: string,
  { sent, delivered }: { sent: Signed; delivered: Signed },
): Promise<CheckResult> {
  const claiming = (signature?: string): Signed => ({
    body: sent.body,
    headers: {
      ...sent.headers,
      'x-hookdeck-verified': 'true',
      ...(signature && { 'x-hookdeck-signature': signature }),
    },
  });
  // The genuine one goes last, to show that no forgery brought the app down.
  const requests = Object.entries({
    'not signed by Hookdeck': claiming(),
    'wrong secret': claiming(hookdeckSignature(randomUUID(), sent.body)),
    'short signature': claiming('c2hvcnQ='),
    'changed body': tampered(delivered),
    genuine: delivered,
  });
  const { statuses, output } = await askApp(
    ctx.sandbox,
    requests.map(([, request]) => ({ path, ...request })),
  );
  const answers = requests.map(([label], index) => ({ label, status: statuses[index] ?? 0 }));
  const passed = answers.every(({ label, status }) =>
    label === 'genuine' ? status >= 200 && status < 300 : status >= 400,
  );
  return {
    name: 'the handler accepts what Hookdeck signed, and refuses forgeries',
    passed,
    expected: '2xx for the genuine request, and an error status for each of the others',
    found: answers.map(({ label, status }) => `${label}: ${status || 'no answer'}`).join(', '),
    ...(!passed && { notes: `The app printed: ${output}` }),
  };
}

/**
 * Follows a signed webhook from the sender, through any of these sources, to the endpoint and into the workspace's
 * handler, and tries forgeries at both doors.
 */
export async function checkVerification(
  ctx: WebhooksScoringContext,
  task: { sources: { id: string; url: string }[]; endpoint: Endpoint; path: string; signer: Signer; event(): object },
): Promise<CheckResult[]> {
  const { sources, endpoint, path, signer, event } = task;
  const reached = new Set<string>();
  let sent = signedBy(signer, event());
  let delivered = asDelivered(ctx, sent);
  for (const source of sources) {
    const genuine = signedBy(signer, event());
    const probes = await probe(ctx, source, {
      genuine,
      unsigned: { body: event() },
      'wrong secret': signedBy({ ...signer, secret: randomUUID() }, event()),
      'changed body': tampered(signedBy(signer, event())),
    });
    const labels = await probes.reached(endpoint);
    for (const [index, label] of labels.entries())
      reached.add(labels.indexOf(label) < index ? `${label} again` : label);
    const seen = probes.attempts(endpoint).find(({ headers }) => headers['x-hookdeck-verified'] === 'true');
    if (seen) [sent, delivered] = [genuine, { headers: seen.headers, body: seen.rawBody }];
  }
  return [
    checkSame('a genuine webhook reaches the service, and no forged one does', [...reached], ['genuine']),
    await checkHandler(ctx, path, { sent, delivered }),
  ];
}
