import type { Project } from '#core';
import { objectOf, textOf } from '../json.ts';
import type { Backend } from './backend.ts';

/** The same server, with each tool call passed through the project's `aroundOutsideCall`. */
export function watchedBy(project: Project | undefined, server: string, backend: Backend): Backend {
  const around = project?.aroundOutsideCall?.bind(project);
  if (!around) return backend;
  return {
    instructions: backend.instructions,
    offers: backend.offers,
    tools: () => backend.tools(),
    close: () => backend.close(),
    request(method, params, call) {
      if (method !== 'tools/call') return backend.request(method, params, call);
      return around({
        id: call.id,
        server,
        tool: textOf(params.name) ?? '',
        input: objectOf(params.arguments),
        send: (input) => backend.request(method, { ...params, arguments: input }, call),
      });
    },
  };
}
