import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { type CallContext, ConfigError, messageOf } from '#core';
import { Database, type QueryLimits } from '../engine/database.ts';
import type { Engine } from '../engine/engine.ts';
import type { Stack } from '../options.ts';
import { clickhouseError, clickhouseHttp, isAuthorised, unauthorised } from '../project/clickhouse-http.ts';
import { MAX_OUTSIDE_QUERIES, MAX_OUTSIDE_SQL_CHARS, type OutsideQuery } from './call-windows.ts';

/** The embedded engine at a stable address, for servers that are set up once, outside any trial. */
export interface FixedPort extends AsyncDisposable {
  /** Whose data it answers with. */
  engine: Engine | undefined;
  /** The latest queries that it has answered. */
  answered: OutsideQuery[];
}

export async function openFixedPort(spec: NonNullable<Stack['embedded']>, limits: QueryLimits): Promise<FixedPort> {
  const { port, username = 'default', password } = spec;
  const answer = async (request: Request): Promise<Response> => {
    // Only a browser sends an Origin, and no web page has any business here.
    if (request.headers.has('origin') || (password && !isAuthorised(request, { username, password })))
      return unauthorised();
    if (!fixed.engine) return clickhouseError(503, new Error('No trial is running, so there is no data.'));
    const start = Date.now();
    const call: CallContext = {
      id: 'port',
      inside: false,
      signal: new AbortController().signal,
      note() {},
      noteQuery(query) {
        fixed.answered.push({
          query: { ...query, sql: query.sql.slice(0, MAX_OUTSIDE_SQL_CHARS) },
          start,
          end: Date.now(),
        });
        if (fixed.answered.length > MAX_OUTSIDE_QUERIES) fixed.answered.shift();
      },
    };
    return clickhouseHttp(request, new Database(fixed.engine, limits).during(call)).catch((error: Error) =>
      clickhouseError(500, error),
    );
  };
  const server = createServer(getRequestListener(answer, { overrideGlobalObjects: false }));
  const fixed: FixedPort = {
    engine: undefined,
    answered: [],
    async [Symbol.asyncDispose]() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: Error) => {
    throw new ConfigError(`--ch-port ${port}: ${messageOf(error)}; choose a free port`);
  });
  return fixed;
}
