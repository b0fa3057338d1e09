import { NONE } from '@fusillade/ecs-core';
import { PILE_CONTACTS } from '@fusillade/projectiles';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';

type Needs = Pick<SkillCore, 'projectiles' | 'payloads' | 'budget'>;

/** A shot in a pile of actors is swept against every one of them, even if it stops at the first. This charges the budget for that. */
export class PileSweeps implements Feature {
  private readonly piles;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.piles = parts.projectiles.contacts.piles;
  }

  /** For the sweeps with which a tick begins. They come off the next tick's budget. */
  chargeToNextTick(): void {
    const { rows } = this.piles;
    for (let shot = rows.next(0); shot >= 0; shot = rows.next(shot + 1))
      this.parts.budget.owe(this.castOf(shot), this.takeCost(shot));
  }

  /** For a shot that was made or has turned in mid-tick. False if none is left to charge for. */
  chargeNext(): boolean {
    const { rows } = this.piles;
    if (rows.size === 0) return false;
    const shot = rows.next(0);
    this.parts.budget.chargeUpkeep(this.takeCost(shot), NONE, this.castOf(shot));
    return true;
  }

  /** One blast may fire a volley from each of its victims, so each volley is paid for before the next. */
  shotsLaunched(): boolean {
    while (this.chargeNext());
    return false;
  }

  private takeCost(shot: number): number {
    this.piles.remove(shot);
    return (this.piles.columns.contacts[shot] / PILE_CONTACTS) | 0;
  }

  /** NONE for a shot that an effect has cleared away since its sweep. */
  private castOf(shot: number): number {
    const { projectiles, payloads } = this.parts;
    return projectiles.shots.family.rows.has(shot) ? payloads.Payload.cast[shot] : NONE;
  }
}
