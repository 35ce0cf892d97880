import type { Provider } from '../contracts/provider.ts';
import { allOrProblems, ConfigError } from '../errors.ts';
import { shownPath } from '../formats/read-text.ts';
import { listModules } from '../host/list-modules.ts';
import { importUserModule } from '../host/modules.ts';

/** For evals that need only a workspace. */
export const noProvider: Provider = {
  name: 'none',
  lease: async () => ({ context: {} }),
  restore: async () => ({ context: {} }),
};

export const isProvider = (value: unknown): value is Provider => typeof Object(value).lease === 'function';

/** The user's own providers, each named after its file. */
export function discoverProviders(providersDir: string): Promise<Provider[]> {
  return allOrProblems(
    listModules(providersDir).map(async ({ name, path }) => {
      const { default: provider } = await importUserModule(path);
      if (!isProvider(provider)) {
        throw new ConfigError(
          `${shownPath(path)}: has no default export with a lease function; add \`export default defineProvider({ name, lease })\``,
        );
      }
      if (provider.name !== name)
        throw new ConfigError(`${shownPath(path)}: name is "${provider.name}"; use "${name}", as the file is named`);
      return provider;
    }),
  );
}
