import { BlockList, isIP } from 'node:net';

function listOf(...subnets: string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [address = '', bits] = subnet.split('/');
    list.addSubnet(address, Number(bits), isIP(address) === 6 ? 'ipv6' : 'ipv4');
  }
  return list;
}

/** Private, shared, loopback, link-local, protocol, benchmarking, multicast and reserved ranges. */
const SPECIAL_V4 = listOf(
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12', '192.0.0.0/24'],
  ...['192.88.99.0/24', '192.168.0.0/16', '198.18.0.0/15', '224.0.0.0/3'],
);
const GLOBAL_V6 = listOf('2000::/3');
/** Teredo and 6to4 carry an IPv4 address, which may be a private one. */
const TUNNELLED_V6 = listOf('2001::/23', '2002::/16');

export function isPublic(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address);
  return isIP(address) === 6 && GLOBAL_V6.check(address, 'ipv6') && !TUNNELLED_V6.check(address, 'ipv6');
}

/** Takes a URL's `hostname`, and looks nothing up. */
export function isLoopback(hostname: string): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || (isIP(hostname) === 4 && hostname.startsWith('127.'));
}
