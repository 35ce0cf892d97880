#!/usr/bin/env node
import { existsSync } from 'node:fs';

// A clone compiles whatever has changed since its last command. The installed package has no sources.
const compiler = new URL('../scripts/compile.js', import.meta.url);
if (existsSync(compiler)) await (await import(compiler.href)).compile();
await import('../dist/cli/src/main.js');
