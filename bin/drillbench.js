#!/usr/bin/env node
// An older Node must get as far as the message below, so this file imports nothing by name that one would lack.
import { existsSync } from 'node:fs';
import module from 'node:module';
import { pathToFileURL } from 'node:url';

const OLDEST_NODE = 26;
if (Number.parseInt(process.versions.node, 10) < OLDEST_NODE) {
  console.error(
    `error: Node ${process.versions.node} is too old for Drillbench; install Node ${OLDEST_NODE} or later from https://nodejs.org`,
  );
  process.exit(2);
}

module.enableCompileCache();

// A clone compiles whatever has changed since its last command. The installed package has no sources.
const compiler = new URL('../scripts/compile.js', import.meta.url);
const built = existsSync(compiler) ? pathToFileURL(await (await import(compiler.href)).compile()) : '../dist/bundle';
await import(`${built}/main.js`);
