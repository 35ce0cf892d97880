import { defineExperiment, scriptedAgent } from 'drillbench';

export default defineExperiment({
  description: "Scripted baseline: each eval's own solution, which should pass.",
  suite: 'baseline',
  agent: scriptedAgent({ name: 'reference', pick: (evaluation) => evaluation.solution }),
});
