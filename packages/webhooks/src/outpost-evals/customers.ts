import type { Random } from '#core';
import type { OutpostDestination } from '../embedded/model/outpost.ts';
import type { SeedContext } from '../seed/define-seed.ts';

const COMPANIES = [
  'Alder Freight',
  'Birchline',
  'Cobalt Foods',
  'Dunmore Labs',
  'Elmstead',
  'Fennel Retail',
  'Garnet Travel',
];

/** The topics of the billing product in the Outpost evals, each with the words that a customer would use for it. */
export const BILLING_TOPICS = {
  'invoice.paid': 'an invoice is paid',
  'invoice.overdue': 'an invoice goes overdue',
  'refund.issued': 'a refund is issued',
  'subscription.cancelled': 'a subscription is cancelled',
  'usage.recorded': 'usage is recorded',
};

export interface Customer {
  name: string;
  tenant: string;
  domain: string;
  /** Where its webhooks go. */
  url: string;
}

/** Every customer, with the one that the eval is about first. None is in the project yet. */
export function dealCustomers(random: Random): [Customer, Customer, Customer, ...Customer[]] {
  const named = (name: string): Customer => {
    const domain = `${name.toLowerCase().replace(' ', '-')}.example`;
    return { name, domain, tenant: `acct_${random.hex(8)}`, url: `https://hooks.${domain}/billing` };
  };
  const subject = random.deal('customer', COMPANIES);
  const [second = '', third = '', ...rest] = random.shuffle(COMPANIES.filter((name) => name !== subject));
  return [named(subject), named(second), named(third), ...rest.map(named)];
}

/** Sets the project's topics, beside any other settings. */
export async function configureOutpost(seed: SeedContext, settings: Record<string, string> = {}): Promise<void> {
  await seed.outpost('PATCH', '/config', { TOPICS: Object.keys(BILLING_TOPICS).join(','), ...settings });
}

/** A customer's webhook as it was seeded. */
export interface Subscription {
  tenant: string;
  destinationId: string;
  url: string;
  topics: string[];
}

/** Adds a customer as a tenant with one webhook, whose endpoint works. */
export async function subscribe(seed: SeedContext, customer: Customer, topics: string[]): Promise<Subscription> {
  const { tenant, name } = customer;
  const url = await seed.endpoint(customer.url);
  await seed.outpost('PUT', `/tenants/${tenant}`, { metadata: { name } });
  const destination = { type: 'webhook', topics, config: { url } };
  const { id } = await seed.outpost<OutpostDestination>('POST', `/tenants/${tenant}/destinations`, destination);
  return { tenant, destinationId: id, url, topics };
}
