#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A clone runs its TypeScript sources, and the installed package their compiled copies.
const source = new URL('../packages/cli/src/main.ts', import.meta.url);
if (existsSync(source)) {
  (await import('tsx/esm/api')).register({ tsconfig: false });
  await import(source.href);
} else {
  await import('../dist/cli/src/main.js');
}
