export { chooseJail, chooseSandbox } from './choose.ts';
export { cleanSandboxes, type SandboxCleaning } from './clean.ts';
export { diagnoseSandboxes, type SandboxDiagnosis } from './diagnose.ts';
export { liveUsers } from './owner.ts';
