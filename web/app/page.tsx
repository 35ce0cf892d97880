'use client';

import '../src/data/configure-zod.ts';
import { App } from '../src/shell/app.tsx';
import { useHash } from '../src/shell/route.ts';

export default function Page() {
  const hash = useHash();
  return hash === null ? null : <App hash={hash} />;
}
