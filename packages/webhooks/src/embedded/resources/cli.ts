import { z } from 'zod';
import { cliIdentity, cliProjects } from '../../hookdeck-cli.ts';
import { endpoint } from '../http/endpoint.ts';
import { newId } from '../hub.ts';
import { requestFilterSchema } from '../model/rules.ts';

export const cliEndpoints = [
  ...(['POST /cli-auth/ci', 'GET /cli-auth/validate'] as const).map((route) =>
    endpoint({
      route,
      summary: 'Sign the CLI in',
      response: z.looseObject({ key: z.string(), team_id: z.string() }),
      run: ({ hub }) => cliIdentity(hub.keys.api, hub.store.teamId),
    }),
  ),
  endpoint({
    route: 'GET /teams',
    summary: 'List the projects that the CLI may use',
    response: z.array(z.looseObject({ id: z.string(), name: z.string() })),
    run: ({ hub }) => cliProjects(hub.store.teamId),
  }),
  endpoint({
    route: 'POST /cli-sessions',
    summary: 'Open a session for `hookdeck listen`',
    body: z.object({ webhook_ids: z.array(z.string()), filters: requestFilterSchema.nullish() }),
    response: z.object({ id: z.string() }),
    run({ hub, body }) {
      const id = newId(hub, 'ses');
      hub.sessions.open(id, body.webhook_ids, body.filters ?? {});
      return { id };
    },
  }),
];
