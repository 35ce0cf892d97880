import { claudeCodeAgent, defineExperiment } from 'drillbench';

// An experiment with skills gets a twin without them, claude-code-no-skills, and the report compares the two.
export default defineExperiment({
  description: 'Claude Code with our skill.',
  suite: 'benchmark',
  agent: claudeCodeAgent({ model: 'claude-sonnet-5' }),
  skills: ['editing-services'],
});
