import { lookup } from 'node:dns/promises';
import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { type GatewayRequest, messageOf } from '#core';
import { Refusal } from '../exchange.ts';
import { isPublic } from './addresses.ts';

const CONNECT_MS = 10_000;
const WEB_PORTS = [80, 443];

/** How names are resolved and addresses reached. */
export interface Network {
  resolve(hostname: string): Promise<string[]>;
  dial(address: string, port: number): Socket;
}

export const systemNetwork: Network = {
  resolve: async (hostname) => (await lookup(hostname, { all: true })).map(({ address }) => address),
  dial: (host, port) => connect({ host, port }),
};

type WebRules = Pick<GatewayRequest, 'allowHosts' | 'allowWeb'>;

export function isWebOpen({ allowHosts, allowWeb }: WebRules): boolean {
  return allowWeb || allowHosts.length > 0;
}

/** An entry is `name`, `*.name` for its subdomains, or either with `:port`. */
function allows(entry: string, hostname: string, port: number): boolean {
  const [, name = '', ownPort] = /^(?:https?:\/\/)?(.*?)\.?(?::(\d+))?\/?$/s.exec(entry.trim().toLowerCase()) ?? [];
  const named = name.startsWith('*.') ? hostname.endsWith(name.slice(1)) : hostname === name;
  return named && (ownPort ? Number(ownPort) === port : WEB_PORTS.includes(port));
}

/** Connects to an allowed public host. It dials the very address that it checked, so a name cannot change in between. */
export async function openWeb(rules: WebRules, network: Network, host: string, port: number): Promise<Socket> {
  const hostname = host.toLowerCase().replace(/^\[|[\].]$/g, '');
  if (!rules.allowWeb && !rules.allowHosts.some((entry) => allows(entry, hostname, port))) {
    throw new Refusal(403, `${hostname}:${port} is not an allowed host in this trial.`);
  }
  const addresses = isIP(hostname)
    ? [hostname]
    : await network.resolve(hostname).catch((error) => {
        throw new Refusal(502, `${hostname} does not resolve (${messageOf(error)}).`);
      });
  if (!addresses.every(isPublic)) throw new Refusal(403, `${hostname} is a private address, which no trial may reach.`);

  let cause = 'it has no address';
  for (const address of addresses.toSorted((a, b) => isIP(a) - isIP(b))) {
    const socket = network.dial(address, port);
    try {
      await once(socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) });
      return socket;
    } catch (error) {
      socket.destroy();
      cause = messageOf(error);
    }
  }
  throw new Refusal(502, `${hostname}:${port} cannot be reached (${cause}).`);
}
