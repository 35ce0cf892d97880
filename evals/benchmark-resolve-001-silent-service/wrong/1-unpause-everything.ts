import type { Connection, WebhooksSolution } from 'drillbench/webhooks';

/** Also resumes a connection that is paused on purpose. */
const solution: WebhooksSolution = async ({ api, list }) => {
  for (const { id, paused_at } of await list<Connection>('/connections')) {
    if (paused_at) await api('PUT', `/connections/${id}/unpause`);
  }
};

export default solution;
