import useSWR, { type SWRConfiguration, type SWRResponse } from 'swr';
import type { z } from 'zod';

/** A file that is missing or broken, with a message for the reader. */
export class LoadError extends Error {
  readonly isMissing: boolean;

  constructor(message: string, isMissing = false) {
    super(message);
    this.isMissing = isMissing;
  }
}

/** A path from a URL or a snapshot, kept inside `folder` whatever it holds. */
export function within(folder: string, path: string): string {
  const parts = path.split('/').filter((part) => !/^\.*$/.test(part));
  return [folder, ...parts.map(encodeURIComponent)].join('/');
}

/** With no schema the shape is trusted, which suits only the viewer's own server. */
export async function fetchJson<T>(path: string, schema?: z.ZodType<T>): Promise<T> {
  const response = await fetch(path, { cache: 'no-cache' }).catch(() => {
    throw new LoadError(`${path} could not be fetched. The server may have stopped.`);
  });
  const body = await response.json().catch(() => undefined);
  if (response.status === 404) throw new LoadError(`${path} was not found.`, true);
  if (!response.ok) throw new LoadError(`${path}: ${body?.error ?? `the server answered ${response.status}`}`);
  if (body === undefined) throw new LoadError(`${path} is not valid JSON.`);
  if (!schema) return body;
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new LoadError(
    `${path} is not in the expected format (${issue?.path.join('.') || 'top level'}: ${issue?.message}).`,
  );
}

/** Loads once for each key. With `refreshInterval` it loads again, and goes on trying through an outage. */
export function useLoad<T>(
  key: readonly unknown[] | null,
  load: () => Promise<T>,
  options: SWRConfiguration<T, Error> = {},
): SWRResponse<T, Error> {
  const isLive = options.refreshInterval !== undefined;
  return useSWR<T, Error>(key, load, {
    ...{ revalidateOnFocus: isLive, revalidateIfStale: isLive, revalidateOnReconnect: isLive },
    ...{ shouldRetryOnError: isLive, errorRetryInterval: 1000, dedupingInterval: 500 },
    // The default hashes the whole value, which is slow for a large batch.
    compare: Object.is,
    ...options,
  });
}
