import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { configFlag, modelAccessFlags, outFlag } from './flags.ts';

const flags = {
  tryKeys: flag.on('make one cheap call to each model whose key is set'),
  mcpConfig: flag.list('<file>', 'also check the servers of a standard .mcp.json'),
  gatewayConfig: modelAccessFlags.gatewayConfig,
  baseUrl: modelAccessFlags.baseUrl,
  auth: modelAccessFlags.auth,
  ...configFlag,
  ...outFlag,
};

export type DoctorFlags = FlagValues<typeof flags> & CommonFlags;

export const doctorCommand = defineCommand({
  usage: 'doctor',
  summary: 'Check this machine and this root, and say how to mend what is wrong',
  examples: ['doctor', 'doctor --try-keys --mcp-config .mcp.json'],
  flags,
  run: async (invocation) => (await import('../upkeep/doctor.ts')).doctor(invocation),
});
