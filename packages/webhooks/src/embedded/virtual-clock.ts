import { messageOf, ProjectFault } from '#core';

const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface Timer<Job> {
  at: number;
  /** Part of work already under way, which `settle` waits for, as opposed to work that is merely scheduled. */
  busy: boolean;
  job: Job;
}

/** A project's time and its queue of timed jobs. It starts frozen. */
export class VirtualClock<Job> {
  readonly #timers: Timer<Job>[];
  readonly #run: (job: Job) => void;
  readonly #realWork = new Set<Promise<unknown>>();
  #time: number;
  /** Real time when `#time` was set, or undefined while time stands still. */
  #since: number | undefined;
  #following = false;
  #moves: Promise<unknown> = Promise.resolve();
  #alarm: NodeJS.Timeout | undefined;
  #fault: unknown;

  /** `timers` is sorted by time, and is changed in place. */
  constructor(start: number, timers: Timer<Job>[], run: (job: Job) => void) {
    this.#time = start;
    this.#timers = timers;
    this.#run = run;
  }

  now(): number {
    return this.#since === undefined ? this.#time : this.#time + Math.max(0, Date.now() - this.#since);
  }

  /** Follows real time from here on, and is never behind it. */
  follow(): void {
    this.#following = true;
    this.#time = Math.max(this.now(), Date.now());
    this.#since = Date.now();
    this.#arm();
  }

  freeze(): void {
    this.#following = false;
    this.#stand();
  }

  schedule(delayMs: number, job: Job, { busy }: { busy: boolean }): void {
    const at = this.now() + Math.ceil(delayMs);
    const index = this.#timers.findLastIndex((timer) => timer.at <= at) + 1;
    this.#timers.splice(index, 0, { at, busy, job });
    if (index === 0) this.#arm();
  }

  /** Drops the first job that matches, and says whether there was one. */
  cancel(matches: (job: Job) => boolean): boolean {
    const index = this.#timers.findIndex((timer) => matches(timer.job));
    if (index >= 0) this.#timers.splice(index, 1);
    return index >= 0;
  }

  /** Marks work that takes real time, such as a delivery to the sandbox. The clock does not jump past it. */
  track(work: Promise<unknown>): void {
    const tracked = work
      .catch((error) => {
        this.#fault ??= error;
      })
      .finally(() => this.#realWork.delete(tracked));
    this.#realWork.add(tracked);
  }

  /** Runs every job that is due. It throws if any job, even one in the background, ever failed. */
  runDue(): void {
    this.#runDueQuietly();
    if (this.#fault) throw new ProjectFault(`the webhook project failed: ${messageOf(this.#fault)}`);
  }

  advanceTo(target: number): Promise<void> {
    return this.#move(() => (this.#time < target ? Math.min(target, this.#timers[0]?.at ?? target) : undefined));
  }

  settle(): Promise<void> {
    return this.#move(() => (this.#timers.some((timer) => timer.busy) ? this.#timers[0]?.at : undefined));
  }

  #move(nextStop: () => number | undefined): Promise<void> {
    const move = this.#moves.then(async () => {
      this.#stand();
      for (let stop: number | undefined = this.#time; stop !== undefined; stop = nextStop()) {
        this.#time = Math.max(this.#time, stop);
        this.runDue();
        while (this.#realWork.size > 0) {
          await Promise.all(this.#realWork);
          this.runDue();
        }
      }
      if (this.#following) this.follow();
    });
    this.#moves = move.catch(() => {});
    return move;
  }

  #stand(): void {
    this.#time = this.now();
    this.#since = undefined;
    clearTimeout(this.#alarm);
  }

  #runDueQuietly(): void {
    try {
      for (let next = this.#timers[0]; next && next.at <= this.now(); next = this.#timers[0]) {
        this.#timers.shift();
        this.#run(next.job);
      }
    } catch (error) {
      this.#fault ??= error;
    }
    this.#arm();
  }

  #arm(): void {
    clearTimeout(this.#alarm);
    const next = this.#timers[0];
    if (!next || this.#since === undefined) return;
    const delayMs = Math.min(Math.max(0, next.at - this.now()), LONGEST_TIMER_MS);
    this.#alarm = setTimeout(() => this.#runDueQuietly(), delayMs).unref();
  }
}
