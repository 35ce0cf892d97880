import { z } from 'zod';
import { matchesFilter } from '../gateway/filter.ts';
import { invalid } from '../http/errors.ts';
import type { Filters } from '../http/lists.ts';
import { type Hub, readPayload } from '../hub.ts';
import type { Message, RequestData } from '../model/history.ts';
import { parseBody, requestData } from '../payloads.ts';

export const rawBodySchema = z.object({ body: z.string() });

/** The filters that look inside a request or event. */
export function messageFilters<Row extends { message: Message }>(): Filters<Row> {
  const inPart = (part: keyof RequestData) => (row: Row, wanted: unknown, hub: Hub) => {
    const pattern = typeof wanted === 'string' ? parseBody(wanted, { 'content-type': 'application/json' }) : wanted;
    const value = requestData(hub, row.message)[part];
    return typeof pattern === 'string' ? JSON.stringify(value).includes(pattern) : matchesFilter(value, pattern);
  };
  return {
    body: inPart('body'),
    headers: inPart('headers'),
    parsed_query: inPart('parsed_query'),
    path: inPart('path'),
    search_term({ message: { payload, headers, query, path } }, wanted, hub) {
      if (typeof wanted !== 'string' || wanted.length < 3) throw invalid('search_term needs at least 3 characters');
      return [readPayload(hub, payload), JSON.stringify(headers), query, path].some((text) => text.includes(wanted));
    },
  };
}
