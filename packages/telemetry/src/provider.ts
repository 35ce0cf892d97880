import { z } from 'zod';
import { type LeaseRequest, modulePath, type Provider, remembered } from '#core';
import type { TelemetryOptions } from './options.ts';
import type { Backings } from './project/backings.ts';
import type { TelemetryContext } from './project/context.ts';
import { seedPath } from './scenario/load-seed.ts';

/** Any seed will do for finding a mistake in a seed file. */
const CHECKED_SEED = 0;

/** Synthetic OpenTelemetry data in ClickHouse, with tools to query it and to file work. */
export function telemetryProvider(options: TelemetryOptions = {}): Provider<TelemetryContext> {
  let backings: Promise<Backings> | undefined;
  const open = async (request: LeaseRequest, restored: { stored?: unknown }) => {
    backings ??= import('./project/backings.ts').then(({ Backings }) => new Backings(options));
    const [{ openProject }, shared] = await Promise.all([import('./project/open-project.ts'), backings]);
    return openProject(request, shared, { limits: options.limits, ...restored });
  };
  return {
    name: 'telemetry',
    version: '2',
    solutionKit: modulePath(import.meta.url, './project/solution-kit'),
    servers: { observability: null, sql: null, workspace: null, findings: null },
    rehearse: (options.stacks?.length ?? 0) > 0,
    async check(evaluation) {
      await remembered(
        { module: seedPath(evaluation), question: `is ${evaluation.id} sound`, answer: z.null() },
        async () => {
          const { readSeed, seedFile } = await import('./project/read-seed.ts');
          const { checkScenario } = await import('./generate/compile.ts');
          const { scenario, holdOut } = await readSeed(evaluation, CHECKED_SEED);
          for (const one of holdOut ? [scenario, holdOut] : [scenario]) checkScenario(one, seedFile(evaluation));
          return null;
        },
      );
    },
    lease: (request) => open(request, {}),
    restore: (request, stored) => open(request, { stored }),
    async close() {
      const closing = backings;
      backings = undefined;
      await (await closing)?.close();
    },
  };
}
