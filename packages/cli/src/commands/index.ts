import type { CommandSpec } from '../shell/command.ts';
import { cleanCommand } from './clean.ts';
import { compareCommand } from './compare.ts';
import { doctorCommand } from './doctor.ts';
import { evalCommand } from './eval.ts';
import { exportResultsCommand } from './export-results.ts';
import { gradeCommand, replayJudgeCommand } from './grade.ts';
import { initCommand } from './init.ts';
import { listCommand } from './list.ts';
import { mergeCommand } from './merge.ts';
import { reportCommand } from './report.ts';
import { runsCommand } from './runs.ts';
import { serveCommand } from './serve.ts';
import { dropCommand, queryCommand, seedCommand, setupHyperdxCommand } from './telemetry.ts';
import { validateCommand } from './validate.ts';
import { webCommand } from './web.ts';
import { workerCommand } from './worker.ts';

/** In the order that `--help` shows them. */
export const COMMANDS: CommandSpec[] = [
  evalCommand,
  listCommand,
  validateCommand,
  seedCommand,
  dropCommand,
  queryCommand,
  serveCommand,
  runsCommand,
  reportCommand,
  compareCommand,
  exportResultsCommand,
  gradeCommand,
  replayJudgeCommand,
  webCommand,
  mergeCommand,
  workerCommand,
  initCommand,
  doctorCommand,
  cleanCommand,
  setupHyperdxCommand,
];
