import { ConfigError, type ExperimentDraft, type McpServerSpec, type Model, modelName, type PluginSpec } from '#core';
import { modelLabel } from './model-label.ts';
import { promptVariantText } from './prompt-variants.ts';

/** The values of each axis. One that is omitted or empty leaves the experiments as they are. */
export interface Matrix {
  mcps?: readonly (string | McpServerSpec)[];
  /** Null is the arm with no plugin. */
  plugins?: readonly (PluginSpec | null)[];
  models?: readonly Model[];
  promptVariants?: readonly string[];
  /** More prompt variants, by name. */
  prompts?: Record<string, string>;
}

/** One value of one axis. */
interface Choice {
  axis: 'mcp' | 'model' | 'plugin' | 'prompt';
  value: string;
  /** How it is written in an experiment's name, when not as its value. */
  short?: string;
  /** What the user's config calls it. */
  label?: string;
  apply(draft: ExperimentDraft): Partial<ExperimentDraft>;
}

function onModel({ agent, source, name }: ExperimentDraft, model: Model): Pick<ExperimentDraft, 'agent'> {
  if (agent.withModel) return { agent: agent.withModel(model) };
  throw new ConfigError(
    `${source}: --model cannot apply to ${name}, whose agent takes no model; leave one of them out`,
  );
}

function axesOf({ mcps = [], models = [], plugins = [], promptVariants = [], prompts }: Matrix): Choice[][] {
  const axes: Choice[][] = [
    mcps.map((server) => ({
      axis: 'mcp',
      value: typeof server === 'string' ? server : server.name,
      label: typeof server === 'string' ? undefined : server.label,
      apply: () => ({ mcpServers: [server] }),
    })),
    models.map((model) => ({
      axis: 'model',
      value: modelName(model),
      short: modelLabel(model, models),
      apply: (draft) => onModel(draft, model),
    })),
    plugins.map((plugin) => ({
      axis: 'plugin',
      value: plugin?.name ?? 'none',
      label: plugin?.label,
      apply: () => ({ plugins: plugin ? [plugin] : [] }),
    })),
    promptVariants.map((name) => ({
      axis: 'prompt',
      value: name,
      apply: (draft) => ({
        systemPrompt: [draft.systemPrompt, promptVariantText(name, prompts)].filter(Boolean).join('\n\n') || undefined,
      }),
    })),
  ];
  return axes
    .map((choices) => [...new Map(choices.map((choice) => [choice.value, choice])).values()])
    .filter((choices) => choices.length > 0);
}

/** A twin is named after its original, so the two count as one experiment when asking what varies. */
const familyOf = (draft: ExperimentDraft): string => draft.twinOf ?? draft.name;

function nameOf(base: ExperimentDraft, cell: Choice[], varies: ReadonlySet<string>): string {
  const server = cell.find(({ axis }) => axis === 'mcp')?.value;
  const family = server === undefined || varies.has('experiment') ? familyOf(base) : undefined;
  // An experiment's own name often states its model, and must not be left to claim one that was replaced.
  const replacesModel = ({ axis, value }: Choice): boolean =>
    axis === 'model' && family !== undefined && base.agent.model !== undefined && modelName(base.agent.model) !== value;
  const labels = cell
    .filter((choice) => choice.axis !== 'mcp' && (varies.has(choice.axis) || replacesModel(choice)))
    .map(({ short, value }) => short ?? value);
  const [head = '', ...tail] = [server, family, ...labels].filter((part) => part !== undefined);
  return tail.length > 0 ? `${head}/${tail.join('+')}` : head;
}

/**
 * Every experiment at every combination of the axes, the first values first. A name is the server's, or else the
 * experiment's, followed by whatever else varies: `sql`, `sql/none`, `sql/gpt-5+none`.
 */
export function spanMatrix(bases: readonly ExperimentDraft[], matrix: Matrix): ExperimentDraft[] {
  const axes = axesOf(matrix);
  if (axes.length === 0) return [...bases];
  const varies = new Set<string>(axes.flatMap(([, second]) => (second ? [second.axis] : [])));
  if (new Set(bases.map(familyOf)).size > 1) varies.add('experiment');
  const cells = axes.reduce<Choice[][]>(
    (sofar, choices) => sofar.flatMap((cell) => choices.map((choice) => [...cell, choice])),
    [[]],
  );

  return bases.flatMap((base) =>
    cells.map((cell) => {
      const name = nameOf(base, cell, varies);
      const draft: ExperimentDraft = {
        ...base,
        ...(base.twinOf === undefined ? { name } : { name: `${name}-no-skills`, twinOf: name }),
        label: cell.flatMap(({ label, value }) => (label && label !== value ? label : [])).join(', ') || undefined,
        axes: {
          ...(base.axes ?? (varies.has('experiment') && { experiment: familyOf(base) })),
          ...Object.fromEntries(cell.map(({ axis, value }) => [axis, value])),
        },
      };
      for (const choice of cell) Object.assign(draft, choice.apply(base));
      return draft;
    }),
  );
}
