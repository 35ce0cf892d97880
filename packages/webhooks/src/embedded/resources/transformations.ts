import { z } from 'zod';
import { runTransformation, transformationRunSchema } from '../gateway/transform.ts';
import { endpoint, rowById } from '../http/endpoint.ts';
import { invalid } from '../http/errors.ts';
import { fields, filterRows, PAGING, page, pageSchema } from '../http/lists.ts';
import { type Hub, insert, newStamps, rowsOf, update } from '../hub.ts';
import { executionSchema, type RequestData, requestDataSchema } from '../model/history.ts';
import { type Transformation, transformationSchema } from '../model/resources.ts';
import { transformationInputSchema } from '../model/rules.ts';
import { parseQuery, requestData } from '../payloads.ts';
import { type Collection, collectionEndpoints } from './collection.ts';

const inputSchema = transformationInputSchema.partial().strict();

export const transformations: Collection<Transformation, z.infer<typeof inputSchema>> = {
  path: 'transformations',
  noun: 'transformation',
  table: (hub) => hub.store.transformations,
  input: inputSchema,
  output: transformationSchema,
  filters: fields<Transformation>('id', 'name'),
  view: (_hub, row) => row,
  create(hub, { name, code, env }) {
    if (!name || !code) throw invalid('a new transformation needs a name and code');
    return insert(hub.store.transformations, { ...newStamps(hub, 'trs'), name, code, env: env ?? {} });
  },
  change: (hub, row, { env, ...rest }) => update(hub, row, { ...rest, env: env === null ? {} : env }),
  beforeDelete(hub, { id }) {
    const [user] = rowsOf(hub.store.connections, ({ rules }) => {
      return rules.some((rule) => rule.type === 'transform' && rule.transformation_id === id);
    });
    if (user) throw invalid(`the connection ${user.id} uses this transformation; remove that rule first`);
  },
};

const trialRunSchema = transformationInputSchema.pick({ code: true, env: true }).partial().extend({
  transformation_id: z.string().optional(),
  webhook_id: z.string().optional(),
  event_id: z.string().optional(),
  request: requestDataSchema.partial().optional(),
});

function sampleOf(hub: Hub, { event_id, request }: z.infer<typeof trialRunSchema>): RequestData {
  if (event_id) {
    const { request_id } = rowById(hub, hub.store.events, event_id);
    return requestData(hub, rowById(hub, hub.store.requests, request_id).message);
  }
  if (!request) throw invalid('give request or event_id');
  return { path: '/', query: '', parsed_query: parseQuery(request.query ?? ''), headers: {}, body: null, ...request };
}

const executionFilters = fields<z.infer<typeof executionSchema>>('log_level', 'webhook_id', 'created_at');

export const transformationEndpoints = [
  endpoint({
    route: 'PUT /transformations/run',
    summary: 'Try code, or a stored transformation, on a request. Nothing is stored',
    body: trialRunSchema,
    response: transformationRunSchema,
    run({ hub, body }) {
      const stored = body.transformation_id
        ? rowById(hub, hub.store.transformations, body.transformation_id)
        : undefined;
      const code = body.code ?? stored?.code;
      if (code === undefined) throw invalid('give code or transformation_id');
      const sample = sampleOf(hub, body);
      const context = { connection: hub.store.connections.get(body.webhook_id ?? '') ?? null };
      return hub.turns.add(() => runTransformation({ code, env: body.env ?? stored?.env ?? {} }, sample, context));
    },
  }),
  ...collectionEndpoints(transformations),
  endpoint({
    route: 'GET /transformations/:id/executions',
    summary: "List a transformation's runs, with their logs",
    query: [...Object.keys(executionFilters), ...PAGING],
    response: pageSchema(executionSchema),
    run({ hub, param, query }) {
      const { id } = rowById(hub, hub.store.transformations, param('id'));
      const own = rowsOf(hub.store.executions, (row) => row.transformation_id === id);
      return page(filterRows(hub, own, executionFilters, query), query);
    },
  }),
  endpoint({
    route: 'GET /transformations/:id/executions/:execution_id',
    summary: 'Get one run of a transformation',
    response: executionSchema,
    run: ({ hub, param }) => rowById(hub, hub.store.executions, param('execution_id')),
  }),
];
