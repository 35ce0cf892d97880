/**
 * A command that gets this signal when its stdin closes, which the kernel sees to even if we end by `kill -9`. The
 * caller holds that pipe open and writes nothing. Interrupting the wrapper sends the signal too.
 */
export function tethered(argv: string[], signal: 'TERM' | 'KILL'): [program: string, args: string[]] {
  const script = [
    'exec 3<&0',
    '"$@" </dev/null 3<&- & job=$!',
    `(read _ <&3; kill -${signal} $job) >/dev/null 2>&1 & watcher=$!`,
    `trap 'kill -${signal} $job; wait $job' INT TERM HUP`,
    'wait $job; code=$?',
    'kill $watcher 2>/dev/null; exit $code',
  ];
  return ['/bin/sh', ['-c', script.join('\n'), 'sh', ...argv]];
}
