import { type Batch, createRandom, type TranscriptPart } from '#core';
import { writeBatch } from '../packages/reports/test/make-batch.ts';

const ARMS = ['a', 'a-no-skills', 'b', 'b-no-skills'];

const stepsOf = (length: number): TranscriptPart[] =>
  Array.from({ length }, (_, i) => ({
    type: 'tool_call',
    name: 'mcp__sql__query',
    input: { sql: `SELECT ${i}` },
    output: '{"service":"cart"},'.repeat(40),
  }));

/** A batch of four arms that no agent ran. Each record has 6 checks and 10 tool results, or `steps` on the first eval's first run. */
export function writeMadeUpBatch(
  out: string,
  { id, evals, trials, steps = 10 }: { id: string; evals: number; trials: number; steps?: number },
): Promise<Batch> {
  const random = createRandom(trials, id);
  const [short, long] = [stepsOf(10), stepsOf(steps)];
  return writeBatch(out, {
    id,
    evals,
    arms: ARMS,
    runs: trials / evals / ARMS.length,
    trial(key) {
      const checks = Array.from({ length: 6 }, (_, i) => ({
        name: `check ${i} holds`,
        passed: random.next() < 0.9,
        expected: 'cart',
        found: 'search',
      }));
      const transcript = key.eval === 'eval-0' && key.run === 0 ? long : short;
      return { status: checks.every(({ passed }) => passed) ? 'passed' : 'failed', checks, transcript };
    },
  });
}
