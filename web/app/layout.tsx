import type { ReactNode } from 'react';
import '../src/styles/base.css';
import '../src/styles/shell.css';
import '../src/styles/parts.css';
import '../src/styles/results.css';
import '../src/styles/controls.css';
import '../src/styles/text.css';
import '../src/styles/matrix.css';
import '../src/styles/charts.css';
import '../src/styles/trial.css';

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        <noscript>This page needs JavaScript. The results are also in results/latest.json.</noscript>
        {children}
      </body>
    </html>
  );
}
