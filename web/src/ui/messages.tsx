import { CircleAlert, Inbox, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Loading } from '../data/source.ts';

export function Waiting() {
  return (
    <div className="waiting" role="status">
      Loading…
    </div>
  );
}

export function Problem({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="card empty" role="alert">
      <CircleAlert className="bad" />
      <h2>{title}</h2>
      <p>{children}</p>
    </div>
  );
}

export function Empty({ title, children }: { title: string; children?: ReactNode }) {
  return (
    <div className="card empty">
      <Inbox />
      <h2>{title}</h2>
      {children}
    </div>
  );
}

export function Notice({ tone = 'info', children }: { tone?: 'info' | 'warn'; children: ReactNode }) {
  return (
    <div className={`notice ${tone}`}>
      {tone === 'info' ? <Info /> : <TriangleAlert />}
      <div>{children}</div>
    </div>
  );
}

export function Command({ children }: { children: string }) {
  return <pre className="code command">{children}</pre>;
}

/** Its children once the data is there, and until then a message. */
export function Loaded<T>({ state, children }: { state: Loading<T>; children: (data: T) => ReactNode }) {
  if (state.data !== undefined) return children(state.data);
  return state.error ? <Problem title="This could not be loaded">{state.error.message}</Problem> : <Waiting />;
}
