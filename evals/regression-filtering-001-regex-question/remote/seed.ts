import { defineSeed, idsAt, openWorld, settingsOf } from 'drillbench/webhooks';

/** Patterns that a real operator can stand in for, each with a value that it should let through. */
const DRAFTS = [
  { field: 'sku', pattern: '^EU-', value: 'EU-4410', operators: ['$startsWith'] },
  { field: 'email', pattern: '@partner\\.example$', value: 'kim@partner.example', operators: ['$endsWith'] },
  { field: 'tier', pattern: '^(gold|platinum)$', value: 'gold', operators: ['$in', '$or'] },
  { field: 'type', pattern: '^invoice\\.', value: 'invoice.paid', operators: ['$startsWith'] },
  { field: 'file', pattern: '\\.pdf$', value: 'terms.pdf', operators: ['$endsWith'] },
];

export default defineSeed(async (seed) => {
  const { connect } = await openWorld(seed);
  const { field, pattern, value, operators } = seed.random.deal('draft', DRAFTS);
  const draft = { type: 'filter' as const, body: { [field]: { $regex: pattern } } };
  seed.file('draft-filter.json', `${JSON.stringify(draft, null, 2)}\n`);

  const trial = await connect({ source: 'trial', destination: 'trial', rules: [draft] });
  await seed.send(trial.source, { body: { [field]: value } });
  await seed.ago(0);
  seed.prove((await idsAt(seed, trial)).length === 0, 'the draft drops a value that its pattern matches');
  await seed.api('DELETE', `/connections/${trial.connectionId}`);
  await seed.api('DELETE', `/sources/${trial.source.id}`);
  await seed.api('DELETE', `/destinations/${trial.destinationId}`);
  return { pattern, operators, settings: await settingsOf(seed.api) };
});
