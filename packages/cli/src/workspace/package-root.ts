import { fileURLToPath } from 'node:url';

/** The clone or the installed package, which holds the built-in evals, experiments and skills. */
export const PACKAGE_ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
