export { chooseJudgeModel } from './choose-judge-model.ts';
export { checkJudgeEffort, createJudge, type Judge } from './create-judge.ts';
export { gradeRecord, isGradable } from './grade-record.ts';
export { judge, NoJudgeError, withJudge } from './scorer-judge.ts';
