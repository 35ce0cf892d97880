import { z } from 'zod';
import { SANDBOX_KINDS } from '#core';
import { flag } from '../shell/flag.ts';

export const outFlag = { out: flag.textOr('.eval-runs', '<dir>', 'where batches are stored') };

export const configFlag = {
  config: flag.text('<file>', "an hdx-eval config file (default: the root's eval.config.json)"),
};

export const evalFilterFlags = {
  suite: flag.list('<name>', 'only evals of this suite: benchmark, regression or other'),
  eval: flag.list('<id>', 'only this eval: an id, a unique part of one, or a glob', ['task']),
  provider: flag.list('<name>', 'only evals of this provider'),
};

export const experimentFilterFlags = {
  experiment: flag.list('<name>', 'only this experiment'),
  experimentSuite: flag.list('<name>', 'only experiments of this suite, such as benchmark or no-skills'),
};

/** What decides a project's data. */
export const dataFlags = {
  seed: flag.number('<n>', 'the seed of the first run (default: 42)', { min: 0, max: 2 ** 32 - 1, whole: true }),
  volumeFactor: flag.number('<factor>', 'how much background telemetry; 1 is full volume (default: 0.05)', {
    min: 0.001,
    max: 16,
  }),
  anchorTime: flag.time('the time that counts as now; it is saved to the config'),
  now: flag.time('the same, for this command only'),
  live: flag.on('use the wall clock as now, and seed afresh'),
  reseed: flag.on('build the telemetry again although it is cached'),
  chUrl: flag.text('<url>', 'keep the telemetry on this ClickHouse server, one eval and seed at a time'),
  chPort: flag.number('<port>', 'serve the embedded telemetry on this loopback port, one eval and seed at a time', {
    min: 1,
    max: 65_535,
    whole: true,
  }),
  ...configFlag,
};

export const sandboxFlags = {
  sandbox: flag.choice(SANDBOX_KINDS, 'where agents run (default: the first that this machine has)'),
  concurrency: flag.number(
    '<n>',
    'trials at a time (default: from free memory and cores)',
    { min: 1, max: 1024, whole: true },
    ['jobs'],
  ),
  timeoutSec: flag.number('<seconds>', "the agent's time in each trial (default: 720)", { min: 0.1, max: 86_400 }),
  scorerTimeoutSec: flag.number('<seconds>', "the scorer's time in each trial (default: 300)", {
    min: 0.1,
    max: 86_400,
  }),
  progress: flag.off('print plain lines in place of the live display'),
};

const price = z
  .string()
  .regex(/^[^=]+=\d*\.?\d+(,\d*\.?\d+){1,2}$/, 'write it as provider/id=INPUT,OUTPUT, such as local/qwen=0,0');

/** How models are reached. */
export const modelAccessFlags = {
  gatewayConfig: flag.text('<file>', "airedale's gateway TOML: base URLs, credential helpers and headers"),
  baseUrl: flag.text('<url>', 'the OpenAI-compatible server behind local/ models'),
  auth: flag.text('<key|login>', 'login uses a Claude or ChatGPT subscription in place of a key'),
  price: {
    value: '<provider/id=in,out>',
    help: "a model's dollars per million input and output tokens, then optionally cached ones",
    repeats: true,
    schema: z.array(price).default([]),
  },
  maxCost: flag.number('<dollars>', 'stop when the whole batch has cost this much', { min: 0, max: 1_000_000 }),
};

export const judgeFlags = {
  judgeModel: flag.text('<provider/id>', 'judge written answers with this model'),
  judgeEffort: flag.text('<level>', "the judge's reasoning effort, such as low (default: its model's own)"),
  judge: flag.off('score on checks alone'),
  rerunJudge: flag.on('ask the judge again, although its verdict is cached'),
};
