import { type LeaseRequest, type Project, throwawayKey } from '#core';
import { createFindings } from '#findings';
import { API_PATH, OUTPOST_PATH } from '../addresses.ts';
import { createClient } from '../client.ts';
import type { WebhooksContext } from '../context.ts';
import { answerFindings, refuseDetour, sandboxSetup } from '../sandbox-setup.ts';
import { loadSeed } from '../seed/load-seed.ts';
import { runSeed, UNSEEDED } from '../seed/run-seed.ts';
import { createSend } from '../send.ts';
import { SANDBOX_SECRET } from '../signature.ts';
import { relayListen } from './listen.ts';
import { hostedPool } from './pool.ts';
import type { Account } from './project-source.ts';
import { hostedRoutes, type Turn } from './routes.ts';
import { hostedSeedTarget } from './seed-target.ts';

/** Takes a turn on one of the hosted projects. Seeds and scorers go through the same routes as the sandbox. */
export async function leaseHosted(accounts: Account[], request: LeaseRequest): Promise<Project<WebhooksContext>> {
  const { origin } = request;
  const plan = await loadSeed(request.eval);
  const { member: account, contents, release } = await hostedPool(accounts).lease(request.signal);
  const projectId = account.projectId ?? String(Object.values(contents.gateway).flat()[0]?.team_id ?? 'hosted');
  const keys = { api: throwawayKey(), outpost: account.outpostApiKey && throwawayKey() };
  const turn: Turn = { account, origin, projectId, keys, webhookSecret: SANDBOX_SECRET, acquiredAt: new Date() };
  const { webhookSecret, acquiredAt } = turn;

  const ended = new AbortController();
  const forward = hostedRoutes(turn);
  // A call that is still queued, or comes late from a scorer that timed out, must not land in the next trial's turn.
  const routes = (incoming: Request): Promise<Response> => forward(new Request(incoming, { signal: ended.signal }));
  const clients = {
    api: createClient(origin + API_PATH, keys.api, routes),
    outpost: keys.outpost ? createClient(origin + OUTPOST_PATH, keys.outpost, routes) : undefined,
    send: createSend(routes),
  };
  const findings = createFindings();
  const face = { id: projectId, keys, webhookSecret, findings };
  let seeded = UNSEEDED;

  const project: Project<WebhooksContext> = {
    id: projectId,
    ...sandboxSetup(request, face, seeded),
    async seed() {
      seeded = await runSeed(plan, request, hostedSeedTarget(clients));
      Object.assign(project, sandboxSetup(request, face, seeded));
    },
    toolServers: { findings: findings.toolServer },
    routes: async (incoming, call) =>
      (await answerFindings(findings, incoming, call)) ?? refuseDetour(request, incoming, call) ?? routes(incoming),
    upgrade(...handshake) {
      relayListen(turn, ended.signal, handshake).catch(() => handshake[1].end('HTTP/1.1 401 Unauthorized\r\n\r\n'));
    },
    state: () => ({ hosted: true, truth: seeded.truth, findings: findings.list() }),
    get context() {
      return { ...clients, truth: seeded.truth, findings: findings.list(), webhookSecret, acquiredAt };
    },
    release() {
      ended.abort();
      return release();
    },
  };
  return project;
}
