export * from '../../../telemetry/src/authoring.ts';
