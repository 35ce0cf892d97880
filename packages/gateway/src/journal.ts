import { randomBytes } from 'node:crypto';
import {
  type CallContext,
  type EngineQuery,
  type GatewayLog,
  type HttpCall,
  type ModelCall,
  redact,
  type ToolCall,
} from '#core';
import { Refusal } from './exchange.ts';
import { isDeeperThan, type JsonObject } from './json.ts';
import {
  MAX_CALLS,
  MAX_LOGGED_CHARS,
  MAX_LOGGED_DEPTH,
  MAX_QUERIES_PER_CALL,
  MAX_TRIAL_LOG_CHARS,
  SHORT_CHARS,
} from './limits.ts';

/** What every entry of the log starts with. */
interface Timed {
  id: string;
  startedAt: number;
  durationMs: number;
}

interface Annotated {
  id: string;
  queries: EngineQuery[];
  notes?: string[];
}

export function newCallId(): string {
  return randomBytes(8).toString('hex');
}

/** One trial's log, bounded in size. A call is entered as it starts, so one that never ends is still there. */
export class Journal {
  readonly modelCalls: ModelCall[] = [];
  readonly toolCalls: ToolCall[] = [];
  readonly httpCalls: HttpCall[] = [];
  #running = new Map<Timed, number>();
  #calls = 0;
  #chars = 0;
  #closed = false;

  /** Adds a call to one of the lists and starts its clock. */
  begin<Call extends Timed>(list: Call[], entry: (timed: Timed) => NoInfer<Call>): Call {
    const call = entry({ id: newCallId(), startedAt: Date.now(), durationMs: 0 });
    if (this.#closed) return call;
    if (++this.#calls > MAX_CALLS) throw new Refusal(429, `This trial has made its ${MAX_CALLS} calls.`);
    list.push(call);
    this.#running.set(call, performance.now());
    return call;
  }

  end(call: Timed): void {
    const start = this.#running.get(call);
    if (start !== undefined) call.durationMs = Math.round((performance.now() - start) * 100) / 100;
    this.#running.delete(call);
  }

  /** Text as the log keeps it. It is redacted first, because half of a secret would no longer be recognised. */
  clip(text: string, limit: number = MAX_LOGGED_CHARS): string {
    const room = this.#chars > MAX_TRIAL_LOG_CHARS ? SHORT_CHARS : limit;
    this.#chars += Math.min(text.length, room);
    if (text.length <= room) return text;
    // The copy through a buffer lets go of the long text, which a slice would keep alive.
    const start = Buffer.from(redact(text.slice(0, room + MAX_LOGGED_CHARS)).slice(0, room)).toString();
    return `${start}… [cut from ${text.length} characters]`;
  }

  clipInput(input: JsonObject): JsonObject {
    const text = JSON.stringify(input);
    const kept = this.clip(text);
    return kept === text && !isDeeperThan(MAX_LOGGED_DEPTH, input) ? JSON.parse(text) : { truncated: kept };
  }

  /** What a project's tool or route uses to add to a call's entry. */
  contextFor(call: Annotated, inside: boolean, signal: AbortSignal, id: string = call.id): CallContext {
    return {
      id,
      inside,
      signal,
      noteQuery: (query) => {
        if (call.queries.length < MAX_QUERIES_PER_CALL) call.queries.push({ ...query, sql: this.clip(query.sql) });
      },
      note: (remark) => {
        call.notes = [...(call.notes ?? []), this.clip(remark, SHORT_CHARS)];
      },
    };
  }

  /** The one call under way to any of these servers. With several, a query cannot be told to belong to one. */
  soleRunningCall(servers: ReadonlySet<string>): ToolCall | undefined {
    const running = [...this.#running.keys()].filter((call) => 'server' in call && servers.has(String(call.server)));
    return running.length === 1 ? this.toolCalls.findLast((call) => call === running[0]) : undefined;
  }

  /** Stops logging, and returns copies that a call still under way can no longer change. */
  close(): Omit<GatewayLog, 'usage'> {
    for (const call of this.#running.keys()) this.end(call);
    this.#closed = true;
    const copy = <Call extends Annotated>(call: Call): Call => ({ ...call, queries: [...call.queries] });
    return { modelCalls: this.modelCalls, toolCalls: this.toolCalls.map(copy), httpCalls: this.httpCalls.map(copy) };
  }
}
