import { defineExperiment, scriptedAgent } from 'drillbench';

export default defineExperiment({
  description: 'Scripted baseline: what a hasty agent would do, which should fail.',
  suite: 'baseline',
  agent: scriptedAgent({ name: 'naive', pick: (evaluation) => evaluation.wrong[0] ?? null }),
});
