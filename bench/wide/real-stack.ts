import { type Benchmark, repeat } from '../row.ts';
import { openFolder } from './_folder.ts';
import { type Costs, growthOf } from './_growth.ts';

const USUAL_SERVERS = 5;

/** The tests' stand-ins, which have no types of their own. */
interface StandIns {
  startClickHouse(): Promise<{ server: { url: string; password: string } } & AsyncDisposable>;
  startHyperdx(): Promise<{ apiUrl: string } & Disposable>;
}
const standIn = (name: string): Promise<StandIns> =>
  import(new URL(`../../packages/telemetry/test/support/${name}-stand-in.ts`, import.meta.url).href);

/** `setup-hyperdx` against stand-ins, by the number of servers that the config file already names. */
const realStack: Benchmark = ({ quick }) =>
  growthOf(async (times) => {
    const costs: Costs = new Map();
    await using clickhouse = await (await standIn('clickhouse')).startClickHouse();
    const chUrl = clickhouse.server.url.replace('//', `//default:${clickhouse.server.password}@`);
    const servers = Array.from({ length: USUAL_SERVERS * times }, (_, i) => [`own-${i}`, { command: 'true' }]);
    const config = JSON.stringify({ mcps: Object.fromEntries(servers) });
    await repeat(quick ? 1 : 3, async () => {
      using hyperdx = await (await standIn('hyperdx')).startHyperdx();
      await using folder = await openFolder(costs, { 'eval.config.json': config });
      await folder.time('setup-hyperdx', () =>
        folder.run(['setup-hyperdx', '--api-url', hyperdx.apiUrl, '--ch-url', chUrl]),
      );
      await folder.time('setup-hyperdx --check', () => folder.run(['setup-hyperdx', '--check']));
    });
    return costs;
  });

export default realStack;
