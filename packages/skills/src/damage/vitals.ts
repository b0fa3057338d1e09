import { type Clock, type Core, floats, ints } from '@fusillade/ecs-core';

/** Bits of `invulnerable` and `intangible`: who says so. */
export const BY_GAME = 1;
export const BY_MODIFIER = 2;

/** Each actor's health and invulnerability. */
export class Vitals {
  /** Infinity for an actor whose health the game keeps. */
  readonly Health;
  readonly Guard;
  private readonly clock: Clock;

  constructor({ bodies: { family }, clock }: Core) {
    this.clock = clock;
    this.Health = family.component('Health', { current: floats(), max: floats() });
    this.Guard = family.component('Guard', {
      invulnerable: ints(),
      /** Seconds of invulnerability that a hit gives, and when the present ones end. */
      afterHit: floats(),
      until: floats(),
    });
  }

  isInvulnerable(actor: number): boolean {
    const { clock } = this;
    return this.Guard.invulnerable[actor] !== 0 || this.Guard.until[actor] > clock.now + clock.slack;
  }
}
