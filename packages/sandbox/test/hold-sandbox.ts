// Starts a sandbox with a background command, prints its workspace, and waits to be killed.
import { chooseSandbox } from '#sandbox';

const [kind, command] = process.argv.slice(2);
const sandbox = await (await chooseSandbox(kind)).start({ tools: [], env: {}, door: { port: 0, accept() {} } });
await sandbox.exec(`${command} &`);
process.stdout.write(sandbox.workspace);
process.stdin.resume().on('end', () => process.exit());
