import type { Arm } from '../data/reports.ts';
import { siteSettings } from '../data/settings.ts';
import type { Source } from '../data/source.ts';
import { inColumns } from '../results/heat.tsx';
import { Provenance } from '../results/provenance.tsx';
import { ArmName } from '../ui/badges.tsx';
import { Card, Facts, PageHead } from '../ui/layout.tsx';
import { Command } from '../ui/messages.tsx';
import { Prose } from '../ui/prose.tsx';

const DEFAULT_METHOD = `An **eval** is one task, written as a person would ask for it. An **experiment** is one agent with its model, skills and tools. A **trial** is one experiment's attempt at one eval, in a fresh project and a sandbox of its own.

A trial passes when every required check holds. Checks look at what the agent left in the project, not at how its answer is worded. The seed chooses each eval's answer, and run *i* of every experiment has the same seed, so experiments are compared on the same tasks.`;

const READING: [string, string][] = [
  [
    'Pass rate',
    'The mean of the evals’ own rates, with a 95% interval. Repeats of one eval are not treated as independent.',
  ],
  [
    'Verdict',
    'A difference helps or hurts only if its interval excludes zero. Intervals widen with the number of comparisons, so that many cannot manufacture a verdict.',
  ],
  ['Twin', 'The same experiment with its skills taken away.'],
  [
    'Baseline',
    'A script, not a model. Baselines show that an eval can be passed and that wrong answers fail. They are never ranked with models.',
  ],
  [
    'Error',
    'An outage, or a fault of the harness. It is shown, and left out of the rates. Running out of turns or time is the agent’s doing, and is scored.',
  ],
];

function givenTo(arm: Arm): [string, string | null][] {
  // Rows of the older format do not say, and "none" would be a guess.
  const isStated = arm.allowWeb !== null;
  const list = (names: string[]): string | null => names.join(', ') || (isStated ? 'None' : null);
  return [
    ['Agent', [arm.agent, arm.cliVersion].filter(Boolean).join(' ')],
    ['Model', [arm.model, arm.effort && `${arm.effort} effort`].filter(Boolean).join(', ')],
    ['Skills', arm.skills.join(', ') || 'None'],
    ['Plugins', list(arm.plugins)],
    ['MCP servers', arm.mcpServers ? list(arm.mcpServers) : isStated ? 'The provider’s default' : null],
    ['Web access', arm.allowWeb ? 'Any public host' : list(arm.allowHosts)],
    ['Twin of', arm.twinOf],
  ];
}

export default function MethodPage({ source: { results } }: { source: Source }) {
  const folder = new URL('results/', document.baseURI).href;
  return (
    <>
      <PageHead title="Method" />
      <Card title="What is measured">
        <Prose text={siteSettings().method ?? DEFAULT_METHOD} trusted />
      </Card>
      <Card title="Reading the figures">
        <Facts entries={READING} />
      </Card>
      <Card title="What each experiment is given" foot={<Provenance results={results} />}>
        <ul className="arms">
          {inColumns(results.arms).map((arm) => (
            <li key={arm.name} className="stack tight">
              <h3>
                <ArmName arms={results.arms} name={arm.name} />
              </h3>
              {arm.description && <p className="small muted">{arm.description}</p>}
              <Facts entries={givenTo(arm)} />
            </li>
          ))}
        </ul>
      </Card>
      <Card
        title="Fetch the data"
        lead="This site shows these files and nothing else. Paths inside them are relative to the results folder."
      >
        <div className="stack">
          <Command>{`curl -s ${folder}latest.json`}</Command>
          <Facts
            entries={[
              ['latest.json', 'The newest snapshot: a row for each eval and experiment, with its runs and checks.'],
              ['index.json', 'Every snapshot, newest first.'],
              ['runs/', 'The snapshots themselves, which are never rewritten.'],
              ['transcripts/', 'Each trial’s record, with long tool results cut short.'],
            ]}
          />
        </div>
      </Card>
    </>
  );
}
