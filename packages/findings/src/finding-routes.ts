import { z } from 'zod';
import { messageOf } from '#core';
import { findingInputSchema } from './finding.ts';
import { type FindingStore, NoSuchFinding } from './finding-store.ts';

export const FINDINGS_PATH = '/findings';

const USAGE = 'use GET or POST /findings, GET /findings/schema, or GET, PATCH or DELETE /findings/<id>';

/** Answers a request under `/findings`, and returns undefined for any other. */
export async function findingRoutes(store: FindingStore, request: Request): Promise<Response | undefined> {
  const route = /^\/findings(?:\/([^/]+))?\/?$/.exec(new URL(request.url).pathname);
  if (!route) return undefined;
  const id = route[1];
  try {
    if (request.method === 'GET') {
      if (id === 'schema') return Response.json(z.toJSONSchema(findingInputSchema, { io: 'input' }));
      return Response.json(id ? store.get(id) : store.list());
    }
    if (request.method === 'POST' && !id) return Response.json(store.file(await request.json()), { status: 201 });
    if (request.method === 'PATCH' && id) return Response.json(store.correct(id, Object(await request.json())));
    if (request.method === 'DELETE' && id) return Response.json(store.withdraw(id));
    return Response.json({ error: USAGE }, { status: 405 });
  } catch (error) {
    return Response.json({ error: messageOf(error) }, { status: error instanceof NoSuchFinding ? 404 : 400 });
  }
}
