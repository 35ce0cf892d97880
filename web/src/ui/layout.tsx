import { ChevronRight } from 'lucide-react';
import { type ReactNode, useEffect, useId, useState } from 'react';
import { siteSettings } from '../data/settings.ts';

export type Crumb = [label: string, href: string];

interface PageHeadProps {
  title: string;
  crumbs?: Crumb[];
  badge?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

export function PageHead({ title, crumbs = [], badge, actions, children }: PageHeadProps) {
  useEffect(() => {
    document.title = `${title} · ${siteSettings().title}`;
  }, [title]);
  return (
    <div className="page-head">
      {crumbs.length > 0 && (
        <nav className="crumbs" aria-label="Breadcrumb">
          {crumbs.map(([label, to]) => (
            <span key={to}>
              <a href={to}>{label}</a>
              <ChevronRight />
            </span>
          ))}
        </nav>
      )}
      <div className="spread">
        <div className="row">
          <h1>{title}</h1>
          {badge}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </div>
  );
}

interface CardProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  foot?: ReactNode;
  /** Its content reaches the card's edges, as a table's does. */
  flush?: boolean;
  children: ReactNode;
}

export function Card({ title, lead, actions, foot, flush, children }: CardProps) {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id}>
      <div className="card-head spread">
        <div>
          <h2 id={id}>{title}</h2>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions}
      </div>
      <div className={flush ? 'card-flush' : 'card-body'}>{children}</div>
      {foot && <div className="card-foot">{foot}</div>}
    </section>
  );
}

/** A table that scrolls sideways when it must, by keyboard too. */
export function Table({ label, className, children }: { label: string; className?: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the focus
    <div className="scroller" tabIndex={0}>
      <table className={className} aria-label={label}>
        {children}
      </table>
    </div>
  );
}

export function Stat({ label, value, children }: { label: string; value: ReactNode; children?: ReactNode }) {
  return (
    <div className="stat">
      <dt>{label}</dt>
      <dd className="stat-value">{value}</dd>
      {children && <dd className="small muted">{children}</dd>}
    </div>
  );
}

/** Names and values, leaving out the empty ones. */
export function Facts({ entries }: { entries: [name: string, value: ReactNode][] }) {
  return (
    <dl className="facts">
      {entries
        .filter(([, value]) => value || value === 0)
        .map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface FoldProps {
  summary: ReactNode;
  startOpen?: boolean;
  className?: string;
  children: ReactNode;
}

/** Its content is not rendered while it is shut, which keeps long lists quick. */
export function Fold({ summary, startOpen = false, className = '', children }: FoldProps) {
  const [open, setOpen] = useState(startOpen);
  return (
    <details className={`fold ${className}`} open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <ChevronRight className="chevron" />
        {summary}
      </summary>
      {open && <div className="fold-body">{children}</div>}
    </details>
  );
}
