import { defineCommand } from '../shell/command.ts';
import { flag } from '../shell/flag.ts';
import { configFlag, dataFlags } from './flags.ts';

const load = () => import('../telemetry/telemetry-data.ts');

export const seedCommand = defineCommand({
  usage: 'seed <eval>',
  summary: "Build an eval's telemetry",
  examples: ['seed error-root-cause', 'seed latency-spike --seed 7 --volume-factor 1 --reseed'],
  flags: dataFlags,
  run: async (invocation) => (await load()).seedTelemetry(invocation),
});

export const dropCommand = defineCommand({
  usage: 'drop <eval>',
  summary: "Remove an eval's telemetry, for every seed and volume",
  examples: ['drop error-root-cause'],
  flags: dataFlags,
  run: async (invocation) => (await load()).dropTelemetry(invocation),
});

export const queryCommand = defineCommand({
  usage: 'query <eval> <sql>',
  summary: "Run SQL on an eval's telemetry, as an agent could",
  examples: ['query error-root-cause "SELECT ServiceName, count() FROM otel_traces GROUP BY 1"'],
  flags: dataFlags,
  run: async (invocation) => (await load()).queryTelemetry(invocation),
});

export const setupFlags = {
  apiUrl: flag.text('<url>', "HyperDX's API (default: from HDX_DEV_SLOT)"),
  chUrl: flag.text('<url>', 'the ClickHouse behind it (default: the same slot)'),
  name: flag.textOr('hyperdx', '<name>', 'its name for --mcp; give a second stack another'),
  check: flag.on('test the configured stacks, and change nothing'),
  resetSources: flag.on('make our sources again'),
  ...configFlag,
};

export const setupHyperdxCommand = defineCommand({
  usage: 'setup-hyperdx',
  summary: 'Make a real HyperDX ready for trials, and add it to the config',
  examples: [
    'setup-hyperdx',
    'setup-hyperdx --api-url http://localhost:30199 --name candidate',
    'setup-hyperdx --check',
  ],
  flags: setupFlags,
  run: async (invocation) => (await import('../telemetry/set-up-stack.ts')).setUpStack(invocation),
});
