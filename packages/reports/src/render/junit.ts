import { XMLBuilder } from 'fast-xml-parser';
import { sum } from '../statistics/moments.ts';
import { noteOf } from '../summary/failures.ts';
import { groupBy, type Run } from '../summary/results.ts';
import { labelOf } from '../summary/words.ts';
import { failedChecks, type ListedTrial, printable } from './trial-list.ts';

function outcomeOf(run: Run): object {
  if (run.status === 'passed') return {};
  if (run.status !== 'failed') return { [run.status]: { '@_message': printable(run.reason ?? run.status) } };
  const failed = failedChecks(run);
  const lines = failed.map((check) => [check.name, noteOf(check)].filter(Boolean).join(': '));
  const message = failed[0] ? `Not true: ${failed[0].name}` : 'The score is below the pass mark';
  return { failure: { '@_message': printable(message), '#text': printable(lines.join('\n')) } };
}

function totalsOf(name: string, trials: readonly ListedTrial[]): object {
  const count = (status: Run['status']): number => trials.filter(({ run }) => run.status === status).length;
  return {
    '@_name': printable(name),
    '@_tests': trials.length,
    '@_failures': count('failed'),
    '@_errors': count('error'),
    '@_skipped': count('skipped'),
    '@_time': (sum(trials.map(({ run }) => run.agentMs ?? 0)) / 1000).toFixed(3),
  };
}

/** One suite per experiment, and one test case per trial. */
export function toJunit(trials: readonly ListedTrial[]): string {
  const testsuite = [...groupBy(trials, ({ arm }) => [labelOf(arm)])].map(([label, own]) => ({
    ...totalsOf(label, own),
    testcase: own.map(({ cell, run, answer }) => ({
      '@_classname': printable(label),
      '@_name': printable(`${cell.eval} run ${run.run}`),
      ...(run.agentMs === null ? {} : { '@_time': (run.agentMs / 1000).toFixed(3) }),
      ...outcomeOf(run),
      ...(answer === '' ? {} : { 'system-out': printable(answer) }),
    })),
  }));
  const builder = new XMLBuilder({ ignoreAttributes: false, format: true, suppressBooleanAttributes: false });
  const xml = builder.build({ testsuites: { ...totalsOf('drillbench', trials), testsuite } });
  return `<?xml version="1.0" encoding="UTF-8"?>\n${xml}`;
}
