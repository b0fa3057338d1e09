import { NONE } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import type { ZoneSettings } from './fields.ts';

/** Units of the proc budget for an actor that gets no turn, since it has just had one in an overlapping zone. It costs more if cover must be tested. */
const SHUT_OFF_PRICE = 1 / 8;
const SHUT_OFF_PRICE_WITH_COVER = 1 / 3;

/** How a zone ranks among others of its effect: by level, then by potency. */
interface Strength {
  /** Its handle. */
  zone: number;
  level: number;
  potency: number;
}

type Needs = Pick<
  SkillCore,
  'core' | 'budget' | 'casts' | 'potency' | 'lockouts' | 'found' | 'areas' | 'areaEffects'
>;

/** Gives actors their turns in a zone. Overlapping zones of an effect that does not stack affect an actor as one: the strongest. */
export class ZoneTurns {
  private readonly strength: Strength = { zone: 0, level: 0, potency: 0 };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** In a pulse: runs effects on each actor that the invocation's search finds. */
  giveAll(use: EffectInvocation, settings: ZoneSettings, effects: readonly EffectPart[]): void {
    const { areaEffects, areas, budget, found } = this.parts;
    const effect = use.running.id;
    const strength = settings.stacks ? undefined : this.strengthOf(use, settings);
    const price = !strength ? 1 : use.search.sight ? SHUT_OFF_PRICE_WITH_COVER : SHUT_OFF_PRICE;
    const first = areas.gather(use, price);
    let turns = 0;
    for (let i = first, end = found.length; i < end; i++) {
      if (strength && !this.claim(found.rows[i], effect, strength, settings)) continue;
      turns++;
      areaEffects.affect(use, use.spot, found.rows[i], effects, settings.falloff);
    }
    budget.spendOnArea(use, Math.ceil((1 - price) * turns));
    found.length = first;
  }

  /** Runs a zone's effects on one actor. False if another of the effect's zones has it for now. */
  give(use: EffectInvocation, settings: ZoneSettings, effect: number, actor: number): boolean {
    const { effects, falloff, stacks } = settings;
    if (!stacks && !this.claim(actor, effect, this.strengthOf(use, settings), settings)) return false;
    this.parts.areaEffects.affect(use, use.spot, actor, effects, falloff);
    return true;
  }

  /** In a shared record. No zone pulses within another's pulse. */
  private strengthOf({ cast, zone }: EffectInvocation, { effects }: ZoneSettings): Strength {
    const { strength } = this;
    const { casts, potency } = this.parts;
    strength.zone = zone;
    strength.level = casts.Cast.level[cast];
    strength.potency = potency.of(cast, effects, strength.level);
    return strength;
  }

  /**
   * No zone shuts itself off, and none shuts off a stronger one.
   * A weaker one also gives way at the moment of the stronger's next pulse.
   */
  private isShutOff(actor: number, effect: number, claimant: Strength): boolean {
    const { lockouts, core } = this.parts;
    const row = lockouts.find(actor, effect);
    const { zone, until, level, potency } = lockouts.columns;
    if (row === NONE || (zone[row] === claimant.zone && claimant.zone !== NONE)) return false;
    const { now, slack } = core.clock;
    const lead = claimant.level - level[row] || claimant.potency - potency[row];
    return lead < 0 ? until[row] >= now - slack : lead === 0 && until[row] > now + slack;
  }

  /** Shuts an effect's other zones off an actor for an interval. False if one of them has done that first. */
  private claim(actor: number, effect: number, strength: Strength, { interval }: ZoneSettings): boolean {
    const { lockouts, core } = this.parts;
    if (this.isShutOff(actor, effect, strength)) return false;
    const lockout = lockouts.obtain(actor, effect);
    lockouts.columns.until[lockout] = core.clock.now + interval;
    lockouts.columns.zone[lockout] = strength.zone;
    lockouts.columns.level[lockout] = strength.level;
    lockouts.columns.potency[lockout] = strength.potency;
    return true;
  }
}
