import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRandom, findSecret, redactedJson, registerSecret, shardOf, trialId } from '#core';
import { mergeCalls } from '../src/run/merge-calls.ts';

const check = (property) => fc.assert(property, { seed: 1, numRuns: 200 });

describe('shards', () => {
  it('cover every trial once, and keep the arms of one eval and seed together', async () => {
    const size = fc.integer({ min: 1, max: 6 });
    await check(
      fc.property(size, size, size, (evals, runs, count) => {
        const range = (n) => [...Array(n).keys()];
        const trials = range(evals).flatMap((e) =>
          range(runs).flatMap((run) =>
            ['a', 'b'].map((experiment) => ({ key: { eval: `e${e}`, experiment, run, seed: run } })),
          ),
        );
        const shards = range(count).map((i) => shardOf(trials, i + 1, count));
        expect(
          shards
            .flat()
            .map(({ key }) => trialId(key))
            .sort(),
        ).toEqual(trials.map(({ key }) => trialId(key)).sort());
        for (const shard of shards) {
          const cellsOf = (arm) =>
            shard.filter(({ key }) => key.experiment === arm).map(({ key }) => [key.eval, key.run]);
          expect(cellsOf('a')).toEqual(cellsOf('b'));
        }
      }),
    );
  });
});

describe("a trial's id", () => {
  it('stays inside its batch, and differs for different names even where case does not count', async () => {
    const name = fc.oneof(fc.string({ unit: 'grapheme' }), fc.stringMatching(/^[aA./_-]{1,4}$/));
    await check(
      fc.property(name, name, (a, b) => {
        const [one, other] = [a, b].map((experiment) => trialId({ eval: experiment, experiment, run: 0 }));
        expect(one).toMatch(/^([a-z0-9][a-z0-9._-]*\/){2}0$/);
        expect(one === other).toBe(a === b);
      }),
    );
  });
});

describe('dealing an answer', () => {
  it('gives no item more than its turn over any run of seeds', async () => {
    await check(
      fc.property(fc.nat(), fc.integer({ min: 2, max: 9 }), (first, choices) => {
        const items = [...Array(choices).keys()];
        const dealt = Array.from({ length: 20 }, (_, i) => createRandom(first + i, 'e').deal('culprit', items));
        const most = Math.max(...items.map((item) => dealt.filter((one) => one === item).length));
        expect(most).toBeLessThanOrEqual(Math.ceil(19 / choices) + 1);
      }),
    );
  });
});

describe('redaction', () => {
  it('leaves valid JSON with no spelling of a secret, wherever it stood', async () => {
    const secret = 'can"ary/ +0123456789';
    registerSecret(`Bearer ${secret}`);
    const spelling = fc.constantFrom(secret, encodeURIComponent(secret), btoa(secret), `\nsk-ant-${'x'.repeat(30)}`);
    await check(
      fc.property(fc.string(), spelling, fc.string(), (before, leak, after) => {
        const text = redactedJson({ [before + leak]: [{ said: before + leak + after }] });
        expect(findSecret(text)).toBeUndefined();
        expect(Object.values(JSON.parse(text))[0][0].said).toContain('[redacted]');
      }),
    );
  });
});

describe('merging what the agent printed with what the gateway saw', () => {
  it("lists each call once, with the gateway's timing", async () => {
    const calls = fc.array(fc.record({ tool: fc.constantFrom('a.b', 'c'), n: fc.nat(2), printed: fc.boolean() }));
    await check(
      fc.property(calls, (made) => {
        const toolCalls = made.map(({ tool, n }, i) => ({
          ...{ id: `id${i}`, name: `mcp__s__${tool}`, server: 's', input: { n } },
          ...{ output: 'ok', isError: false, queries: [], startedAt: i * 10, durationMs: 3 },
        }));
        const printed = toolCalls
          .filter((_, i) => made[i].printed)
          .map(({ name, input }) => ({
            type: 'tool_call',
            name: name.replace('.', '_'),
            input,
            output: 'ok',
            at: 1e6,
          }));
        const prompt = { type: 'message', role: 'user', content: 'p', at: 0 };
        const shell = { type: 'tool_call', name: 'Bash', input: {}, error: 'no', at: 2e6 };
        const merged = mergeCalls([prompt, ...printed, shell], { toolCalls, httpCalls: [] }, { showHttpCalls: false });
        expect(merged.toolUse).toMatchObject({ calls: made.length + 1, errors: 1 });
        const parts = merged.transcript.slice(1, -1);
        expect(parts.map(({ callId }) => callId).sort()).toEqual(toolCalls.map(({ id }) => id).sort());
        expect(parts.filter(({ at, endedAt }) => endedAt - at !== 3)).toEqual([]);
      }),
    );
  });
});
