import { execFileSync } from 'node:child_process';
import { basename } from 'node:path';
import { ConfigError } from '#core';
import type { ClickHouseServer } from '../options.ts';
import { type Configured, configuredServer, serverAt } from './stacks-from.ts';

const PORT_BASES = { api: 30_100, clickhouse: 30_500 };

export interface AddressHints {
  apiUrl?: string;
  chUrl?: string;
  env: Record<string, string | undefined>;
  /** The folder whose name decides the slot when `HDX_DEV_SLOT` is not set. */
  root: string;
}

function slotOf({ env, root }: AddressHints): number {
  const given = env.HDX_DEV_SLOT;
  if (given && !/^\d\d?$/.test(given)) throw new ConfigError(`HDX_DEV_SLOT is "${given}"; use a number from 0 to 99`);
  return Number(given || execFileSync('cksum', { input: basename(root), encoding: 'utf8' }).split(' ')[0]) % 100;
}

/** The flag, then the variable, then a slot that was asked for, then the config, then the folder's slot. */
export function addressesOf(request: AddressHints, known: Configured): { apiUrl: string; server: ClickHouseServer } {
  const { env } = request;
  const saved = env.HDX_DEV_SLOT ? {} : known;
  const slotUrl = (base: number, slot = slotOf(request)): string => `http://localhost:${base + slot}`;
  const given = request.apiUrl ?? env.HDX_EVAL_API_URL;
  const apiUrl = (given ?? saved.hyperdxApi?.apiUrl ?? slotUrl(PORT_BASES.api)).replace(/\/+$/, '');
  const api = new URL(serverAt(apiUrl, '--api-url').url);
  const chUrl = request.chUrl ?? env.HDX_EVAL_CH_URL;
  if (chUrl) return { apiUrl, server: serverAt(chUrl, '--ch-url') };
  const moved = saved.hyperdxApi !== undefined && saved.hyperdxApi.apiUrl !== apiUrl;
  if (saved.clickhouse && !moved) return { apiUrl, server: configuredServer(saved.clickhouse) };
  const slot = Number(api.port) - PORT_BASES.api;
  return {
    apiUrl,
    server: { url: `http://${api.hostname}:${slot >= 0 && slot < 100 ? PORT_BASES.clickhouse + slot : 8123}` },
  };
}
