import { randomBytes, timingSafeEqual } from 'node:crypto';
import { type GatewayRequest, type GatewayStop, redact } from '#core';
import { Journal } from './journal.ts';

/** What the routes of one trial's gateway share. */
export class Trial {
  readonly request: GatewayRequest;
  /** Other users of the host can reach its loopback, so the gateway's own routes ask for this. */
  readonly token = `drillbench-${randomBytes(16).toString('hex')}`;
  readonly journal = new Journal();
  readonly #stopping = Promise.withResolvers<GatewayStop>();
  readonly stopped = this.#stopping.promise;
  stop: GatewayStop | undefined;
  finished = false;

  constructor(request: GatewayRequest) {
    this.request = request;
  }

  /** Ends the trial. The first reason stands, and nothing that happens after the agent's turn counts. */
  end({ reason, message }: GatewayStop): void {
    if (this.stop || this.finished) return;
    this.stop = { reason, message: redact(message) };
    this.#stopping.resolve(this.stop);
  }

  accepts(token: string | undefined): boolean {
    const [given, expected] = [Buffer.from(token ?? ''), Buffer.from(this.token)];
    return given.length === expected.length && timingSafeEqual(given, expected);
  }
}
