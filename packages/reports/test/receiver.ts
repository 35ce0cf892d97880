import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A loopback server. A request that `handle` throws on gets 400, and disposing of the server then fails the test. */
export async function listen(handle) {
  const faults = [];
  const receiver = { origin: '', requests: [], refuse: () => undefined };
  const server = createServer(async (incoming, response) => {
    const request = {
      method: incoming.method,
      url: new URL(incoming.url, receiver.origin),
      headers: incoming.headers,
      body: await buffer(incoming),
    };
    receiver.requests.push(request);
    const refusal = receiver.refuse(request);
    if (refusal) return response.writeHead(refusal).end(`refused ${incoming.headers['dd-api-key']}`);
    try {
      const reply = handle(request);
      response.writeHead(200).end(reply && JSON.stringify(reply));
    } catch (error) {
      faults.push(`${request.method} ${request.url.pathname}: ${error.message}`);
      response.writeHead(400).end();
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  receiver.origin = `http://127.0.0.1:${server.address().port}`;
  receiver[Symbol.dispose] = () => {
    server.closeAllConnections();
    server.close();
    if (faults.length > 0) throw new Error(faults.join('\n'));
  };
  return receiver;
}
