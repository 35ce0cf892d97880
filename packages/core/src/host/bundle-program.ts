import { dirname } from 'node:path';

const bundles = new Map<string, Promise<string>>();
let aliases: Record<string, string> = {};

/** Makes `import … from 'drillbench'` in a bundled file mean the running copy, wherever that file lives. */
export function setBundleAliases(entries: Record<string, string>): void {
  aliases = entries;
}

export interface BundleRequest {
  /** The program's main module. */
  entry: string;
  /** Source to use in place of the entry's own, with imports resolved beside the entry. */
  contents?: string;
  /** Packages that the program finds for itself when it runs. */
  external?: string[];
}

/** One self-contained ES module (save it as `.mjs`) that can run where none of our files exist. Built once a process. */
export function bundleProgram(request: BundleRequest): Promise<string> {
  const key = JSON.stringify(request);
  const bundle = bundles.get(key) ?? build(request);
  bundles.set(key, bundle);
  return bundle;
}

async function build({ entry, contents, external }: BundleRequest): Promise<string> {
  const esbuild = await import('esbuild');
  const { outputFiles } = await esbuild.build({
    ...(contents === undefined ? { entryPoints: [entry] } : { stdin: { contents, resolveDir: dirname(entry) } }),
    alias: aliases,
    external,
    bundle: true,
    write: false,
    // Unminified output names each source file in a comment, which would tell the sandbox which eval it is in.
    minifyWhitespace: true,
    minifySyntax: true,
    platform: 'node',
    target: 'node26',
    format: 'esm',
    logLevel: 'silent',
    banner: { js: "import{createRequire as __require0}from'node:module';const require=__require0(import.meta.url);" },
  });
  return outputFiles.map((file) => file.text).join('');
}
