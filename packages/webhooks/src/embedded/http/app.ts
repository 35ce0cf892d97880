import { Hono } from 'hono';
import { API_PATH, INGEST_PATH, OUTPOST_PATH } from '../../addresses.ts';
import { ingest } from '../gateway/ingest.ts';
import { rowsOf } from '../hub.ts';
import { outpostDestinationEndpoints } from '../outpost/destinations.ts';
import { outpostEventEndpoints } from '../outpost/events.ts';
import { outpostSettingsEndpoints } from '../outpost/settings.ts';
import { tenantEndpoints } from '../outpost/tenants.ts';
import { attemptEndpoints } from '../resources/attempts.ts';
import { bulkEndpoints } from '../resources/bulk.ts';
import { cliEndpoints } from '../resources/cli.ts';
import { connectionEndpoints } from '../resources/connections.ts';
import { destinationEndpoints } from '../resources/destinations.ts';
import { eventEndpoints } from '../resources/events.ts';
import { issueTriggerEndpoints } from '../resources/issue-triggers.ts';
import { issueEndpoints } from '../resources/issues.ts';
import { metricEndpoints } from '../resources/metrics.ts';
import { requestEndpoints } from '../resources/requests.ts';
import { sourceEndpoints } from '../resources/sources.ts';
import { transformationEndpoints } from '../resources/transformations.ts';
import { rowById } from './endpoint.ts';
import { notFound, Refusal } from './errors.ts';
import { type AppEnv, mountApi, requireKey, requireRoom } from './mount-api.ts';

/** Every project's routes. The project itself comes with each request, so a lease builds nothing. */
export const app = new Hono<AppEnv>({ strict: false });

mountApi(app, {
  path: API_PATH,
  title: 'Event Gateway API',
  key: 'api',
  endpoints: [
    ...sourceEndpoints,
    ...destinationEndpoints,
    ...connectionEndpoints,
    ...transformationEndpoints,
    ...requestEndpoints,
    ...eventEndpoints,
    ...attemptEndpoints,
    ...issueTriggerEndpoints,
    ...issueEndpoints,
    ...bulkEndpoints,
    ...metricEndpoints,
    ...cliEndpoints,
  ],
});

mountApi(app, {
  path: OUTPOST_PATH,
  title: 'Outpost API',
  key: 'outpost',
  endpoints: [
    ...tenantEndpoints,
    ...outpostDestinationEndpoints,
    ...outpostEventEndpoints,
    ...outpostSettingsEndpoints,
  ],
});

app.post(`${INGEST_PATH}/v1/publish`, ({ env: { hub }, req }) => {
  requireKey(req.raw, hub.keys.api);
  requireRoom(hub);
  const [source] = rowsOf(hub.store.sources, ({ id, name }) => {
    return name === req.header('x-hookdeck-source-name') || id === req.header('x-hookdeck-source-id');
  });
  if (!source) throw notFound('The source named by x-hookdeck-source-name');
  return ingest(hub, source, req.raw, { path: '/', published: true });
});

app.all(`${INGEST_PATH}/:id/*`, ({ env: { hub }, req }) => {
  requireRoom(hub);
  const path = `/${new URL(req.url).pathname.split('/').slice(3).join('/')}`;
  return ingest(hub, rowById(hub, hub.store.sources, req.param('id')), req.raw, { path, published: false });
});

app.notFound(({ env, req }) => {
  const route = `${req.method} ${req.path}`;
  env.note(`the embedded project has no route ${route}`);
  const document = `${req.path.startsWith(OUTPOST_PATH) ? OUTPOST_PATH : API_PATH}/openapi`;
  const message = `This project has no route ${route}. GET ${document} lists the routes that it has.`;
  return new Refusal(404, 'ROUTE_NOT_AVAILABLE', message).toResponse();
});

app.onError((error) => {
  if (error instanceof Refusal) return error.toResponse();
  throw error;
});
