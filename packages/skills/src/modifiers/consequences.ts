import { type Core, NONE } from '@fusillade/ecs-core';
import { BY_MODIFIER, type Vitals } from '../damage/vitals.ts';
import type { ModifierSettings } from '../definitions/modifier.ts';
import { NO_TAGS } from '../definitions/shared.ts';
import type { Hooks } from '../feature.ts';
import type { Budget } from '../procs/budget.ts';
import type { HeldModifiers } from './held.ts';
import type { Cleansing } from './immunity.ts';
import type { StatSnapshots } from './snapshots.ts';
import { Stat } from './stats.ts';
import { shapesCasts } from './summary.ts';
import type { StatTotals } from './totals.ts';

const FASTEST_PACE = 1e6;
/** A change walks the actor's modifiers several times. This many of them cost a unit of the proc budget. */
const ROWS_PER_UNIT = 32;

interface Needs {
  core: Core;
  hooks: Hooks;
  budget: Budget;
  held: HeldModifiers;
  totals: StatTotals;
  vitals: Vitals;
  snapshots: StatSnapshots;
}

/** Keeps all that depends on an actor's modifiers in step with them. */
export class Consequences {
  private readonly parts: Needs;
  private readonly cleansing: Pick<Cleansing, 'recheck'>;

  constructor(parts: Needs, cleansing: Consequences['cleansing']) {
    this.parts = parts;
    this.cleansing = cleansing;
  }

  /** Tells all that depends on a modifier that it has changed. */
  propagate(actor: number, changed: ModifierSettings): void {
    this.parts.budget.chargeUpkeep((this.parts.held.lengthOf(actor) / ROWS_PER_UNIT) | 0, actor);
    this.summarise(actor);
    if (!shapesCasts(changed)) return;
    this.parts.snapshots.forget(actor);
    this.parts.hooks.buildChanged(actor);
    if (changesCastRate(changed)) this.parts.hooks.castRateChanged(actor);
  }

  /** Works out again, from nothing, all that follows from an actor's modifiers. */
  summarise(actor: number): void {
    const { parts } = this;
    const { held, totals } = parts;
    const { Body } = parts.core.bodies;
    const { Guard } = parts.vitals;
    held.changed(actor);
    Guard.invulnerable[actor] &= ~BY_MODIFIER;
    Body.intangible[actor] &= ~BY_MODIFIER;
    for (let row = held.first(actor); row !== NONE; row = held.nextUnlike(row)) {
      const settings = held.settingsOf(row);
      if (!held.isOn(row)) continue;
      if (settings.if && settings.immuneTo.length > 0) this.cleansing.recheck(actor);
      if (settings.invulnerable) Guard.invulnerable[actor] |= BY_MODIFIER;
      if (settings.intangible) Body.intangible[actor] |= BY_MODIFIER;
    }
    this.followMaxHealth(actor);
    const pace = totals.total(actor, Stat.moveSpeed, NO_TAGS).apply(1);
    Body.pace[actor] = Math.max(0, Math.min(FASTEST_PACE, pace));
    parts.hooks.modifiersChanged(actor);
  }

  /** Also after the game has changed an actor's own maximum. */
  followMaxHealth(actor: number): void {
    const { held, totals, vitals } = this.parts;
    vitals.resize(
      actor,
      held.has(actor, Stat.maxHealth) ? totals.total(actor, Stat.maxHealth, NO_TAGS) : undefined,
    );
  }
}

function changesCastRate({ stats }: ModifierSettings): boolean {
  for (let i = 0; i < stats.length; i++) if (stats[i].stat === Stat.castRate) return true;
  return false;
}
