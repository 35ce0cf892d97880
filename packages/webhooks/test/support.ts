import { createGateways, resolveUpstreams } from '#gateway';
import { webhooksProvider } from '#webhooks';

const gateways = await createGateways({ upstreams: resolveUpstreams({ env: {} }) });

export function evalAt(dir = null, metadata = {}) {
  return { id: 'test', dir, source: 'PROMPT.md', prompt: '', metadata: { requires: [], ...metadata } };
}

/** A project behind a real gateway, as a trial has it. With `state`, it is restored instead of seeded. */
export async function openProject({ provider = webhooksProvider(), dir, seed = 1, directAccess = true, state } = {}) {
  const trace = { traceId: 'a'.repeat(32), spanId: 'b'.repeat(16), headers: {} };
  const gateway = await gateways.open({ model: null, maxTurns: 1, allowHosts: [], allowWeb: false, trace });
  const request = { eval: evalAt(dir), seed, origin: gateway.origin, directAccess, mcpServers: [] };
  request.signal = new AbortController().signal;
  let project = null;
  const close = async () => {
    await project?.release?.();
    await gateway[Symbol.asyncDispose]();
  };
  try {
    project = state ? await provider.restore(request, state) : await provider.lease(request);
    gateway.mount(project);
    await project.seed?.();
  } catch (error) {
    await close();
    throw error;
  }
  const { api } = project.context;
  return {
    ...project.context,
    project,
    gateway,
    origin: gateway.origin,
    env: project.variables,
    /** A connection from a source to `https://<name>.example/hooks`, all three with that name. */
    connect: (name, { rules, source, config } = {}) =>
      api('PUT', '/connections', {
        name,
        rules,
        source: { name, ...source },
        destination: { name, config: { url: `https://${name}.example/hooks`, ...config } },
      }),
    models: async (path) => (await api('GET', path)).models,
    [Symbol.asyncDispose]: close,
  };
}

export function transformRule(body, env) {
  const code = `addHandler('transform', (request, context) => { ${body} });`;
  return { type: 'transform', transformation: { name: 'reshape', code, env } };
}
