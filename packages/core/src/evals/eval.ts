import type { EvalMetadata } from './metadata.ts';

/** A scripted agent that ships with an eval. */
export interface SolutionFile {
  name: string;
  path: string;
}

export interface Eval {
  id: string;
  /** The eval's folder, with its `remote/` and `local/`. Null for a task from a config file. */
  dir: string | null;
  /** The file that states the prompt, for error messages. */
  source: string;
  prompt: string;
  metadata: EvalMetadata;
  /** `EVAL.ts`. Null when the eval has only a rubric. */
  scorerPath: string | null;
  /** `SOLUTION.ts`. */
  solution: SolutionFile | null;
  /** `wrong/*.ts` in name order. The first is what a hasty agent would do. */
  wrong: SolutionFile[];
  /** `alternatives/*.ts`: other right answers. */
  alternatives: SolutionFile[];
}
