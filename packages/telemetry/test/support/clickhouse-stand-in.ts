import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { tempDir } from '../../../../test/support/temp-dir.ts';

/** A stand-in for a ClickHouse server: chdb behind its HTTP interface, with a password and a query log. */
export async function startClickHouse(password = 'stand-in-password') {
  const folder = tempDir();
  const program = fileURLToPath(new URL('./clickhouse-stand-in-program.mjs', import.meta.url));
  const child = execa(process.execPath, [program, folder.path, password], { env: { TZ: 'UTC' }, reject: false });
  const port = Number((await once(child.stdout, 'data')).toString());
  const url = `http://127.0.0.1:${port}`;
  return {
    server: { url, username: 'default', password },
    config: { host: '127.0.0.1', port: `${port}`, user: 'default', password },
    async text(sql) {
      const response = await fetch(`${url}/?password=${password}`, { method: 'POST', body: sql });
      return (await response.text()).trim();
    },
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      await child;
      folder[Symbol.dispose]();
    },
  };
}
