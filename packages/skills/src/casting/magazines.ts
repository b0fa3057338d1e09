import { type Clock, floats } from '@fusillade/ecs-core';
import type { SkillSettings } from '../definitions/skill.ts';

type Ammo = NonNullable<SkillSettings['ammo']>;

export const magazineColumns = () => ({
  roundsSpent: floats(),
  /** The largest capacity that those rounds were spent from. */
  capacity: floats(),
  /** When an empty magazine is full again. */
  reloadedAt: floats(),
});

/** The ammunition of skill slots. When a level or a patch lowers the capacity, a magazine keeps the rounds that fit. */
export class Magazines {
  private readonly columns: ReturnType<typeof magazineColumns>;
  private readonly clock: Clock;

  constructor(columns: ReturnType<typeof magazineColumns>, clock: Clock) {
    this.columns = columns;
    this.clock = clock;
  }

  roundsLeft(slot: number, ammo: Ammo): number {
    const { capacity, reloadedAt } = this.columns;
    // A capacity that rises in mid-reload loads no round, or firing it would begin the reload again.
    if (reloadedAt[slot] < Infinity && this.roundsSpent(slot) > 0) return 0;
    const left = Math.min(ammo.capacity, Math.max(ammo.capacity, capacity[slot]) - this.roundsSpent(slot));
    if (left > 0) return left;
    // Only a cast starts a reload. So one that a patch has left empty, and not reloading, has a last round.
    return ammo.reload !== undefined && reloadedAt[slot] === Infinity ? 1 : 0;
  }

  spend(slot: number, ammo: Ammo, reloadRate: number): void {
    const { roundsSpent, capacity, reloadedAt } = this.columns;
    const left = this.roundsLeft(slot, ammo) - 1;
    capacity[slot] = this.roundsSpent(slot) === 0 ? ammo.capacity : Math.max(ammo.capacity, capacity[slot]);
    roundsSpent[slot] = capacity[slot] - left;
    reloadedAt[slot] =
      left === 0 && ammo.reload !== undefined ? this.clock.now + ammo.reload / reloadRate : Infinity;
  }

  refill(slot: number, rounds: number): void {
    this.columns.roundsSpent[slot] = Math.max(0, this.roundsSpent(slot) - rounds);
    this.columns.reloadedAt[slot] = Infinity;
  }

  private roundsSpent(slot: number): number {
    const { roundsSpent, reloadedAt } = this.columns;
    return reloadedAt[slot] <= this.clock.now + this.clock.slack ? 0 : roundsSpent[slot];
  }
}
