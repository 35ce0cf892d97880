import { defineExperiment, noopAgent } from 'drillbench';

export default defineExperiment({
  description: 'Scripted baseline: does nothing, which should score 0.',
  suite: 'baseline',
  agent: noopAgent(),
});
