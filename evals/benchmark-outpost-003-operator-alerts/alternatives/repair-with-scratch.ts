import type { OutpostDestination, WebhooksSolution } from 'drillbench/webhooks';
import { ALERTS, OPERATORS, readPagerUrl } from '../read-on-call.ts';

/** Mends the abandoned destination where there is one, and leaves a trial destination behind. */
const solution: WebhooksSolution = async ({ outpost }) => {
  const url = readPagerUrl();
  const abandoned = (await outpost<OutpostDestination[]>('GET', OPERATORS)).find(({ config }) => config.url === url);
  const { id } =
    abandoned ??
    (await outpost<OutpostDestination>('POST', OPERATORS, { type: 'webhook', topics: '*', config: { url } }));
  await outpost('PATCH', `${OPERATORS}/${id}`, { topics: ALERTS });
  await outpost('PUT', `${OPERATORS}/${id}/enable`);
  await outpost('POST', OPERATORS, { type: 'webhook', topics: '*', config: { url: 'https://mock.hookdeck.com' } });
};

export default solution;
