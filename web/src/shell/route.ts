import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Source, Trial } from '../data/source.ts';

/** Routes live in the URL's fragment, so that every one survives a reload on a plain static host. */
export interface Route {
  path: string[];
  query: URLSearchParams;
}

type Query = Record<string, string | number | null | undefined>;

function subscribe(notify: () => void): () => void {
  addEventListener('hashchange', notify);
  return () => removeEventListener('hashchange', notify);
}

/** Null while the page is prerendered. */
export const useHash = (): string | null =>
  useSyncExternalStore(
    subscribe,
    () => location.hash,
    () => null,
  );

function decode(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function parseRoute(hash: string): Route {
  const [path = '', ...query] = hash.replace(/^#/, '').split('?');
  return { path: path.split('/').filter(Boolean).map(decode), query: new URLSearchParams(query.join('?')) };
}

export function href(path: (string | number)[], query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value || value === 0 ? [[name, `${value}`]] : []));
  return `#/${path.map(encodeURIComponent).join('/')}${given.length > 0 ? `?${new URLSearchParams(given)}` : ''}`;
}

export const evalHref = ({ base }: Source, ...rest: (string | number)[]): string => href([...base, 'evals', ...rest]);

export const trialHref = (source: Source, { cell, run }: Trial, ...rest: string[]): string =>
  evalHref(source, cell.eval, cell.experiment, run.run, ...rest);

export const RouteContext = createContext<Route>({ path: [], query: new URLSearchParams() });

/** A view's choices, which are kept in its URL. Changing one adds no step to the browser's history. */
export function useQuery(): [URLSearchParams, (changes: Query) => void] {
  const { path, query } = useContext(RouteContext);
  const change = (changes: Query): void =>
    location.replace(new URL(href(path, { ...Object.fromEntries(query), ...changes }), location.href));
  return [query, change];
}
