import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { execaNode } from 'execa';
import { listModules, messageOf, suggest } from '#core';
import { table } from '../packages/cli/src/shell/table.ts';
import type { BenchRow } from './row.ts';
import { usageOf } from './usage.ts';

const { values, positionals } = parseArgs({
  args: process.argv.slice(2).filter((arg) => arg !== '--'),
  options: { json: { type: 'boolean', default: false }, quick: { type: 'boolean', default: false } },
  allowPositionals: true,
});

const beside = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const targets = listModules(beside('rows'));
const wide = listModules(beside('wide')).map(({ name, path }) => ({ name: `wide/${name}`, path }));

function filesNamed(wanted: string): typeof targets {
  const all = [...targets, ...wide];
  const found = wanted === 'wide' ? wide : all.filter(({ name }) => name === wanted);
  if (found.length > 0) return found;
  console.error(
    `error: nothing to measure is named "${wanted}"; ${suggest(wanted, ['wide', ...all.map(({ name }) => name)])}`,
  );
  process.exit(2);
}

async function measure(path: string): Promise<BenchRow[]> {
  let rows: BenchRow[] = [];
  const { peakMemoryMb } = await usageOf(async () => {
    const mode = values.quick ? 'quick' : 'full';
    const [answer] = (await execaNode(beside('run-file.ts'), [path, mode], { ipc: true, stdout: 2, stderr: 2 }))
      .ipcOutput;
    if (!Array.isArray(answer)) throw new Error(String(answer));
    rows = answer;
  });
  return rows.map((row) => ({
    ...row,
    peakMemoryMb: row.peakMemoryMb === undefined ? peakMemoryMb : row.peakMemoryMb,
  }));
}

const rows: BenchRow[] = [];
const failures: string[] = [];
for (const { name, path } of positionals.length > 0 ? positionals.flatMap(filesNamed) : targets) {
  console.error(`Measuring ${name} (${Math.round(process.uptime())} s)…`);
  try {
    rows.push(...(await measure(path)));
  } catch (error) {
    failures.push(`${name} could not be measured: ${messageOf(error)}`);
  }
}

const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const cells = rows.map(({ name, ours, baseline, unit, ratio, target, met, peakMemoryMb }) => [
  name,
  `${figure(ours)} ${unit}`,
  `${figure(baseline)} ${unit}`,
  `${figure(ratio)}×`,
  target,
  met ? 'met' : 'MISSED',
  peakMemoryMb ? `${figure(peakMemoryMb)} MB` : '',
]);
console.log(
  values.json
    ? JSON.stringify({ rows, failures }, null, 2)
    : table(['Work', 'Ours', 'Baseline', 'Ratio', 'Target', '', 'Peak memory'], cells),
);
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
