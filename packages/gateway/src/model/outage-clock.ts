/** Measures the time that a trial loses to outages. Calls that wait side by side lose it once. */
export class OutageClock {
  #totalMs = 0;
  #waiting = 0;
  /** When the wait under way began, or else when the last one ended. */
  #mark = 0;

  begin(since: number): void {
    if (this.#waiting++ === 0) this.#mark = Math.max(this.#mark, since);
  }

  end(): void {
    if (--this.#waiting > 0) return;
    const now = performance.now();
    this.#totalMs += now - this.#mark;
    this.#mark = now;
  }

  get ms(): number {
    return this.#totalMs + (this.#waiting > 0 ? performance.now() - this.#mark : 0);
  }
}
