import type { SandboxBackend, SandboxKind, SandboxTool } from '#core';
import { resolveLimits } from '../limits.ts';
import { announceUse } from '../owner.ts';
import { relayArguments } from '../session/carrier.ts';
import { execIn, spawnIn } from '../session/run-process.ts';
import { Session } from '../session/session.ts';
import { readFileIn, writeFilesIn } from '../session/transfer-files.ts';
import { withNode } from '../tools/node-tool.ts';
import type { Launched, Launcher } from './launcher.ts';

/** Everything that the three kinds of sandbox share, on top of one way of launching the relay. */
export function createBackend(kind: SandboxKind, launcher: Launcher): SandboxBackend {
  announceUse();
  return {
    kind,

    async prepare(needs, say) {
      await Promise.all([launcher.prepare(needs, say), relayArguments()]);
    },

    async start({ tools, packages, env, door, limits, signal }) {
      signal?.throwIfAborted();
      const launched = await launcher.launch({ tools, packages, signal, limits: resolveLimits(limits) });
      const { carrier, layout, hostFolder, watch } = launched;
      const { workspace, home, tmp: pipeFolder } = layout;
      const session = await Session.open(
        carrier,
        {
          workspace,
          home,
          hostFolder,
          watch,
          pipeFolder,
          doorPort: door.port,
          env: { ...baseEnv(launched, tools), ...env },
        },
        { accept: (connection) => door.accept(connection), signal },
      );
      return {
        kind,
        workspace,
        home,
        spawn: (argv, options) => spawnIn(session, argv, options?.env),
        exec: (command, options) => execIn(session, command, options),
        writeFiles: (files) => writeFilesIn(session, files),
        readFile: (path) => readFileIn(session, path),
        [Symbol.asyncDispose]: () => session[Symbol.asyncDispose](),
      };
    },

    async jail({ tools, limits, program, dataDir }) {
      const launched = await launcher.launch({ tools, limits: resolveLimits(limits), jail: { program, dataDir } });
      const { carrier, layout, hostFolder, watch } = launched;
      const env = {
        ...baseEnv(launched, tools),
        JAIL_DATA: layout.data,
        JAIL_TOOLS: layout.tools,
        JAIL_SCRATCH: layout.scratch,
      };
      const { workspace, home } = layout;
      const session = await Session.open(carrier, { workspace, home, hostFolder, watch, env });
      return {
        ...spawnIn(session, ['node', layout.program]),
        [Symbol.asyncDispose]: () => session[Symbol.asyncDispose](),
      };
    },
  };
}

function baseEnv({ layout, systemPath, env }: Launched, tools: SandboxTool[]): Record<string, string> {
  return {
    ...env,
    PATH: [...withNode(tools).map(({ name }) => `${layout.tools}/${name}/bin`), systemPath].join(':'),
    HOME: layout.home,
    TMPDIR: layout.tmp,
    USER: 'agent',
    SHELL: '/bin/bash',
    LANG: 'C.UTF-8',
    TZ: 'UTC',
  };
}
