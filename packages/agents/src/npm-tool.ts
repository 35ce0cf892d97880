import { z } from 'zod';
import { parseWith, type SandboxTool } from '#core';

/** A range would let two runs of one experiment use different programs. */
export const exactVersionSchema = z
  .string()
  .regex(/^\d+\.\d+\.\d+(-[\w.-]+)?$/, 'give an exact version, such as 1.2.3');

const optionsSchema = z.strictObject({
  package: z.string().regex(/^(@[\w.-]+\/)?\w[\w.-]*$/, 'give the name of an npm package, without its version'),
  version: exactVersionSchema,
  /** Each command, with its file's path inside the package. */
  commands: z.record(z.string().regex(/^\w[\w.-]*$/), z.string()),
});

/** An npm package to put in the sandbox, such as an agent's CLI. Its install scripts are not run. */
export function npmTool(options: z.input<typeof optionsSchema>): SandboxTool {
  const { package: name, version, commands } = parseWith(optionsSchema, options, 'npmTool');
  const paths = Object.entries(commands).map(([command, file]) => [command, `${name}/${file}`]);
  return {
    name: `${name.replace('@', '').replace('/', '-')}-${version}`,
    packages: () => [`${name}@${version}`],
    commands: () => Object.fromEntries(paths),
  };
}
