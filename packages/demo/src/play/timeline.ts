import type { Moment } from './moment.ts';

const SHORTEST_GAP_SECONDS = 0.25;
const MOST_MOMENTS = 120;
const MOST_BYTES = 160e6;
/** A large fight is saved less often, so that saving it does not hold up the frames. */
const BYTES_A_SECOND = 1.5e6;

/** The recent past, oldest first, within a budget of memory. */
export class Timeline<State> {
  readonly moments: Moment<State>[] = [];
  /** The moment on show, or undefined at the present. */
  position: number | undefined;

  /** Whether it is time for another moment. */
  isDue(time: number): boolean {
    const last = this.moments.at(-1);
    if (!last || time < last.time) return true;
    return time - last.time >= Math.max(SHORTEST_GAP_SECONDS, last.bytes.length / BYTES_A_SECOND) - 1e-9;
  }

  add(moment: Moment<State>): void {
    const { moments } = this;
    if (moments.at(-1)?.time === moment.time) moments.pop();
    moments.push(moment);
    let bytes = moments.reduce((sum, each) => sum + each.bytes.length, 0);
    while (moments.length > MOST_MOMENTS || (bytes > MOST_BYTES && moments.length > 2)) {
      bytes -= moments.shift()?.bytes.length ?? 0;
    }
  }

  /** Makes the moment on show the present, and forgets what had followed it. */
  branch(): void {
    if (this.position !== undefined) this.moments.length = this.position + 1;
    this.position = undefined;
  }
}
