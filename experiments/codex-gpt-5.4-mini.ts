import { codexAgent, defineExperiment } from 'drillbench';

export default defineExperiment({
  description: 'Codex on GPT-5.4 mini at high effort, with our skills.',
  suite: 'benchmark',
  agent: codexAgent({ model: 'gpt-5.4-mini', reasoningEffort: 'high' }),
  skills: ['investigating-telemetry', 'operating-webhooks'],
  allowHosts: ['hookdeck.com'],
});
