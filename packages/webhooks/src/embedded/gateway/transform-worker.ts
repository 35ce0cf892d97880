import { parentPort, workerData } from 'node:worker_threads';
import { TRANSFORM_MEMORY_BYTES, TRANSFORM_TIME_MS } from '../limits.ts';

declare const WebAssembly: { Memory: new (limits: { initial: number; maximum: number }) => never };

export interface TransformJob {
  code: string;
  /** JSON: `{request, context, env}`. */
  input: string;
}

/** `output` is JSON: `{request?, error?, logs}`. */
export type TransformReply = { output: string } | { error: string };

const PAGE_BYTES = 65_536;
/** A thread that a busy machine kept waiting has done little work, and must not be blamed for the time. */
const FEWEST_INTERRUPTS = 20;

/** Runs inside QuickJS, before the user's code. */
const PRELUDE = `(input) => {
  const { stringify } = JSON;
  const { request, context, env } = JSON.parse(input);
  const logs = [];
  const show = (value) => (typeof value === 'string' || value instanceof Error ? String(value) : stringify(value));
  const logger = (type) => (...values) => {
    if (logs.length < 100) logs.push({ type, message: values.map(show).join(' ').slice(0, 2000) });
  };
  let handler;
  globalThis.console = Object.fromEntries(['debug', 'log', 'info', 'warn', 'error'].map((type) => [type, logger(type)]));
  globalThis.process = { env };
  globalThis.addHandler = (name, given) => {
    if (name === 'transform') handler = given;
  };
  return () => {
    try {
      if (typeof handler !== 'function') throw new Error("the code must call addHandler('transform', handler)");
      const result = handler(request, { ...context, env });
      if (result instanceof Promise) throw new Error('the handler must not be async');
      return stringify({ request: result, logs });
    } catch (error) {
      return stringify({ error: String(error).slice(0, 2000), logs });
    }
  };
}`;

const quickjs: typeof import('quickjs-emscripten') = await import(workerData.engineUrl);
// QuickJS's own count of its memory misses most allocations under WebAssembly, so the heap itself is capped.
const wasmMemory = new WebAssembly.Memory({ initial: 256, maximum: TRANSFORM_MEMORY_BYTES / PAGE_BYTES });
const engine = await quickjs.newQuickJSWASMModule(quickjs.newVariant(quickjs.RELEASE_SYNC, { wasmMemory }));

function run({ code, input }: TransformJob): string {
  return quickjs.Scope.withScope((scope) => {
    const deadline = performance.now() + TRANSFORM_TIME_MS;
    let interrupts = 0;
    const runtime = scope.manage(engine.newRuntime());
    runtime.setMaxStackSize(256 * 1024);
    runtime.setInterruptHandler(() => ++interrupts > FEWEST_INTERRUPTS && performance.now() > deadline);
    const vm = scope.manage(runtime.newContext());
    const prepare = scope.manage(vm.unwrapResult(vm.evalCode(PRELUDE)));
    const text = scope.manage(vm.newString(input));
    const invoke = scope.manage(vm.unwrapResult(vm.callFunction(prepare, vm.undefined, text)));
    scope.manage(vm.unwrapResult(vm.evalCode(code, 'transformation.js')));
    return vm.getString(scope.manage(vm.unwrapResult(vm.callFunction(invoke, vm.undefined))));
  });
}

parentPort?.on('message', (job: TransformJob) => {
  let reply: TransformReply;
  try {
    reply = { output: run(job) };
  } catch (error) {
    reply = { error: String(error).slice(0, 2000) };
  }
  parentPort?.postMessage(reply);
});
parentPort?.postMessage('ready');
