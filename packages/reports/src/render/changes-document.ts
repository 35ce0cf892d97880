import type { Changes } from '../summary/compare.ts';
import { groupBy } from '../summary/results.ts';
import { counted, labelOf } from '../summary/words.ts';
import { differenceInWords, differenceItems, INTERVALS_NOTE, leftOutItems } from './difference-items.ts';
import { type Block, type Item, list, section } from './document.ts';
import { titleOf } from './report-document.ts';

export function changesDocument(changes: Changes, detail: 'brief' | 'full'): Block[] {
  const label = (name: string): string =>
    labelOf(changes.experiments.find((arm) => arm.name === name) ?? { name, kind: 'model' });
  const byEval = <Cell extends { eval: string; experiment: string }>(
    cells: Cell[],
    keyOf = (cell: Cell) => cell.eval,
  ): Item[] =>
    [...groupBy(cells, (cell) => [keyOf(cell)])].map(([key, own]) => ({
      text: `${key}: ${own.map(({ experiment }) => label(experiment)).join(', ')}`,
    }));
  const moved = changes.changed.map(({ eval: id, experiment, counts: { before, after } }) => [
    ...[id, label(experiment)],
    ...[before, after].map(({ passed, scored }) => `${passed}/${scored}`),
  ]);
  const experiments = changes.experiments.flatMap((arm) => {
    const deltas = changes.deltas.filter(({ experiment }) => experiment === arm.name);
    const items = [...differenceItems(deltas, detail === 'brief'), ...leftOutItems(arm.leftOut)];
    return section(`${labelOf(arm)}, ${counted(arm.pairs, 'pair')}`, [list(items)], 3);
  });
  const kinds = new Set(changes.experiments.filter(({ pairs }) => pairs > 0).map(({ kind }) => kind === 'baseline'));
  const scope = kinds.has(true) ? (kinds.has(false) ? ', without the baselines' : ', of baselines only') : '';
  const total = changes.total
    ? `${changes.changed.length} of ${counted(changes.compared, 'cell')} changed. In total${scope}, ${differenceInWords(changes.total)}.`
    : 'No cell can be compared.';
  const unverified = `No fingerprints were recorded for ${counted(changes.unverified, 'cell')}, so a change to the eval would go unseen.`;
  const notes = [
    changes.total !== null && INTERVALS_NOTE,
    changes.unverified > 0 && unverified,
    changes.carried > 0 &&
      `Left out: ${counted(changes.carried, 'row')} kept from the earlier snapshot and not run again.`,
  ].filter((note) => note !== false);
  return [
    { type: 'heading', level: 1, text: `From ${titleOf(changes.before)} to ${titleOf(changes.after)}` },
    { type: 'text', text: total },
    ...section('By experiment', experiments),
    ...section('Cells that changed', [{ type: 'table', head: ['Eval', 'Experiment', 'Before', 'After'], rows: moved }]),
    ...section('Not comparable, and left out of the total', [
      list(byEval(changes.incomparable, (cell) => `${cell.eval} has another ${cell.differs.join(' and ')}`)),
    ]),
    ...section('Scored only after', [list(byEval(changes.added))]),
    ...section('Scored only before', [list(byEval(changes.removed))]),
    ...section('Notes', [list(notes.map((text) => ({ text })))]),
  ];
}
