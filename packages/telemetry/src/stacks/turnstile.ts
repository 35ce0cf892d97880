interface Waiter {
  key: string;
  admit(): void;
}

/** Lets in any number of holders of one key at a time, in the order in which they came. */
export class Turnstile {
  private readonly waiting: Waiter[] = [];
  private inside = 0;
  private key: string | undefined;

  /** Resolves with the function that leaves. */
  enter(key: string, signal: AbortSignal): Promise<() => void> {
    signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const giveUp = (): void => {
        this.waiting.splice(this.waiting.indexOf(waiter), 1);
        reject(signal.reason);
        this.advance();
      };
      const leave = (): void => {
        this.inside--;
        this.advance();
      };
      const waiter = {
        key,
        admit() {
          signal.removeEventListener('abort', giveUp);
          resolve(leave);
        },
      };
      signal.addEventListener('abort', giveUp, { once: true });
      this.waiting.push(waiter);
      this.advance();
    });
  }

  /** When the key changes, all who wait for the new one go in together, since each change costs a reseeding. */
  private advance(): void {
    const next = this.waiting[0];
    if (!next || (this.inside > 0 && next.key !== this.key)) return;
    this.key = next.key;
    for (const waiter of this.waiting.filter(({ key }) => key === next.key)) {
      this.waiting.splice(this.waiting.indexOf(waiter), 1);
      this.inside++;
      waiter.admit();
    }
  }
}
