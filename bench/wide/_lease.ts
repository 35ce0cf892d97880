import { fileURLToPath } from 'node:url';
import { type Project, type Provider, readEval } from '#core';
import { chooseJail } from '#sandbox';
import { enableUserModules } from '../../packages/cli/src/workspace/enable-user-modules.ts';
import { BUILT_IN_PRODUCTS } from '../../packages/cli/src/workspace/providers.ts';

/** Nothing listens here: routes are called in this process. */
export const ORIGIN = 'http://127.0.0.1:9';

/** A seeded project of a built-in eval, on a seed that no other benchmark uses. */
export async function lease<Context extends object>(
  provider: Provider<Context>,
  id: string,
  volumeFactor = 1,
): Promise<Project<Context> & AsyncDisposable> {
  enableUserModules();
  const project = await provider.lease({
    eval: await readEval(fileURLToPath(new URL(`../../evals/${id}`, import.meta.url)), BUILT_IN_PRODUCTS),
    ...{ seed: 7919, volumeFactor, anchorTime: '2026-06-02T15:00:00.000Z', live: false },
    ...{ origin: ORIGIN, directAccess: true, mcpServers: [], jails: chooseJail, signal: new AbortController().signal },
  });
  await project.seed?.();
  return Object.assign(project, {
    async [Symbol.asyncDispose]() {
      await project.release?.();
      await provider.close?.();
    },
  });
}
