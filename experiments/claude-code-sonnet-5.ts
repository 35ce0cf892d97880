import { claudeCodeAgent, defineExperiment } from 'drillbench';

export default defineExperiment({
  description: 'Claude Code on Sonnet 5 at high effort, with our skills.',
  suite: 'benchmark',
  agent: claudeCodeAgent({ model: 'claude-sonnet-5', reasoningEffort: 'high' }),
  skills: ['investigating-telemetry', 'operating-webhooks'],
  allowHosts: ['hookdeck.com'],
});
