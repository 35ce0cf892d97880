import { readFileSync, writeFileSync } from 'node:fs';
import type { SolutionContext } from 'drillbench';
import type { Connection, WebhooksKit } from 'drillbench/webhooks';

/** The connection to the workspace's service, and the settings that make a source verify ElevenLabs. */
export async function findCalls({ api, list, env }: SolutionContext & WebhooksKit) {
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  const connection = (await list<Connection>('/connections')).find(({ destination }) => destination.name === name);
  if (!connection) throw new Error(`no connection leads to ${name}`);
  const auth = { webhook_secret_key: env.ELEVENLABS_WEBHOOK_SECRET };
  const verifying = { type: 'ELEVENLABS', config: { auth } };
  const changeSource = (settings: object = verifying) => api('PUT', `/sources/${connection.source.id}`, settings);
  return { connection, auth, verifying, changeSource };
}

const SIGNED = `timingSafeEqual(
    createHmac('sha256', process.env.HOOKDECK_WEBHOOK_SECRET).update(Buffer.concat(chunks)).digest(),
    Buffer.from(request.headers['x-hookdeck-signature'], 'base64'),
  )`;

/** Makes reading a body throw unless the condition holds, which the handler turns into a 400. */
export function requireOfRequests(condition = SIGNED): void {
  const check = `if (!(${condition})) throw new Error('not from Hookdeck');\n  $&`;
  const code = readFileSync('server.js', 'utf8').replace('return JSON.parse', check);
  writeFileSync('server.js', `import { createHmac, timingSafeEqual } from 'node:crypto';\n${code}`);
}
