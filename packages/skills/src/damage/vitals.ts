import {
  type Bodies,
  type Clock,
  type Core,
  clamp,
  floats,
  ints,
  MAX_AMOUNT,
  NOT_NEGATIVE,
} from '@fusillade/ecs-core';

/** Bits of `invulnerable` and `intangible`: who says so. */
export const BY_GAME = 1;
export const BY_MODIFIER = 2;

/** Each actor's health and invulnerability. */
export class Vitals {
  /** Infinity for an actor whose health the game keeps. */
  readonly Health;
  readonly Guard;
  /** `maxHealth` before the stat of that name, or 0 for an actor with no line for it. */
  readonly Base;
  private readonly clock: Clock;
  private readonly bodies: Bodies;

  constructor({ bodies, clock }: Core) {
    const { family } = bodies;
    this.bodies = bodies;
    this.clock = clock;
    this.Health = family.component('Health', { current: floats(), max: floats() });
    this.Base = family.component('BaseHealth', { max: floats(NOT_NEGATIVE) });
    this.Guard = family.component('Guard', {
      invulnerable: ints(),
      /** Seconds of invulnerability that a hit gives, and when the present ones end. */
      afterHit: floats(),
      until: floats(),
    });
  }

  /** Sets the maximum from the `maxHealth` stat, or back to the actor's own. A rise adds as much health. */
  resize(actor: number, stat: { apply(base: number): number } | undefined): void {
    const { current, max } = this.Health;
    const base = this.Base.max[actor] || max[actor];
    if (base === Infinity) return;
    const next = stat ? clamp(stat.apply(base), Math.min(1, base), MAX_AMOUNT) : base;
    if (current[actor] > 0) current[actor] = Math.min(next, current[actor] + Math.max(0, next - max[actor]));
    max[actor] = next;
    this.Base.max[actor] = stat ? base : 0;
  }

  /** It has no health, and is yet to be killed. What its `lethal` triggers set off may heal it, or kill it first. */
  isDying(actor: number): boolean {
    return this.Health.current[actor] === 0 && this.bodies.isAlive(actor);
  }

  /** A bit for being invulnerable and one for being intangible. The moments after a hit do not count. */
  protectionOf(actor: number): number {
    return (
      (this.Guard.invulnerable[actor] === 0 ? 0 : 1) | (this.bodies.Body.intangible[actor] === 0 ? 0 : 2)
    );
  }

  isInvulnerable(actor: number): boolean {
    const { clock } = this;
    return this.Guard.invulnerable[actor] !== 0 || this.Guard.until[actor] > clock.now + clock.slack;
  }
}
