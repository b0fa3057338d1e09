import { type Clock, Sample, Vector } from '@fusillade/ecs-core';
import type { Legs } from '../flight/legs.ts';
import type { Shots } from '../shots/shots.ts';

/** Ticks for which the margin stands, unless the number of shots changes greatly. */
const TUNING_PERIOD = 32;
/** A shot whose reach is more than this many times the usual one does not widen the margin for all. */
const OUTLIER = 1.5;

/** How far most shots reach from the middle of a tick's flight. The maps are fitted to it, and the rest take a slower look-up. */
export class Margin {
  length = 0;
  private readonly sample = new Sample();
  private readonly velocity = new Vector();
  private readonly tuned = { tick: 0, shots: 0 };
  private readonly parts: { clock: Clock; shots: Shots; legs: Legs };

  constructor(parts: Margin['parts']) {
    this.parts = parts;
  }

  /** Measures again if it is time to, and says whether it did. Some shot must be flying. */
  tune(): boolean {
    const { tuned, velocity } = this;
    const { clock, shots, legs } = this.parts;
    const { flying, Projectile, Flight } = shots;
    if (Math.abs(clock.tick - tuned.tick) < TUNING_PERIOD && flying.size <= 2 * tuned.shots) return false;
    const { rows, values } = this.sample.pick(flying);
    for (let i = 0; i < rows.length; i++) {
      legs.velocityNow(rows[i], velocity);
      const sag = (Flight.bend[rows[i]] * clock.tickSeconds * clock.tickSeconds) / 8;
      values[i] = Projectile.radius[rows[i]] + 0.5 * velocity.length * clock.tickSeconds + sag;
    }
    const usual = this.sample.sort().high;
    let reach = usual;
    for (let i = 0; i < values.length; i++) if (values[i] <= OUTLIER * usual) reach = values[i];
    if (this.length < 1.01 * reach || this.length > 1.3 * reach) this.length = 1.08 * reach;
    tuned.tick = clock.tick;
    tuned.shots = flying.size;
    return true;
  }
}
