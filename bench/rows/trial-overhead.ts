import { finished } from 'node:stream/promises';
import Docker from 'dockerode';
import { runEval, scratchRoot } from '../command.ts';
import { type Benchmark, median, medianMs } from '../row.ts';

const ALLOWED = 3;

async function bareContainer(docker: Docker, image: string): Promise<void> {
  const container = await docker.createContainer({
    Image: image,
    Entrypoint: ['sleep', '60'],
    HostConfig: { NetworkMode: 'none' },
  });
  try {
    await container.start();
    const exec = await container.exec({ Cmd: ['true'], AttachStdout: true });
    await finished((await exec.start({})).resume(), { writable: false });
  } finally {
    await container.remove({ force: true });
  }
}

/** A whole trial of the agent that does nothing: lease, gateway, container, MCP servers, scorer, record and release. */
const trialOverhead: Benchmark = async ({ quick }) => {
  const repeats = quick ? 5 : 15;
  const totals: number[] = [];
  // Each batch has several arms on one seed, as a real comparison has. The first batch fills the cache.
  await using arms = await scratchRoot(
    Object.fromEntries(
      Array.from({ length: repeats }, (_, i) => [
        `experiments/arm-${i}.ts`,
        "import { noopAgent } from 'drillbench'; export default { agent: noopAgent() };",
      ]),
    ),
  );
  const args = ['error-root-cause', '--sandbox', 'docker', '--concurrency', '1'];
  await runEval(arms.path, [...args, '--experiment', 'noop']);
  for (const { timings } of await runEval(arms.path, [...args, '--experiment', 'arm-*'])) {
    totals.push(Object.values(timings).reduce<number>((sum, ms) => sum + (ms ?? 0), 0));
  }

  const docker = new Docker();
  const [image] = await docker.listImages({ filters: { reference: ['drillbench*'] } });
  if (!image) throw new Error('the trials left no image to compare with');
  const baseline = await medianMs(repeats, () => bareContainer(docker, image.Id));
  const ours = median(totals);
  const ratio = ours / baseline;
  return [
    {
      name: "A trial's overhead in Docker",
      ours,
      baseline,
      unit: 'ms',
      ratio,
      target: `at most ${ALLOWED}× a bare container`,
      met: ratio <= ALLOWED,
    },
  ];
};

export default trialOverhead;
