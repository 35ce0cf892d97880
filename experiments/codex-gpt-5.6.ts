import { codexAgent, defineExperiment } from 'drillbench';

export default defineExperiment({
  description: 'Codex on GPT-5.6 at high effort, with our skills.',
  suite: 'benchmark',
  agent: codexAgent({ model: 'gpt-5.6', reasoningEffort: 'high' }),
  skills: ['investigating-telemetry', 'operating-webhooks'],
  allowHosts: ['hookdeck.com'],
});
