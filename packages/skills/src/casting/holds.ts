import { type Clock, floats, ints, NOT_NEGATIVE } from '@fusillade/ecs-core';

export const holdColumns = () => ({
  isHeld: ints(),
  /** Seconds of charge, at a `castRate` of 1, that it had at `heldAt`; and the rate since. */
  heldFor: floats(NOT_NEGATIVE),
  heldAt: floats(),
  holdRate: floats(NOT_NEGATIVE),
});

/** How long skills with a `charge` have been held. */
export class Holds {
  private readonly columns: ReturnType<typeof holdColumns>;
  private readonly clock: Clock;

  constructor(columns: ReturnType<typeof holdColumns>, clock: Clock) {
    this.columns = columns;
    this.clock = clock;
  }

  has(row: number): boolean {
    return this.columns.isHeld[row] === 1;
  }

  /** Begins a hold, or has one go on at a new rate. */
  keep(row: number, rate: number): void {
    const { isHeld, heldFor, heldAt, holdRate } = this.columns;
    if (this.has(row) && rate === holdRate[row]) return;
    heldFor[row] += holdRate[row] * Math.max(0, this.clock.now - heldAt[row]);
    heldAt[row] = this.clock.now;
    holdRate[row] = rate;
    isHeld[row] = 1;
  }

  end(row: number): void {
    const { isHeld, heldFor, heldAt, holdRate } = this.columns;
    isHeld[row] = heldFor[row] = heldAt[row] = holdRate[row] = 0;
  }

  /** From 0 to 1. */
  chargeOf(row: number, { seconds }: { seconds: number }): number {
    const { heldFor, heldAt, holdRate } = this.columns;
    const held = heldFor[row] + holdRate[row] * Math.max(0, this.clock.now - heldAt[row]);
    return held + holdRate[row] * this.clock.slack >= seconds ? 1 : held / seconds;
  }

  /** For one that is not yet full. */
  fullAt(row: number, { seconds }: { seconds: number }): number {
    const { heldFor, heldAt, holdRate } = this.columns;
    return heldAt[row] + (seconds - heldFor[row]) / holdRate[row];
  }
}
