import type { Moment } from './moment.ts';

const SHORTEST_GAP_SECONDS = 0.25;
const MOST_MOMENTS = 120;
const MOST_BYTES = 160e6;
/** A large fight is saved less often, so that saving it does not hold up the frames. */
const BYTES_A_SECOND = 1.5e6;

/** The recent past of one fight, oldest first, within a budget of memory. */
export class Timeline<State> {
  readonly moments: Moment<State>[] = [];
  /** The moment on show, or undefined at the present. */
  position: number | undefined;

  /** Whether it is time for another moment. */
  isDue(time: number): boolean {
    const last = this.moments.at(-1);
    if (!last) return true;
    return time - last.time >= Math.max(SHORTEST_GAP_SECONDS, last.bytes.length / BYTES_A_SECOND) - 1e-9;
  }

  /** The place that a moment at this tick would have. It replaces one of the same tick. */
  placeOf(tick: number): number {
    return this.moments.length - (this.moments.at(-1)?.tick === tick ? 1 : 0);
  }

  /** Every other moment keeps its place. */
  add(moment: Moment<State>): void {
    this.moments[this.placeOf(moment.tick)] = moment;
  }

  /** Forgets the oldest moments, as far as the budget needs. */
  trim(): void {
    const { moments } = this;
    let bytes = moments.reduce((sum, each) => sum + each.bytes.length, 0);
    while (moments.length > MOST_MOMENTS || (bytes > MOST_BYTES && moments.length > 2)) {
      bytes -= moments.shift()?.bytes.length ?? 0;
    }
    moments[0].take.previous = undefined;
  }

  /** Makes the moment on show the present, and forgets what had followed it. */
  branch(): void {
    if (this.position !== undefined) this.moments.length = this.position + 1;
    this.position = undefined;
  }

  clear(): void {
    this.moments.length = 0;
    this.position = undefined;
  }
}
