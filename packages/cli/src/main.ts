import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from 'commander';
import { ConfigError, messageOf } from '#core';
import { blameScorer } from './batch/scorer-guard.ts';
import { COMMANDS } from './commands/index.ts';
import { addCommand, parseFlags } from './shell/command.ts';
import { emit, note, redactConsole, useJsonOutput } from './shell/output.ts';
import { loadEnvFiles } from './workspace/load-env-files.ts';
import { PACKAGE_ROOT } from './workspace/package-root.ts';

const EXIT = { runtime: 1, configuration: 2, interrupted: 130 };
/** After an uncaught error, whatever was waiting on the code that threw may wait for ever. */
const WIND_DOWN_MS = 30_000;

// `pnpm eval -- --suite x` passes its `--` on.
const argv = process.argv.slice(2).filter((arg, i) => !(arg === '--' && i < 2));
redactConsole();
if (argv.includes('--json')) useJsonOutput();

const interrupt = new AbortController();
let interruptedAt = 0;
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => {
    // npx and pnpm pass on a Ctrl-C that the terminal has already sent, and that echo is not a second one.
    if (interruptedAt && Date.now() - interruptedAt > 1000) process.exit(EXIT.interrupted);
    interruptedAt ||= Date.now();
    interrupt.abort(new Error('interrupted'));
  });
}
// A closed pipe, as after `| head`, must not end a batch.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => {});
// A promise that a user's scorer forgot to await must not end one either.
process.on('unhandledRejection', (error) => note(`warning: an error was not handled: ${explain(error)}`));
// Nor must a throw from a scorer's timer. Any other may have left a project broken, so the command stops as on Ctrl-C.
let abortCode = EXIT.interrupted;
process.on('uncaughtException', (error) => {
  if (blameScorer(error)) return;
  note(`error: stopping on an error that nothing caught: ${explain(error)}`);
  if (abortCode === EXIT.runtime) return;
  abortCode = EXIT.runtime;
  interrupt.abort(new Error('interrupted'));
  process.exitCode = EXIT.runtime;
  setTimeout(() => process.exit(), WIND_DOWN_MS).unref();
});

function explain(error: unknown): string {
  if (error instanceof Error && 'suppressed' in error) return explain(error.suppressed);
  return argv.includes('--debug') && error instanceof Error ? (error.stack ?? error.message) : messageOf(error);
}

function exitCodeOf(error: unknown): number {
  if (interrupt.signal.aborted) return abortCode;
  if (error instanceof CommanderError && error.exitCode === 0) return 0;
  const isConfiguration = error instanceof ConfigError || error instanceof CommanderError;
  const problems = error instanceof ConfigError ? error.problems : [explain(error)];
  if (!(error instanceof CommanderError)) for (const problem of problems) note(`error: ${problem}`);
  emit({ errors: problems });
  return isConfiguration ? EXIT.configuration : EXIT.runtime;
}

const { version, description } = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8'));
const program = new Command('drillbench').description(description).version(version).exitOverride();
program.addHelpText('after', '\nStart with:\n  drillbench eval --suite benchmark');
let exitCode = 0;
for (const spec of COMMANDS) {
  addCommand(program, spec, async (args, typed) => {
    const calledAs = argv[0] ?? '';
    const flags = parseFlags(spec.flags, typed, calledAs);
    await loadEnvFiles(flags.root);
    exitCode = (await spec.run({ flags, args, calledAs, typed, signal: interrupt.signal })) ?? 0;
  });
}

try {
  await program.parseAsync(argv, { from: 'user' });
} catch (error) {
  exitCode = exitCodeOf(error);
}
// Whatever a user's module left open must not keep the command from ending.
process.exitCode = interrupt.signal.aborted ? abortCode : exitCode;
setInterval(() => process.stdout.writableLength + process.stderr.writableLength === 0 && process.exit(), 100).unref();
