import { sendMessage } from 'execa';
import { messageOf } from '#core';
import type { Benchmark } from './row.ts';

// Each file has a process of its own, so that its peak memory is its own and it leaves no garbage to the next.
const [path = '', mode] = process.argv.slice(2);
try {
  const benchmark: Benchmark = (await import(path)).default;
  await sendMessage(await benchmark({ quick: mode === 'quick' }));
} catch (error) {
  await sendMessage(messageOf(error));
}
process.exit();
