import { lazy, Suspense } from 'react';
import { Card } from '../ui/layout.tsx';

const Prose = lazy(async () => ({ default: (await import('../ui/prose.tsx')).Prose }));

export function PromptCard({ prompt }: { prompt: string | undefined }) {
  return (
    <Card title="Prompt">
      {prompt ? (
        <Suspense fallback={<p className="prose">{prompt}</p>}>
          <Prose text={prompt} />
        </Suspense>
      ) : (
        <p className="muted">The prompt was not published with these results.</p>
      )}
    </Card>
  );
}
