import { createHash } from 'node:crypto';
import { html as markup, raw } from 'hono/html';
import type { SiteSettings } from './protocol.ts';

/** The id of the element that the page reads its settings from. */
export const SETTINGS_ID = 'drillbench-settings';

const MARK = `data:image/svg+xml,${encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="8" fill="#4f46e5"/>' +
    '<path d="M6 17h5l3-8 4 14 3-6h5" fill="none" stroke="#fff" stroke-width="2.6" stroke-linecap="round" stroke-linejoin="round"/></svg>',
)}`;

/** The browser itself then refuses other hosts, and any inline script but the build's own. */
function policyFor(html: string): string {
  const hashes = [...html.matchAll(/<script[^>]*>([^<].*?)<\/script>/gs)].map(
    ([, code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`,
  );
  return [
    "default-src 'self'",
    `script-src 'self' ${hashes.join(' ')}`,
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' data:",
    "object-src 'none'",
  ].join('; ');
}

/** The built page with one site's settings in its head. */
export function dressPage(html: string, settings: SiteSettings, basePath?: string): string {
  const logo = settings.logo ?? MARK;
  const json = JSON.stringify({ ...settings, logo }).replaceAll('<', '\\u003c');
  const head = markup`<meta http-equiv="Content-Security-Policy" content="${policyFor(html)}"/>${
    basePath && markup`<base href="${basePath}"/>`
  }<title>${settings.title}</title><link rel="icon" href="${logo}"/><script id="${SETTINGS_ID}" type="application/json">${raw(json)}</script>`;
  return html.replace(/<meta charset="utf-8"\/>/i, (charset) => `${charset}${head}`);
}
