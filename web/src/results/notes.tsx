import type { Report } from '../data/reports.ts';
import { commandFor } from '../data/settings.ts';
import { Command, Notice } from '../ui/messages.tsx';

/** What a reader must know before trusting the figures. */
export function Notes({ report: { experiments, notes } }: { report: Report }) {
  const onlyScripts = experiments.length > 0 && experiments.every(({ kind }) => kind === 'baseline');
  // The leaderboard says this itself, above the baselines.
  const others = notes.filter((note) => !note.startsWith('A baseline is a script'));
  return (
    <>
      {onlyScripts && (
        <Notice>
          <strong>No model has been run.</strong> These results are from scripted baselines, which show that each eval
          can be passed and that wrong answers fail. To add a model, set its API key and run:
          <Command>
            {`${commandFor('eval --suite benchmark --model anthropic/claude-sonnet-5')}\n${commandFor('export-results')}`}
          </Command>
        </Notice>
      )}
      {others.length > 0 && (
        <Notice tone="warn">
          {others.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
