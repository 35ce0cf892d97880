import { SandboxLost, type SandboxView } from '../contracts/sandbox.ts';

const KILLED = 137;

/** The sandbox as a scorer sees it, which remembers enough to say whose doing a failure there was. */
export class WatchedSandbox {
  readonly view: SandboxView;
  /** A scorer may catch this, and would then blame the agent for an outage. */
  lost: SandboxLost | undefined;
  /** Whether the scorer has run a command, which may have left a process working in real time. */
  ranCommand = false;
  readonly #unreadable = new Set<unknown>();
  #used = false;

  constructor(sandbox: SandboxView) {
    const watch = <T>(work: Promise<T>, refusals?: Set<unknown>): Promise<T> => {
      this.#used = true;
      return work.catch((error) => {
        if (error instanceof SandboxLost) this.lost = error;
        else refusals?.add(error);
        throw error;
      });
    };
    this.view = {
      workspace: sandbox.workspace,
      exec: (command, options) => {
        this.ranCommand = true;
        return watch(sandbox.exec(command, options));
      },
      readFile: (path) => watch(sandbox.readFile(path), this.#unreadable),
    };
  }

  /** Whether a scorer threw over what the agent left: a file that is missing or is no file, or a sandbox that it killed. */
  async isAgentsDoing(thrown: unknown): Promise<boolean> {
    if (this.#unreadable.has(thrown)) return true;
    return this.#used && (await this.view.exec('true').catch(() => undefined))?.exitCode === KILLED;
  }
}
