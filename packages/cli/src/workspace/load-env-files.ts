import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { holdsCredential, readText, registerSecret, registerUrlPassword } from '#core';

const SERVICE_VARIABLE = /^(ANTHROPIC|OPENAI|CLAUDE_CODE|CODEX|AI|DD|HOOKDECK|OUTPOST|HDX|CLICKHOUSE)_/;
/** Any other variable may be a CI secret that a user's provider reads. A short one is more likely a setting. */
const MIN_OTHER_SECRET = 16;
/** dotenv takes quadratic time over blank lines. */
const MAX_DOTENV_MIB = 1 / 16;

/** Adds `.env.local`, then `.env`, of the root and of the current folder. A variable that is already set wins. */
export async function loadEnvFiles(root: string): Promise<void> {
  const files = new Set([root, '.'].flatMap((dir) => [resolve(dir, '.env.local'), resolve(dir, '.env')]));
  for (const file of process.env.DRILLBENCH_NO_DOTENV ? [] : [...files].filter((path) => existsSync(path))) {
    const { parse } = await import('dotenv');
    for (const [name, value] of Object.entries(parse(await readText(file, MAX_DOTENV_MIB)))) {
      // A blank line of a copied `.env.example` sets nothing.
      if (value !== '') process.env[name] ??= value;
      if (holdsCredential(name, value)) registerSecret(value);
    }
  }
  for (const [name, value = ''] of Object.entries(process.env)) {
    if (holdsCredential(name, value) && (SERVICE_VARIABLE.test(name) || value.length >= MIN_OTHER_SECRET))
      registerSecret(value);
    registerUrlPassword(value);
  }
}
