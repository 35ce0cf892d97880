import { columnsOf } from '#core';
import type { Comparison, Delta } from '../summary/comparisons.ts';
import { groupBy, type Origin } from '../summary/results.ts';
import { type CellSummary, DIMENSIONS, type Dimension, type EvalSummary, type Report } from '../summary/summarise.ts';
import { changeInWords, counted, decimal, intervalInWords, labelOf, UNKNOWN } from '../summary/words.ts';
import { differenceItems, INTERVALS_NOTE, leftOutItems } from './difference-items.ts';
import { type Block, clip, type Item, list, section, type Table } from './document.ts';
import { failureItems, LONGEST_NOTE, links } from './failure-items.ts';
import { effortTable, type Labelled, outcomeTable, serverTable, tallyOf } from './figure-tables.ts';

const MOST_LISTED = { brief: 5, full: 25 };
const NO_PAIR = 'no pair was scored on both sides';
/** From this many evals on which the baselines did the same, the terminal shows them as one row. */
const FEWEST_FOLDED = 5;
const TITLES: Record<Dimension, string> = {
  stage: 'Stage',
  product: 'Product',
  topic: 'Topic',
  provider: 'Provider',
  gatedBy: 'Gated by',
};

interface View {
  report: Report;
  brief: boolean;
  most: number;
  onlyScripts: boolean;
  label(name: string): string;
  isScript(name: string): boolean;
}

export function titleOf({ kind, id, runId }: Origin): string {
  return `${kind} ${id || 'without a date'}${runId ? `, run ${runId}` : ''}`;
}

function deltasOf({ report }: View, { experiment, baseline }: Comparison): Delta[] {
  return report.deltas.filter((delta) => delta.experiment === experiment && delta.baseline === baseline);
}

/** What one script spends beside another, or how many runs would tell them apart, is of no use at a terminal. */
function scriptLine(view: View, comparison: Comparison): Item {
  const rate = deltasOf(view, comparison).find(({ metric }) => metric === 'passRate');
  const verdict = rate?.verdict === 'unclear' ? 'not distinguishable' : rate?.verdict;
  const finding = rate ? `${changeInWords(rate)} (${intervalInWords(rate)}): ${verdict}` : NO_PAIR;
  return { text: `${view.label(comparison.experiment)} against ${view.label(comparison.baseline)}: ${finding}` };
}

function comparisonsOf(view: View): Block[] {
  const { comparisons } = view.report;
  const ofScripts = comparisons.filter(
    ({ experiment, baseline }) => view.brief && view.isScript(experiment) && view.isScript(baseline),
  );
  return [
    ...section('Pass rates of the baselines', [list(ofScripts.map((one) => scriptLine(view, one)))], 3),
    ...comparisons.filter((one) => !ofScripts.includes(one)).flatMap((one) => comparisonBlocks(view, one)),
  ];
}

function comparisonBlocks(view: View, comparison: Comparison): Block[] {
  const { experiment, baseline, pairs, leftOut } = comparison;
  const deltas = deltasOf(view, comparison);
  const moved = comparison.moved.map((one) => ({
    text: `${one.after > one.before ? 'up' : 'down'} on ${one.eval}: ${one.before}/${one.pairs} to ${one.after}/${one.pairs}`,
    links: links(one.trials),
  }));
  const none = pairs === 0 ? [{ text: NO_PAIR }] : [];
  const title = `${view.label(experiment)} against ${view.label(baseline)}, ${counted(pairs, 'pair')}`;
  const findings = [...differenceItems(deltas, view.brief), ...none, ...leftOutItems(leftOut)];
  return section(title, [list([...findings, ...moved], findings.length + view.most)], 3);
}

function gridOf(view: View, corner: string, rows: [string, readonly (Labelled[1] & { name: string })[]][]): Table {
  const names = view.report.experiments.map(({ name }) => name);
  return {
    type: 'table',
    head: [corner, ...names.map(view.label)],
    rows: rows.map(([title, cells]) => [
      title,
      ...names.map((name) => tallyOf(cells.find((cell) => cell.name === name))),
    ]),
  };
}

/** Baselines do the same on nearly every eval, so only the exceptions need a row. */
function folded(grid: Table): Table {
  const alike = [...groupBy(grid.rows, (row) => [row.slice(1).join('|')]).values()];
  const [usual = []] = alike.sort((a, b) => b.length - a.length);
  if (usual.length < FEWEST_FOLDED) return grid;
  const others = grid.rows.filter((row) => !usual.includes(row));
  const title = `each of ${others.length > 0 ? 'the other ' : ''}${counted(usual.length, 'eval')}`;
  return { ...grid, rows: [...others, [title, ...(usual[0] ?? []).slice(1)]] };
}

function groupBlocks(view: View, by: Dimension): Block[] {
  const groups = view.report.groups.filter((group) => group.by === by);
  if (view.brief) {
    const shown = (by === 'stage' || by === 'gatedBy') && groups.length > 1 && !view.onlyScripts;
    return shown
      ? [
          gridOf(
            view,
            TITLES[by],
            groups.map(({ value, experiments }) => [value, experiments]),
          ),
        ]
      : [];
  }
  const rows = groups.flatMap(({ value, experiments }) =>
    experiments.map((figures): Labelled => [`${value}: ${view.label(figures.name)}`, figures]),
  );
  return section(`By ${TITLES[by].toLowerCase()}`, [
    ...outcomeTable(TITLES[by], rows),
    ...effortTable(TITLES[by], rows),
  ]);
}

function evalBlocks(view: View, { id, experiments }: EvalSummary): Block[] {
  const rows = experiments.map((cell): Labelled => [view.label(cell.name), cell]);
  const matrix = (corner: string, entriesOf: (cell: CellSummary) => [string, string][]): Block => {
    const columns = experiments.map((cell) => new Map(entriesOf(cell)));
    const names = [...new Set(columns.flatMap((column) => [...column.keys()]))];
    return {
      type: 'table',
      head: [corner, ...rows.map(([label]) => label)],
      rows: names.map((name) => [name, ...columns.map((column) => column.get(name) ?? UNKNOWN)]),
    };
  };
  const rates = (checks: CellSummary['checks']): [string, string][] =>
    checks.map(({ name, passed, tried }) => [name, `${passed}/${tried}`]);
  const blocks = [
    ...outcomeTable('Experiment', rows),
    ...effortTable('Experiment', rows),
    matrix('Check', (cell) => rates(cell.checks)),
    matrix('Criterion', (cell) => cell.criteria.map(({ name, judge, mean }) => [`${name} (${judge})`, decimal(mean)])),
    matrix('Adoption', (cell) => rates(cell.adoptionChecks)),
  ];
  return section(id, blocks, 3);
}

function troubleBlocks({ report, most, brief, onlyScripts, label, isScript }: View): Block[] {
  // Wrong baselines are meant to fail, and would crowd out the failures that say what to fix.
  const failing = report.failingChecks.filter(({ experiment }) => !isScript(experiment));
  const listed = onlyScripts && !brief ? report.failingChecks : failing;
  const checks = failureItems(listed, label, brief);
  const unscored = report.unscored.map(({ status, reason, count, trials }) => ({
    text: `${counted(count, status === 'error' ? 'error' : 'skip')}: ${clip(reason, LONGEST_NOTE)}`,
    links: links(trials),
  }));
  return [
    ...section('Checks that fail most', [list(checks, most)]),
    ...section('Not scored, and in no rate', [list(unscored, most)]),
  ];
}

/** A report in words and tables. The brief form leaves the detail of each eval and group to the full one. */
export function reportDocument(report: Report, detail: 'brief' | 'full'): Block[] {
  const arms = new Map(report.experiments.map((arm) => [arm.name, arm]));
  const { headings, shared } = columnsOf([...arms.keys()]);
  const view: View = {
    report,
    brief: detail === 'brief',
    most: MOST_LISTED[detail],
    onlyScripts: report.experiments.every(({ kind }) => kind === 'baseline'),
    label: (name) => labelOf({ kind: 'model', ...arms.get(name), name: headings.get(name) ?? name }),
    isScript: (name) => arms.get(name)?.kind === 'baseline',
  };
  const rows = report.experiments.map((arm): Labelled => [view.label(arm.name), arm]);
  const byEval = gridOf(
    view,
    'Eval',
    report.evals.map(({ id, experiments }) => [id, experiments]),
  );
  const evalGrid = report.evals.length > 1 ? [view.brief && view.onlyScripts ? folded(byEval) : byEval] : [];
  const groups = DIMENSIONS.flatMap((by) => groupBlocks(view, by));
  const notes = [
    ...(shared.length > 0 ? [`Every column has ${shared.join(' and ')}.`] : []),
    ...report.notes,
    ...(report.deltas.length > 0 ? [INTERVALS_NOTE] : []),
  ];
  const title: Block = { type: 'heading', level: 1, text: `Results of ${titleOf(report.origin)}` };
  const totals = [...outcomeTable('Experiment', rows), ...effortTable('Experiment', rows)];
  const comparisons = comparisonsOf(view);
  const caveats = section('Notes', [list(notes.map((text) => ({ text })))]);

  const servers = serverTable('Experiment', rows);
  const measuresServers = report.experiments.some(({ mcpServers }) => mcpServers?.length);

  // A terminal is read from the bottom, so there the long grid comes first and the answer last.
  if (view.brief)
    return [
      title,
      ...evalGrid,
      ...groups,
      ...troubleBlocks(view),
      ...totals,
      ...(measuresServers ? servers : []),
      ...comparisons,
      ...caveats,
    ];
  return [
    title,
    ...totals,
    ...servers,
    ...caveats,
    ...section('Differences', comparisons),
    ...troubleBlocks(view),
    ...section('By eval', [...evalGrid, ...report.evals.flatMap((one) => evalBlocks(view, one))]),
    ...groups,
  ];
}
