export { gradeRecord, isGradable } from './grade-record.ts';
