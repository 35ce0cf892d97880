import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { listModules, messageOf } from '#core';
import { table } from '../packages/cli/src/shell/table.ts';
import type { Benchmark, BenchRow } from './row.ts';

const { values, positionals } = parseArgs({
  args: process.argv.slice(2).filter((arg) => arg !== '--'),
  options: { json: { type: 'boolean', default: false }, quick: { type: 'boolean', default: false } },
  allowPositionals: true,
});

const rows: BenchRow[] = [];
const failures: string[] = [];
for (const { name, path } of listModules(fileURLToPath(new URL('./rows', import.meta.url)))) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.error(`Measuring ${name}…`);
  try {
    const benchmark: Benchmark = (await import(path)).default;
    rows.push(...(await benchmark({ quick: values.quick })));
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
  peakMemoryMb === undefined ? '' : `${figure(peakMemoryMb)} MB`,
]);
console.log(
  values.json
    ? JSON.stringify({ rows, failures }, null, 2)
    : table(['Work', 'Ours', 'Baseline', 'Ratio', 'Target', '', 'Peak memory'], cells),
);
for (const failure of failures) console.error(failure);
process.exitCode = failures.length > 0 ? 1 : 0;
