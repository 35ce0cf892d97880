import type { Failure } from '../scenario/world.ts';
import type { Dependency } from './operations.ts';

/** One way in which a call to a dependency fails, and how long it takes to. */
export interface DependencyFailure {
  fail: Failure;
  addMs: [number, number];
}

/** The ways in which any dependency can fail, each in several wordings. */
export function dependencyFailures({ host }: Pick<Dependency, 'host'>): DependencyFailure[] {
  const way = (type: string, addMs: [number, number], ...message: string[]): DependencyFailure => ({
    addMs,
    fail: { type, message, status: 0, stack: '    at connect (client:{int:80-140})\n    at send (client:311)' },
  });
  return [
    way(
      'ConnectionTimeoutError',
      [3000, 3100],
      `no answer from ${host} after {ms} ms`,
      `timed out connecting to ${host}`,
      'connect deadline passed',
    ),
    way(
      'ConnectionRefusedError',
      [0, 2],
      `${host} refused the connection`,
      'connect: ECONNREFUSED',
      `nothing is listening at ${host}`,
    ),
    way(
      'PoolExhaustedError',
      [1000, 1050],
      `no free connection to ${host}`,
      'waited {ms} ms for a pooled connection',
      'all connections are busy',
    ),
    way(
      'NameResolutionError',
      [20, 200],
      `cannot resolve ${host}`,
      'lookup failed: SERVFAIL',
      `no address for ${host}`,
    ),
    way(
      'TlsHandshakeError',
      [5, 40],
      `the certificate of ${host} is not trusted`,
      'handshake ended by the peer',
      'bad certificate chain',
    ),
  ];
}
