import { Command } from 'commander';
import { expect, it } from 'vitest';
import { drillbench } from '../../../test/support/drillbench.ts';
import { wordsOf } from '../../../test/support/shown-commands.ts';
import { COMMANDS } from '../src/commands/index.ts';
import { addCommand, parseFlags } from '../src/shell/command.ts';

it.each(COMMANDS.map((spec) => [spec.usage.split(' ')[0], spec]))(
  '%s --help shows examples that it accepts',
  async (name, spec) => {
    const { stdout, exitCode } = await drillbench([name, '--help']);
    expect(exitCode).toBe(0);
    const examples = stdout.split('\nExamples:\n')[1].split('\n').map(wordsOf);
    expect(examples.length).toBeGreaterThan(0);
    for (const [program, ...args] of examples) {
      expect([program, args[0]]).toEqual(['drillbench', name]);
      const parser = new Command().exitOverride();
      addCommand(parser, spec, async (_, typed) => void parseFlags(spec.flags, typed, name));
      await parser.parseAsync(args, { from: 'user' });
    }
  },
);
