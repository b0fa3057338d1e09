import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { Strength } from '../../modifiers/lockouts.ts';
import { potencyOf } from '../../modifiers/potency.ts';
import type { ZoneSettings } from './fields.ts';

type Needs = Pick<SkillCore, 'core' | 'casts' | 'lockouts'>;

/** Overlapping zones of an effect that does not stack affect an actor as one: the strongest. */
export class ZoneOverlaps {
  private readonly strength: Strength = { level: 0, potency: 0 };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** In a shared record. No zone pulses within another's pulse. */
  strengthOf(cast: number, effects: readonly EffectPart[]): Strength {
    const { strength } = this;
    const { casts } = this.parts;
    strength.level = casts.Cast.level[cast];
    strength.potency = potencyOf(casts, cast, effects, strength.level);
    return strength;
  }

  /** Shuts an effect's other zones off an actor for an interval. False if one of them has done that first. */
  claim(actor: number, effect: number, strength: Strength, { interval }: ZoneSettings): boolean {
    const { lockouts, core } = this.parts;
    if (lockouts.shutsOff(actor, effect, strength)) return false;
    const lockout = lockouts.lock(actor, effect);
    lockouts.columns.until[lockout] = core.clock.now + interval;
    lockouts.columns.level[lockout] = strength.level;
    lockouts.columns.potency[lockout] = strength.potency;
    return true;
  }
}
