import { type Command, Option } from 'commander';
import { z } from 'zod';
import { parseWith } from '#core';
import { type Flag, type FlagValues, flag } from './flag.ts';

const commonFlags = {
  root: flag.textOr('.', '<dir>', 'the folder that holds evals/, experiments/ and skills/'),
  json: flag.on('print one JSON document on stdout, and all else on stderr'),
  debug: flag.on('show stack traces'),
};

export type CommonFlags = FlagValues<typeof commonFlags>;

/** What a command is run with. */
export interface Invocation<Flags> {
  flags: Flags;
  args: (string | undefined)[];
  /** The name it was called by, which may be an alias. */
  calledAs: string;
  /** Only the flags that were typed, not yet checked. */
  typed: Record<string, unknown>;
  /** Aborts on Ctrl-C or SIGTERM. */
  signal: AbortSignal;
}

export interface CommandSpec<Flags extends Record<string, Flag> = Record<string, Flag>> {
  /** With its arguments, such as `query <eval> <sql>`. */
  usage: string;
  aliases?: string[];
  summary: string;
  examples: string[];
  flags: Flags;
  /** Returns the exit code, or nothing for 0. It loads its code with `import()`, so that `--help` stays quick. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most commands have no return statement
  run(invocation: Invocation<FlagValues<Flags> & CommonFlags>): Promise<number | void>;
}

export function defineCommand<Flags extends Record<string, Flag>>(spec: CommandSpec<Flags>): CommandSpec<Flags> {
  return spec;
}

const kebab = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** Checks typed flags, and fills in the defaults of the rest. */
export function parseFlags<Flags extends Record<string, Flag>>(
  flags: Flags,
  typed: Record<string, unknown>,
  where: string,
): FlagValues<Flags> & CommonFlags {
  const entries = Object.entries({ ...flags, ...commonFlags });
  const schema = z.object(Object.fromEntries(entries.map(([name, { schema }]) => [`--${kebab(name)}`, schema])));
  const parsed = parseWith(
    schema,
    Object.fromEntries(entries.map(([name]) => [`--${kebab(name)}`, typed[name]])),
    where,
  );
  return Object.fromEntries(entries.map(([name]) => [name, parsed[`--${kebab(name)}`]])) as FlagValues<Flags> &
    CommonFlags;
}

/** Adds a command to the program. `start` is called with its arguments and the flags that were typed. */
export function addCommand(
  program: Command,
  spec: CommandSpec,
  start: (args: (string | undefined)[], typed: Record<string, unknown>) => Promise<void>,
): void {
  const command = program
    .command(spec.usage)
    .aliases(spec.aliases ?? [])
    .summary(spec.summary)
    .description(spec.summary);
  command.addHelpText('after', `\nExamples:\n${spec.examples.map((example) => `  drillbench ${example}`).join('\n')}`);
  const typed: Record<string, unknown> = {};
  for (const [name, { value, help, repeats, negated, aliases = [] }] of Object.entries<Flag>({
    ...spec.flags,
    ...commonFlags,
  })) {
    // The positive spelling of a negated flag is the default, and is accepted so that scripts may state it.
    if (negated) command.addOption(new Option(`--${kebab(name)}`).hideHelp());
    const also = aliases.length > 0 ? `; also --${aliases.join(', --')}` : '';
    for (const [i, spelling] of [`${negated ? 'no-' : ''}${kebab(name)}`, ...aliases].entries()) {
      command.addOption(new Option(`--${spelling} ${value}`.trim(), help + also).hideHelp(i > 0));
      command.on(`option:${spelling}`, (given?: string | null) => {
        typed[name] = repeats ? [typed[name] ?? [], given].flat() : (given ?? !negated);
      });
    }
  }
  command.action(() => start(command.processedArgs.flat(), typed));
}
