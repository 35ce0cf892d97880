#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';
import { pathToFileURL } from 'node:url';

// Node has this from 22.8.
module.enableCompileCache?.();

// A clone compiles whatever has changed since its last command. The installed package has no sources.
const compiler = new URL('../scripts/compile.js', import.meta.url);
const built = existsSync(compiler) ? pathToFileURL(await (await import(compiler.href)).compile()) : '../dist/bundle';
await import(`${built}/main.js`);
