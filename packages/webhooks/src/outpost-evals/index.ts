export { BILLING_TOPICS, type Customer, configureOutpost, dealCustomers, subscribe } from './customers.ts';
export {
  checkOtherCustomers,
  checkSame,
  outpostOf,
  probeTopics,
  referencesReceived,
  tenantDestinations,
} from './probes.ts';
