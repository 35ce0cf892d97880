export * from './checks.ts';
export * from './create-findings.ts';
export { type Finding, type FindingInput, findingSchema } from './finding.ts';
