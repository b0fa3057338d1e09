import type { Output } from '../host.ts';

const QUIET_MS = 300;
const REDRAW_MS = 100;
/** The first share of the work runs cold, and says little about the rest. */
const WARM_UP = 0.1;
const BAR_WIDTH = 24;
const ERASE_LINE = '\r\x1b[K';

/** A bar that appears on a terminal once a run proves long, and leaves nothing behind. */
export class Progress {
  private done = 0;
  private isShown = false;
  private readonly start = Date.now();
  private nextDraw = this.start + QUIET_MS;
  private readonly output: Output;
  private readonly total: number;
  private readonly unit: string;

  constructor(output: Output, total: number, unit: string) {
    this.output = output;
    this.total = total;
    this.unit = unit;
  }

  advance(): void {
    const share = ++this.done / this.total;
    const now = Date.now();
    if (!this.output.isTTY || now < this.nextDraw) return;
    const bar = '█'.repeat(Math.round(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░');
    const secondsLeft = Math.ceil(((now - this.start) * (1 / share - 1)) / 1000);
    const estimate = share < WARM_UP ? '' : `, ${secondsLeft} s left`;
    const line = `${bar} ${this.done}/${this.total} ${this.unit}${estimate}`;
    this.output.write(ERASE_LINE + line.slice(0, this.output.columns || undefined));
    this.nextDraw = now + REDRAW_MS;
    this.isShown = true;
  }

  finish(): void {
    if (this.isShown) this.output.write(ERASE_LINE);
  }
}
