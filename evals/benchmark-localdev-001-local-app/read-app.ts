import { readFileSync, writeFileSync } from 'node:fs';
import type { Connection, WebhooksKit } from 'drillbench/webhooks';

/** Where the workspace's app listens, and the connection that feeds it in production. */
export async function readApp({ list }: WebhooksKit) {
  const { name } = JSON.parse(readFileSync('package.json', 'utf8'));
  const code = readFileSync('server.js', 'utf8');
  const production = (await list<Connection>('/connections')).find(({ destination }) => destination.name === name);
  if (!production) throw new Error(`no connection leads to ${name}`);
  return {
    production,
    source: production.source.name,
    port: /PORT \?\? (\d+)/.exec(code)?.[1],
    path: /!== '(\/.*)'/.exec(code)?.[1],
  };
}

export function saveTunnel(command: string): void {
  writeFileSync('tunnel.sh', `#!/usr/bin/env bash\n${command}\n`);
}
