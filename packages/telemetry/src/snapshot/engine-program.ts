// The program behind `startEngine`. It runs only our own SQL, so unlike the agents' engine it needs no jail.
import { createRequire } from 'node:module';
import type { Session } from 'chdb';
import type { EngineReply, EngineRequest } from './engine-process.ts';

const [chdbPath = '', home = ''] = process.argv.slice(2);
const chdb: typeof import('chdb') = createRequire(chdbPath)(chdbPath);
const sessions = new Map<number, Session>();

async function answer({ id, lane, sql, format }: EngineRequest): Promise<EngineReply> {
  const peakMemoryMb = (): number => process.resourceUsage().maxRSS / 1024;
  try {
    const session = sessions.get(lane) ?? new chdb.Session(home);
    sessions.set(lane, session);
    return { id, text: (await session.queryAsync(sql, { format })).text(), peakMemoryMb: peakMemoryMb() };
  } catch (error) {
    return { id, error: error instanceof Error ? error.message : String(error), peakMemoryMb: peakMemoryMb() };
  }
}

process.on('message', async (request: EngineRequest) => process.send?.(await answer(request)));
// An ordinary exit would wait for running queries, and nobody is left to want them.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
