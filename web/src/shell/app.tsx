import { useEffect, useMemo, useRef } from 'react';
import { siteSettings } from '../data/settings.ts';
import { Boundary } from './boundary.tsx';
import { href, parseRoute, RouteContext } from './route.ts';
import { View } from './view.tsx';

function Header({ section }: { section: string }) {
  const { title, logo, viewer } = siteSettings();
  const published = !viewer || viewer.hasSnapshot;
  const links = [
    ...(published
      ? [
          ['', 'Leaderboard'],
          ['evals', 'Evals'],
          ['history', 'History'],
          ['method', 'Method'],
        ]
      : []),
    ...(viewer ? [['batches', 'Batches']] : []),
  ];
  const current = section === 'snapshots' ? 'history' : section || (published ? '' : 'batches');
  return (
    <header className="masthead">
      <div className="frame">
        <a className="brand" href="#/">
          {/* biome-ignore lint/performance/noImgElement: it is a data URL, and a static export has no image service */}
          {logo && <img src={logo} alt="" />}
          {title}
        </a>
        <nav aria-label="Main">
          {links.map(([to = '', label]) => (
            <a key={to} href={href([to])} aria-current={to === current ? 'page' : undefined}>
              {label}
            </a>
          ))}
        </nav>
      </div>
    </header>
  );
}

export function App({ hash }: { hash: string }) {
  const route = useMemo(() => parseRoute(hash), [hash]);
  const place = href(route.path);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(place);
  useEffect(() => {
    if (shown.current === place) return;
    shown.current = place;
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [place]);
  return (
    <RouteContext value={route}>
      <Header section={route.path[0] ?? ''} />
      <main className="frame" ref={main} tabIndex={-1}>
        <Boundary key={place}>
          <View path={route.path} />
        </Boundary>
      </main>
      <footer className="frame colophon">
        <span>Measured with Drillbench. Times are in UTC.</span>
        {siteSettings().viewer?.hasSnapshot !== false && <a href="results/latest.json">Results as JSON</a>}
      </footer>
    </RouteContext>
  );
}
