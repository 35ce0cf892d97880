import { readdirSync, readFileSync } from 'node:fs';
import { repoRoot } from './drillbench.ts';

export const PAGES = [
  'README.md',
  ...readdirSync(`${repoRoot}docs`).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

export const readPage = (page) => readFileSync(repoRoot + page, 'utf8');

/** A command line's words, as a shell splits them, up to any comment. */
export function wordsOf(line) {
  const words = [...line.matchAll(/"([^"]*)"|'([^']*)'|#.*|(\S+)/g)];
  return words.flatMap(([, double, single, bare]) => double ?? single ?? bare ?? []);
}

const OURS = /^(?:(?:npx -y pnpm@\S+|pnpm|npx) )?drillbench |^(?:npx -y pnpm@\S+|pnpm) (?=eval|web|export-results)/;

/** The lines of a page's shell blocks that run Drillbench, without the program's name, and those that change folder. */
export function shownCommands(page) {
  return [...readPage(page).matchAll(/^```(?:sh|bash)\n(.*?)^```/gms)]
    .flatMap(([, block]) => block.replace(/\\\n/g, ' ').split('\n'))
    .filter((line) => OURS.test(line) || line.startsWith('cd '))
    .map((line) => wordsOf(line.replace(OURS, '')));
}
