import { execFile } from 'node:child_process';
import { ConfigError } from '#core';

const confirmed = new Set<string>();

/** Sorted and without repeats. A name reaches a shell when the image is built, so nothing else may pass for one. */
export function checkPackageNames(packages: string[] = []): string[] {
  const bad = packages.filter((name) => !/^[a-z0-9][a-z0-9+.-]*[a-z0-9+]$/.test(name));
  if (bad.length > 0) {
    throw new ConfigError(bad.map((name) => `packages: "${name}" is not a Debian package name; use one such as "jq"`));
  }
  return [...new Set(packages)].sort();
}

/** Without an image, extra packages can only be the host's own. Running without them would change the experiment. */
export async function requireOnHost(packages: string[] | undefined): Promise<void> {
  const unknown = checkPackageNames(packages).filter((name) => !confirmed.has(name));
  if (unknown.length === 0) return;
  const listing = await new Promise<string>((resolve) => {
    const format = `--showformat=\${Package} \${db:Status-Status}\n`;
    execFile('dpkg-query', ['--show', format, ...unknown], (_error, stdout) => resolve(stdout));
  });
  for (const line of listing.split('\n')) if (line.endsWith(' installed')) confirmed.add(line.split(' ')[0] ?? '');
  const missing = unknown.filter((name) => !confirmed.has(name)).join(' ');
  if (missing) {
    throw new ConfigError(
      `packages: ${missing} can only be added to a Docker image; use --sandbox docker, or run apt-get install ${missing}`,
    );
  }
}
