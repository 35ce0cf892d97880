import { z } from 'zod';
import { credentialOf, fingerprint, type LeaseRequest, type Project, parseWith } from '#core';
import { createFindings, type Findings } from '#findings';
import type { WebhooksContext } from '../context.ts';
import { answerFindings, refuseDetour, sandboxSetup } from '../sandbox-setup.ts';
import { loadSeed, type SeedPlan } from '../seed/load-seed.ts';
import { runSeed, type Seeded, UNSEEDED } from '../seed/run-seed.ts';
import { SANDBOX_SECRET } from '../signature.ts';
import { waitScope } from '../waits.ts';
import { createControls, serve } from './controls.ts';
import { createHub } from './create-hub.ts';
import type { Hub } from './hub.ts';
import { postpone, storeSchema, storeToJson } from './model/store.ts';
import { addDefaultTriggers } from './resources/issue-triggers.ts';

const stateSchema = z.object({
  acquiredAt: z.number(),
  time: z.number(),
  truth: z.unknown(),
  findings: z.unknown(),
  store: storeSchema,
});

/** What a project holds beside its store. */
interface Extras {
  acquiredAt: number;
  truth: unknown;
  findings: Findings;
}

/** A new project. Its clock stands at the start of its seed's history until it has been seeded. */
export async function leaseEmbedded(request: LeaseRequest): Promise<Project<WebhooksContext>> {
  const plan = await loadSeed(request.eval);
  const idSalt = fingerprint([request.eval.id, request.seed]);
  const store = storeSchema.parse({ teamId: `tm_${fingerprint(idSalt)}`, idSalt, webhookSecret: SANDBOX_SECRET });
  const hub = createHub(request.origin, store, Date.now() - plan.historyMs);
  addDefaultTriggers(hub);
  const extras: Extras = { acquiredAt: hub.clock.now(), truth: null, findings: createFindings() };
  const face = { id: store.teamId, keys: hub.keys, webhookSecret: store.webhookSecret, findings: extras.findings };
  const project = Object.assign(projectOf(request, hub, extras), sandboxSetup(request, face, UNSEEDED));
  project.seed = async () => {
    const seeded = await fill(hub, plan, request);
    extras.truth = seeded.truth;
    Object.assign(project, sandboxSetup(request, face, seeded));
  };
  return project;
}

/** A stored project, as if no time had passed for its pending work. */
export function restoreEmbedded(request: LeaseRequest, stored: unknown): Project<WebhooksContext> {
  if (Object(stored).hosted) throw new Error('it ran on a hosted project, which cannot be rebuilt');
  const { store, time, acquiredAt, findings, truth } = parseWith(stateSchema, stored, 'the stored project');
  const now = Math.max(time, Date.now());
  postpone(store, now - time);
  const hub = createHub(request.origin, store, now);
  hub.clock.follow();
  return projectOf(request, hub, { acquiredAt, truth, findings: createFindings(findings) });
}

async function fill(hub: Hub, plan: SeedPlan, request: LeaseRequest): Promise<Seeded> {
  const { controls, scope } = createControls(hub);
  const present = hub.clock.now() + plan.historyMs;
  const seeded = await waitScope.run(scope, () =>
    runSeed(plan, request, {
      ...controls,
      settle: () => hub.clock.settle(),
      goBack: (ms) => hub.clock.advanceTo(present - ms),
      async script(url, script) {
        controls.receivers.script(url, script);
        return url;
      },
    }),
  );
  await hub.clock.advanceTo(Date.now());
  hub.clock.follow();
  hub.usedBytes = 0;
  return seeded;
}

function projectOf(request: LeaseRequest, hub: Hub, extras: Extras): Project<WebhooksContext> {
  const { controls, scope } = createControls(hub);
  const { findings, acquiredAt } = extras;
  return {
    id: hub.store.teamId,
    toolServers: { findings: findings.toolServer },
    routes: async (incoming, call) =>
      (await answerFindings(findings, incoming, call)) ??
      refuseDetour(request, incoming, call) ??
      serve(hub, incoming, (remark) => call.note(remark)),
    upgrade(handshake, socket, head) {
      const known = credentialOf(handshake.headers.authorization) === hub.keys.api;
      if (!known || !hub.sessions.accept(handshake, socket, head)) socket.end('HTTP/1.1 401 Unauthorized\r\n\r\n');
    },
    state() {
      hub.clock.runDue();
      // An agent that filled the project must not make the scorer's own probes fail.
      hub.usedBytes = 0;
      const store = storeToJson(hub.store);
      return { acquiredAt, time: hub.clock.now(), truth: extras.truth, findings: findings.list(), store };
    },
    get context() {
      const { webhookSecret } = hub.store;
      return {
        ...controls,
        webhookSecret,
        truth: extras.truth,
        findings: findings.list(),
        acquiredAt: new Date(acquiredAt),
      };
    },
    aroundScorer: (score, sandbox) => waitScope.run({ ...scope, sandbox }, score),
    release() {
      hub.clock.freeze();
      hub.turns.clear();
      hub.sessions.close();
    },
  };
}
