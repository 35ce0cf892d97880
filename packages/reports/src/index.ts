export { readResults, reportOn, writeSummaries } from './batch.ts';
export * from './browser.ts';
export type { TraceHeaders } from './exporters/exporter.ts';
export { type Exported, type Exporters, resolveExporters } from './exporters/resolve.ts';
export { renderMarkdown, renderTerminal, renderTrials } from './render/render.ts';
export { publishSnapshot, writeRows } from './snapshots/publish.ts';
export { openSource, previousSnapshotPath } from './sources.ts';
export { unreadableInWords } from './summary/words.ts';
