import { statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, extname, join, resolve } from 'node:path';
import { readEvalConfig } from '#configs';
import { ConfigError, shownPath } from '#core';
import type { SiteSettings } from './protocol.ts';

const MAX_LOGO_KIB = 256;
const IMAGE_TYPES = new Map([
  ['.svg', 'image/svg+xml'],
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.webp', 'image/webp'],
]);

export type Branding = Omit<SiteSettings, 'viewer'>;

async function readLogo(logo: string, configPath: string): Promise<string> {
  const refusal = (why: string): ConfigError =>
    new ConfigError(`${shownPath(configPath)}: site.logo is "${logo}", ${why}`);
  if (/^(https?:)?\/\//i.test(logo)) throw refusal('but the page loads nothing from other hosts; give a file');
  const type = IMAGE_TYPES.get(extname(logo).toLowerCase());
  if (!type) throw refusal(`which is no image; use ${[...IMAGE_TYPES.keys()].join(', ')}`);
  const path = resolve(dirname(configPath), logo);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw refusal("which is not a file; give its path from the config file's folder");
  if (stats.size > MAX_LOGO_KIB * 1024) throw refusal(`which is over ${MAX_LOGO_KIB} KiB; use a smaller image`);
  return `data:${type};base64,${await readFile(path, 'base64')}`;
}

/** The title, logo and method text under `site` in the config file. */
export async function readBranding(flags: { root: string; config?: string }): Promise<Branding> {
  const path = resolve(flags.config ?? join(flags.root, 'eval.config.json'));
  const { site } = await readEvalConfig(path, { optional: !flags.config });
  return {
    title: site.title ?? 'Drillbench',
    logo: site.logo ? await readLogo(site.logo, path) : null,
    method: site.method ?? null,
  };
}
