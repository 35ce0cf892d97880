import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { cacheDir } from '#core';

const SYSTEM_FOLDERS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** The rest of /etc can hold credentials, such as npmrc, pip.conf and environment. */
const SHOWN_IN_ETC =
  /^(alternatives|ld\.so\..*|os-release|debian_version|protocols|services|mime\.types|magic|terminfo|python3.*|java-.*)$/;
const CERTIFICATES = ['/etc/ssl/certs', '/etc/pki/tls/certs', '/etc/pki/ca-trust/extracted', '/etc/ca-certificates'];

/** The host's programs and libraries, read-only. */
export function systemMounts(): string[] {
  const folders = SYSTEM_FOLDERS.filter((path) => existsSync(path)).flatMap((path) =>
    lstatSync(path).isSymbolicLink() ? ['--symlink', readlinkSync(path), path] : ['--ro-bind', path, path],
  );
  const settings = readdirSync('/etc')
    .filter((name) => SHOWN_IN_ETC.test(name))
    .map((name) => `/etc/${name}`);
  return [
    ...folders,
    ...['--perms', '0755', '--dir', '/etc'],
    ...[...settings, ...CERTIFICATES].flatMap((path) => ['--ro-bind-try', path, path]),
    ...privateFolders().flatMap((path) => ['--tmpfs', path, '--remount-ro', path]),
  ];
}

/** A project in /usr/src, or a global install with its built-in evals, would otherwise come in with the system folders. */
function privateFolders(): string[] {
  const ourPackage = new URL('../../../..', import.meta.url);
  const folders = [process.cwd(), homedir(), cacheDir(), ourPackage, '/usr/src', '/usr/local/etc', '/usr/etc']
    .filter((path) => existsSync(path))
    .map((path) => realpathSync(path))
    .filter((path) => path.startsWith('/usr/') && !/^\/usr\/(local\/?)?(s?bin|lib\d*|share)?$/.test(path));
  return [...new Set(folders)].filter((path) => !folders.some((other) => path.startsWith(`${other}/`)));
}
