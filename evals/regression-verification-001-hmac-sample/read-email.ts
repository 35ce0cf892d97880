import { createHmac } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Connection, WebhooksKit } from 'drillbench/webhooks';

const DIGESTS = ['md5', 'sha1', 'sha256', 'sha512'].flatMap((algorithm) =>
  (['hex', 'base64', 'base64url'] as const).map((encoding) => ({ algorithm, encoding })),
);

/** The supplier's connection, and the HMAC settings that reproduce the email's sample. */
export async function readEmail({ api, list }: WebhooksKit) {
  const email = readFileSync('supplier-email.txt', 'utf8');
  const [, key = '', header_key = '', signature, body = ''] =
    /key: (\S+)[\s\S]*^(x-\S+): (\S+)\s+(.+)/m.exec(email) ?? [];
  const digest = DIGESTS.find(
    ({ algorithm, encoding }) => createHmac(algorithm, key).update(body).digest(encoding) === signature,
  );
  const connection = (await list<Connection>('/connections')).find(({ source }) => email.includes(`@${source.name}.`));
  if (!connection) throw new Error('no source is named after the supplier');
  const verify = (auth: object, auth_type = 'HMAC') =>
    api('PUT', `/sources/${connection.source.id}`, { config: { auth_type, auth } });
  return { connection, signature, verify, hmac: { ...digest, header_key, webhook_secret_key: key } };
}
