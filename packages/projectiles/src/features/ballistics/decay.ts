import { exp } from '@fusillade/ecs-core';

/** Below this, 1 − e⁻ˣ cancels, and the series is used. */
const SERIES_LIMIT = 0.25;

/**
 * The exact solution of flight under drag, for flight and solver alike. Set `drag` and `time`, then
 * call `resolve`. The position is origin + velocity × `glide` − gravity × `drop`.
 */
export class Decay {
  drag = 0;
  time = 0;
  /** The share of the launch velocity that is left: the derivative of `glide`. */
  left = 1;
  /** `time` without drag. It is the derivative of `drop`. */
  glide = 0;
  /** `time`² / 2 without drag. */
  drop = 0;

  resolve(): this {
    const { drag, time } = this;
    const x = drag * time;
    if (x > SERIES_LIMIT) {
      this.left = exp(-x);
      this.glide = (1 - this.left) / drag;
      this.drop = (time - this.glide) / drag;
      return this;
    }
    const far = 1 / 40320 - x * (1 / 362880 - x * (1 / 3628800 - x * (1 / 39916800 - x * (1 / 479001600))));
    const second =
      1 / 2 - x * (1 / 6 - x * (1 / 24 - x * (1 / 120 - x * (1 / 720 - x * (1 / 5040 - x * far)))));
    const first = 1 - x * second;
    this.left = 1 - x * first;
    this.glide = time * first;
    this.drop = time * time * second;
    return this;
  }
}
