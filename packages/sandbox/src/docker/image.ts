import { PassThrough } from 'node:stream';
import { finished } from 'node:stream/promises';
import type Docker from 'dockerode';
import { ConfigError, cacheDir, fingerprint, lock, messageOf, type SandboxTool, tethered } from '#core';
import { checkPackageNames } from '../backends/host-packages.ts';
import { AGENT_GROUP_LINE, AGENT_ID, AGENT_PASSWD_LINE, ISOLATED_LAYOUT, type Needs } from '../backends/launcher.ts';
import { keepTail } from '../session/carrier.ts';
import { type FetchOptions, toolKey } from '../tools/fetch-tool.ts';
import { FINDS_LIBATOMIC, hostLibatomic, LIBATOMIC } from '../tools/libatomic.ts';
import { withNode } from '../tools/node-tool.ts';
import { toolFolders } from '../tools/tool-folders.ts';
import { attach } from './container-carrier.ts';
import { copyContent, copyFolder } from './copy-in.ts';
import { type Daemon, helperContainer, inTime, tolerate } from './daemon.ts';

export const IMAGE_REPOSITORY = 'drillbench-sandbox';
const DEFAULT_BASE_IMAGE = 'debian:bookworm-20250630-slim';
/** Agents expect these and the slim image lacks them. They need a network, so the image is also built without. */
const EVERYDAY_PACKAGES = ['ca-certificates', 'curl', 'git', 'jq', 'procps'];
const SHOWN_LINES = 4;

const ADD_USER = [
  `sed -i -E '/^(agent:|[^:]*:[^:]*:${AGENT_ID}:)/d' /etc/passwd /etc/group`,
  `echo '${AGENT_PASSWD_LINE}' >>/etc/passwd`,
  `echo '${AGENT_GROUP_LINE}' >>/etc/group`,
  `mkdir -p ${ISOLATED_LAYOUT.workspace} ${ISOLATED_LAYOUT.home} ${ISOLATED_LAYOUT.tools}`,
].join(' && ');

export interface Image {
  name: string;
  /** What the base image sets, such as a longer PATH. */
  env: Record<string, string>;
}

/** One layer. Its image is named by its key and all those before it, so images with a common start share it. */
interface Step {
  key: unknown;
  title: string;
  apply(parent: string, commit: Commit): Promise<void>;
}
type Commit = (container: Docker.Container) => Promise<unknown>;

export const baseImageName = (): string => process.env.DRILLBENCH_BASE_IMAGE || DEFAULT_BASE_IMAGE;

export function inspectImage(docker: Docker, name: string): Promise<Docker.ImageInspectInfo | undefined> {
  return inTime(docker.getImage(name).inspect()).catch(tolerate(404));
}

/** The image for these tools and packages, with whichever of its layers are missing built first. */
export async function ensureImage(daemon: Daemon, needs: Needs, say?: (line: string) => void): Promise<Image> {
  const { docker } = daemon;
  const { signal } = needs;
  const packages = checkPackageNames(needs.packages);
  const base = await baseImage(daemon, { say, signal });
  const steps = [
    userStep(docker, signal),
    ...(baseImageName() === DEFAULT_BASE_IMAGE ? [everydayStep(docker, { say, signal })] : []),
    libatomicStep(daemon, signal),
    ...withNode(needs.tools).map((tool) => toolStep(daemon, tool, { say, signal })),
    ...(packages.length > 0 ? [packagesStep(docker, packages, signal)] : []),
  ];
  let parent = base.Id;
  for (const step of steps) {
    const tag = fingerprint([parent, step.key]);
    const name = `${IMAGE_REPOSITORY}:${tag}`;
    if (!(await inspectImage(docker, name))) {
      await using _ = await lock(cacheDir('locks', `image-${tag}`), signal);
      signal?.throwIfAborted();
      if (!(await inspectImage(docker, name))) {
        say?.(`Building the sandbox image: ${step.title} (first use only)`);
        await step.apply(parent, (container) => container.commit({ repo: IMAGE_REPOSITORY, tag }));
      }
    }
    parent = name;
  }
  const env = (base.Config?.Env ?? []).map((entry) => entry.split(/=(.*)/s, 2));
  return { name: parent, env: Object.fromEntries(env) };
}

async function baseImage(
  { docker, platform }: Daemon,
  { say, signal }: FetchOptions,
): Promise<Docker.ImageInspectInfo> {
  const name = baseImageName();
  const remedy =
    'pull it with `docker pull`, set DRILLBENCH_BASE_IMAGE to a Debian-like image, or use --sandbox bubblewrap';
  let image = await inspectImage(docker, name);
  if (!image) {
    say?.(`Pulling ${name} (first use only)`);
    try {
      // Without a tag the daemon would pull every tag of the repository.
      const progress = await docker.pull(/[:@][^/]*$/.test(name) ? name : `${name}:latest`, { abortSignal: signal });
      await new Promise((resolve, reject) =>
        docker.modem.followProgress(progress, (error) => (error ? reject(error) : resolve(undefined))),
      );
      image = await docker.getImage(name).inspect();
    } catch (error) {
      signal?.throwIfAborted();
      throw new ConfigError(`The base image ${name} could not be pulled (${messageOf(error).trim()}); ${remedy}`);
    }
  }
  if (image.Architecture !== (platform.arch === 'x64' ? 'amd64' : 'arm64')) {
    throw new ConfigError(
      `The base image ${name} is for ${image.Architecture}, and Docker runs ${platform.arch}; ${remedy}`,
    );
  }
  return image;
}

function userStep(docker: Docker, signal?: AbortSignal): Step {
  return {
    key: ADD_USER,
    title: 'its user',
    async apply(parent, commit) {
      const failure = await runAndCommit(docker, { parent, commit, script: ADD_USER, network: 'none', signal });
      if (failure) throw new ConfigError(`DRILLBENCH_BASE_IMAGE: ${failure}; use a Debian-like image`);
    },
  };
}

/** Keeps the image's own library if it has one. The host's needs no network, but may be too new for the image's libc. */
function libatomicStep({ docker, platform }: Daemon, signal?: AbortSignal): Step {
  const offered = `/tmp/${LIBATOMIC.file}`;
  // The loader looks here last, so a copy that apt installs later wins.
  const lent = `/usr/lib/${LIBATOMIC.file}`;
  const borrow = `{ [ -f ${offered} ] && cp ${offered} ${lent} && ${FINDS_LIBATOMIC}; }`;
  const install = `{ rm -f ${lent}; ${aptScript([LIBATOMIC.package])}; }`;
  const script = `${FINDS_LIBATOMIC} || ${borrow} || ${install} && rm -f ${offered}`;
  return {
    key: script,
    title: `${LIBATOMIC.file}, which Node needs`,
    async apply(parent, commit) {
      const library = hostLibatomic(platform);
      const prepare =
        library && ((container: Docker.Container) => copyContent(container, library, '/tmp', LIBATOMIC.file));
      const failure = await runAndCommit(docker, { parent, prepare, commit, script, signal });
      if (!failure) return;
      const problem = `Node needs ${LIBATOMIC.file}, which ${baseImageName()} lacks and apt could not install`;
      const remedy = `check the daemon's network, or set DRILLBENCH_BASE_IMAGE to an image with ${LIBATOMIC.package}`;
      throw new ConfigError(`${problem}; ${remedy}\n${failure}`);
    },
  };
}

function toolStep({ docker, platform }: Daemon, tool: SandboxTool, options: FetchOptions): Step {
  return {
    key: toolKey(tool, platform),
    title: tool.name,
    async apply(parent, commit) {
      const folders = await toolFolders([tool], platform, options);
      await using helper = await helperContainer(docker, { Image: parent });
      for (const { source, place } of folders) await copyFolder(helper.container, source, ISOLATED_LAYOUT.tools, place);
      await commit(helper.container);
    },
  };
}

function packagesStep(docker: Docker, packages: string[], signal?: AbortSignal): Step {
  return {
    key: packages,
    title: packages.join(', '),
    async apply(parent, commit) {
      const failure = await runAndCommit(docker, { parent, commit, script: aptScript(packages), signal });
      if (!failure) return;
      const remedy = "check the names and the daemon's network, or put them in DRILLBENCH_BASE_IMAGE";
      throw new ConfigError(`packages: apt could not install ${packages.join(', ')}; ${remedy}\n${failure}`);
    },
  };
}

function everydayStep(docker: Docker, { say, signal }: FetchOptions): Step {
  const title = EVERYDAY_PACKAGES.join(', ');
  return {
    key: EVERYDAY_PACKAGES,
    title,
    async apply(parent, commit) {
      if (!(await runAndCommit(docker, { parent, commit, script: aptScript(EVERYDAY_PACKAGES), signal }))) return;
      say?.(`apt failed, so ${title} were not added. Run \`drillbench clean\` to try again.`);
      await using helper = await helperContainer(docker, { Image: parent });
      await commit(helper.container);
    },
  };
}

function aptScript(packages: string[]): string {
  const names = packages.join(' ');
  const apt = 'DEBIAN_FRONTEND=noninteractive apt-get -qq -o Acquire::Retries=1 -o Acquire::http::Timeout=15';
  const present = `[ "$(dpkg -s ${names} 2>/dev/null | grep -c '^Status: install ok installed')" = ${packages.length} ]`;
  return `${present} || { ${apt} update && ${apt} install -y --no-install-recommends ${names} && rm -rf /var/lib/apt/lists/*; }`;
}

interface ScriptRun {
  parent: string;
  /** Puts the files that the script needs into its container. */
  prepare?(container: Docker.Container): Promise<void>;
  commit: Commit;
  script: string;
  network?: 'none';
  signal?: AbortSignal;
}

/** Runs a script as root and keeps the result. If the script fails, gives the end of its output instead. */
async function runAndCommit(docker: Docker, run: ScriptRun): Promise<string | undefined> {
  const [shell, args] = tethered(['/bin/sh', '-c', run.script], 'KILL');
  await using helper = await helperContainer(docker, {
    Image: run.parent,
    Entrypoint: [shell],
    Cmd: args,
    OpenStdin: true,
    StdinOnce: true,
    HostConfig: { NetworkMode: run.network ?? 'default', LogConfig: { Type: 'none', Config: {} } },
  });
  const { container } = helper;
  await run.prepare?.(container);
  const socket = await inTime(attach(docker, container.id));
  using _ = { [Symbol.dispose]: () => socket.destroy() };
  const output = new PassThrough();
  const tail = keepTail(output);
  const drained = finished(socket, { writable: false }).catch(() => {});
  docker.modem.demuxStream(socket, output, output);
  await inTime(container.start());
  const { StatusCode } = await container.wait({ abortSignal: run.signal });
  if (StatusCode === 0) {
    await run.commit(container);
    return undefined;
  }
  await drained;
  return `${tail().split('\n').slice(-SHOWN_LINES).join('\n')} (exit code ${StatusCode})`;
}
