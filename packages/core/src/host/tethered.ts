/**
 * A command that gets this signal, with all that it has started, when its stdin closes. The kernel sees to that even if
 * we end by `kill -9`. The caller holds that pipe open and writes nothing. Interrupting the wrapper sends the signal too.
 * The command stays in our process group, so that it can still ask for a passphrase at the terminal.
 */
export function tethered(argv: string[], signal: 'TERM' | 'KILL'): [program: string, args: string[]] {
  const script = [
    'end() {',
    '  set -- $1 $(cat /proc/$1/task/*/children || pgrep -P $1)',
    `  kill -${signal} $1; shift`,
    '  for child; do end $child; done',
    '} 2>/dev/null',
    'exec 3<&0',
    '"$@" </dev/null 3<&- & job=$!',
    '(read _ <&3; end $job) >/dev/null 2>&1 & watcher=$!',
    "trap 'end $job; wait $job' INT TERM HUP",
    'wait $job; code=$?',
    'kill $watcher 2>/dev/null; exit $code',
  ];
  return ['/bin/sh', ['-c', script.join('\n'), 'sh', ...argv]];
}
