import { createRandom, type LeaseRequest, messageOf, type SandboxFile } from '#core';
import { millisecondsOf } from '../duration.ts';
import type { ReceiverScript } from '../embedded/model/receiver.ts';
import type { SeedContext } from './define-seed.ts';
import type { SeedPlan } from './load-seed.ts';

/** The part of seeding that differs between an embedded and a hosted project. */
export interface SeedTarget extends Pick<SeedContext, 'api' | 'outpost' | 'send' | 'receivers' | 'settle'> {
  goBack(ms: number): Promise<void>;
  script(url: string, script: ReceiverScript): Promise<string>;
}

/** What a seed leaves outside the project itself. */
export interface Seeded {
  truth: unknown;
  files: SandboxFile[];
  variables: Record<string, string>;
  remarks: string[];
}

export const UNSEEDED: Seeded = { truth: null, files: [], variables: {}, remarks: [] };

export async function runSeed(plan: SeedPlan, request: LeaseRequest, target: SeedTarget): Promise<Seeded> {
  const { api, outpost, send, receivers, settle } = target;
  const seeded = structuredClone(UNSEEDED);
  try {
    const truth = await plan.run({
      random: createRandom(request.seed, request.eval.id),
      api,
      outpost,
      send,
      receivers,
      settle,
      endpoint: (url, script = {}) => target.script(url, script),
      ago: (duration) => target.goBack(millisecondsOf(duration)),
      prove(holds, claim) {
        if (!holds) throw new Error(`with seed ${request.seed} it is not true that ${claim}`);
      },
      file: (path, content) => void seeded.files.push({ path, content }),
      variable: (name, value) => void Object.assign(seeded.variables, { [name]: value }),
      tell: (remark) => void seeded.remarks.push(remark),
    });
    // A scorer must see the same truth now as when the stored trial is graded again.
    return { ...seeded, truth: JSON.parse(JSON.stringify(truth ?? null)) };
  } catch (error) {
    throw new Error(`${plan.source}: ${messageOf(error)}`, { cause: error });
  }
}
