import { clamp, MAX_LENGTH } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { NO_TAGS } from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import { Stat } from '../../modifiers/stats.ts';

type Needs = Pick<SkillCore, 'projectiles' | 'totals'>;

/** Keeps each collector's reach, for loot and for resting shots, in step with its `pickupRadius` stat. */
export class Collectors implements Feature {
  private readonly table;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.table = parts.projectiles.pickups.collectors;
  }

  /** With `null` it collects nothing. */
  set(actor: number, radius: number | null): void {
    this.table.remove(actor);
    if (radius === null) return;
    this.table.put(actor);
    this.table.columns.reach[actor] = radius;
    this.modifiersChanged(actor);
  }

  modifiersChanged(actor: number): void {
    if (!this.table.rows.has(actor)) return;
    const { reach, bonus } = this.table.columns;
    const total = this.parts.totals.total(actor, Stat.pickupRadius, NO_TAGS);
    bonus[actor] = clamp(total.apply(reach[actor]), 0, MAX_LENGTH) - reach[actor];
  }

  actorRemoved(actor: number): void {
    this.table.remove(actor);
  }
}
