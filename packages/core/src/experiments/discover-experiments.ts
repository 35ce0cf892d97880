import { dirname } from 'node:path';
import type { ExperimentDraft } from '../contracts/experiment.ts';
import { allOrProblems, ConfigError } from '../errors.ts';
import { parseWith } from '../formats/parse-with.ts';
import { shownPath } from '../formats/read-text.ts';
import { listModules } from '../host/list-modules.ts';
import { importUserModule } from '../host/modules.ts';
import { experimentSchema } from './define-experiment.ts';

/** Imports every module of `experiments/`. Each is named after its file. */
export function discoverExperiments(experimentsDir: string): Promise<ExperimentDraft[]> {
  return allOrProblems(
    listModules(experimentsDir).map(async ({ name, path }) => {
      const source = shownPath(path);
      const { default: definition } = await importUserModule(path);
      if (definition === undefined) {
        throw new ConfigError(`${source}: has no default export; add \`export default defineExperiment({ agent })\``);
      }
      return { ...parseWith(experimentSchema, definition, source), name, source, baseDir: dirname(path) };
    }),
  );
}
