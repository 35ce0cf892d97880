import { type CommonFlags, defineCommand } from '../shell/command.ts';
import { type FlagValues, flag } from '../shell/flag.ts';
import { configFlag, dataFlags, modelAccessFlags, sandboxFlags } from './flags.ts';

const flags = {
  queue: flag.text('<url>', 'the Redis server that `eval --queue` was given'),
  once: flag.on('exit after one batch: with 1 if this worker refused it'),
  sandbox: sandboxFlags.sandbox,
  concurrency: sandboxFlags.concurrency,
  gatewayConfig: modelAccessFlags.gatewayConfig,
  baseUrl: modelAccessFlags.baseUrl,
  auth: modelAccessFlags.auth,
  chUrl: dataFlags.chUrl,
  chPort: dataFlags.chPort,
  ...configFlag,
};

export type WorkerFlags = FlagValues<typeof flags> & CommonFlags;

export const workerCommand = defineCommand({
  usage: 'worker',
  summary: "Run the trials that `eval --queue` offers, with this machine's files and keys",
  examples: [
    'worker --queue redis://queue.example.com:6379',
    'worker --queue redis://localhost --concurrency 8 --once',
  ],
  flags,
  run: async (invocation) => (await import('../queue/run-worker.ts')).runWorker(invocation),
});
