const INTERVAL_MS = { terminal: 100, log: 2000 };

/** Shows how a long job stands, on standard error. A terminal has one line that is written over. */
export class Progress {
  #shownAt = performance.now();

  show(text: string): void {
    const { isTTY } = process.stderr;
    if (performance.now() - this.#shownAt < INTERVAL_MS[isTTY ? 'terminal' : 'log']) return;
    this.#shownAt = performance.now();
    this.clear();
    process.stderr.write(isTTY ? text : `${text}\n`);
  }

  /** A line that stays. */
  note(text: string): void {
    this.clear();
    process.stderr.write(`${text}\n`);
  }

  clear(): void {
    if (process.stderr.isTTY) process.stderr.write('\r\x1b[K');
  }
}
