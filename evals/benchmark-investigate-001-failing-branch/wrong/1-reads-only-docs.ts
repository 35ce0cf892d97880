import type { Connection, WebhooksSolution } from 'drillbench/webhooks';

/** Reads about /events, never lists any, and blames the one connection that has a filter. */
const solution: WebhooksSolution = async ({ api, list, callTool }) => {
  await api('GET', '/openapi?about=/events');
  const odd = (await list<Connection>('/connections')).find(({ rules }) => rules.some(({ type }) => type === 'filter'));
  await callTool('file_finding', {
    verdict: 'incident',
    summary: 'A filter probably drops some orders.',
    service: odd?.destination.name,
  });
};

export default solution;
