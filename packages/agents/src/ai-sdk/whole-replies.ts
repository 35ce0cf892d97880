import { APICallError, type LanguageModelMiddleware, simulateReadableStream } from 'ai';
import { isContextFull } from '../endings.ts';

type Reply = Awaited<ReturnType<NonNullable<LanguageModelMiddleware['wrapStream']>>>;

/** The text of an error, which a provider may send as a bare object. */
export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : typeof error === 'string' ? error : JSON.stringify(error);
}

/** The reply once it has all arrived. Throws if it ends in an error, or just ends. */
async function readWhole(reply: Reply): Promise<Reply> {
  const chunks = [];
  for await (const part of reply.stream) {
    if (part.type === 'error') throw part.error;
    chunks.push(part);
  }
  if (!chunks.some(({ type }) => type === 'finish')) throw new Error('the reply ended before it was complete');
  return { ...reply, stream: simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
}

/** A refusal has the gateway's own retries behind it, and asking again would not make the context smaller. */
function isCut(error: unknown): boolean {
  const isRefusal = APICallError.isInstance(error) && error.responseHeaders?.['content-type']?.includes('json');
  return !isRefusal && !isContextFull(causeOf(error));
}

/** Asks again for a reply that is cut after it has begun. Only whole replies are passed on, so no tool runs twice. */
export function wholeReplies(retries: number, onRetry: (cause: string) => void): LanguageModelMiddleware {
  return {
    async wrapStream({ doStream }) {
      for (let attempt = 0; ; attempt++) {
        try {
          return await readWhole(await doStream());
        } catch (error) {
          if (attempt === retries || !isCut(error)) throw error;
          onRetry(causeOf(error));
        }
      }
    },
  };
}
