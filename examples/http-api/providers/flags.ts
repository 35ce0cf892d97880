import { ConfigError, createRandom, defineProvider, keySwappingRoute, leasedPool, registerSecret, z } from 'drillbench';

const flagsSchema = z.record(z.string(), z.boolean());
type Flags = z.infer<typeof flagsSchema>;

const upstream = process.env.FLAGS_URL ?? '';
const keys = process.env.FLAGS_API_KEYS?.split(',') ?? [];
for (const key of keys) registerSecret(key);

/** Reads an account's flags, or replaces them all. */
async function call(key: string, flags?: Flags): Promise<Flags> {
  const response = await fetch(`${upstream}/flags`, {
    method: flags ? 'PUT' : 'GET',
    headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
    body: flags && JSON.stringify(flags),
    signal: AbortSignal.timeout(30_000),
  });
  if (!response.ok) throw new Error(`the flags API answered ${response.status}`);
  return flagsSchema.parse(await response.json());
}

// One trial at a time has each test account, and the account is put back afterwards, even after a kill.
const accounts = leasedPool({
  members: keys,
  identify: (key) => key,
  record: (key) => call(key),
  reset: async (key, flags) => void (await call(key, flags)),
});

export interface FlagsContext {
  /** The flags as the trial found them, and as they are now. */
  seeded: Flags;
  flags(): Promise<Flags>;
}

export default defineProvider<FlagsContext>({
  name: 'flags',
  async check() {
    if (!upstream || keys.length === 0) throw new ConfigError('set FLAGS_URL, and FLAGS_API_KEYS to test accounts');
  },
  async lease({ origin, seed, signal }) {
    const { member: key, release } = await accounts.lease(signal);
    const { sandboxKey, routes } = keySwappingRoute({ key, upstream, path: '/v1' });
    const seeded = { [`checkout-v${createRandom(seed, 'flags').int(2, 99)}`]: true, 'dark-mode': true };
    return {
      seed: async () => void (await call(key, seeded)),
      briefing: 'GET $FLAGS_URL/flags lists our feature flags, and PUT replaces them. $FLAGS_KEY is the Bearer token.',
      variables: { FLAGS_URL: `${origin}/v1`, FLAGS_KEY: sandboxKey },
      routes,
      state: () => call(key),
      context: { seeded, flags: () => call(key) },
      release,
    };
  },
});
