export { readResults, reportOn, writeSummaries } from './batch.ts';
export * from './browser.ts';
export { renderMarkdown, renderTerminal } from './render/render.ts';
