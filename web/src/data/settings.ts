import type { SiteSettings } from '../../../packages/cli/src/web/protocol.ts';

const PLAIN: SiteSettings = { title: 'Drillbench', logo: null, method: null, viewer: null };

let settings: SiteSettings | undefined;

/** What `drillbench web` wrote into the page. */
export function siteSettings(): SiteSettings {
  const text = document.getElementById('drillbench-settings')?.textContent;
  settings ??= text ? JSON.parse(text) : undefined;
  return settings ?? PLAIN;
}

export const commandFor = (args: string): string => `${siteSettings().viewer?.command ?? 'pnpm drillbench'} ${args}`;
