export * from '../../../packages/reports/src/browser.ts';
