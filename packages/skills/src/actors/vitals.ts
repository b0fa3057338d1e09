import { floats, ints, MAX_AMOUNT, NONE, Vector } from '@fusillade/ecs-core';
import type { Use } from '../casting/use.ts';
import type { Fight } from '../fight.ts';
import { DEFAULT_DAMAGE_TYPE, Stat } from '../modifiers/stats.ts';
import { On } from '../modifiers/triggers.ts';

/** Bits of `invulnerable` and `intangible`: who says so. */
export const BY_GAME = 1;
export const BY_MODIFIER = 2;

const CRIT_MULTIPLIER = 2;
/** A share of the blow. Ten hits of 0.1 kill an actor with 1 health, whatever the rounding. */
const LETHAL_SLACK = 1e-9;

/** The damage that is about to be dealt, before stats. */
class Blow {
  amount = 0;
  type = DEFAULT_DAMAGE_TYPE;
  critChance = 0;
  lifeSteal = 0;
  procCoefficient = 1;
  /** Set as it is dealt. */
  isCritical = false;

  reset(use: Use, type = DEFAULT_DAMAGE_TYPE): this {
    this.type = type;
    this.amount = this.critChance = this.lifeSteal = 0;
    this.procCoefficient = use.periodic ? 0 : 1;
    this.isCritical = false;
    return this;
  }

  bound(): this {
    this.amount = Math.max(0, Math.min(this.amount, MAX_AMOUNT));
    return this;
  }
}

/** Health, damage and death. */
export class Vitals {
  /** Infinity for an actor whose health the game keeps. */
  readonly Health;
  readonly Guard;
  readonly blow = new Blow();
  /** The amount that `heal` restores. */
  healing = 0;
  private readonly place = new Vector();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    const { family } = fight.core.bodies;
    this.fight = fight;
    this.Health = family.component('Health', { current: floats(), max: floats() });
    this.Guard = family.component('Guard', {
      invulnerable: ints(),
      /** Seconds of invulnerability that a hit gives, and when the present ones end. */
      afterHit: floats(),
      until: floats(),
    });
  }

  isInvulnerable(actor: number): boolean {
    const { clock } = this.fight.core;
    return this.Guard.invulnerable[actor] !== 0 || this.Guard.until[actor] > clock.now + clock.slack;
  }

  /** Deals `blow` to the use's target. */
  damage(use: Use): void {
    const { fight, blow, Health, Guard } = this;
    const { target } = use;
    if (use.shielded || !fight.core.bodies.isAlive(target)) return;
    const isNobodys = use.sourceless && target === fight.ownerOf(use);
    const cast = isNobodys ? NONE : use.cast;
    this.weigh(use, cast);
    const before = Health.current[target];
    const isLethal = blow.amount > 0 && before - blow.amount <= blow.amount * LETHAL_SLACK;
    Health.current[target] = isLethal ? 0 : before - blow.amount;
    if (fight.channels.damage.wanted) this.announceDamage(use, cast);
    if (blow.amount === 0) return;
    if (Guard.afterHit[target] > 0 && !use.periodic)
      Guard.until[target] = fight.core.clock.now + Guard.afterHit[target];

    const source = isNobodys ? NONE : fight.ownerOf(use);
    const attacker = fight.core.bodies.isAlive(source) ? source : NONE;
    fight.triggers.coefficient = blow.procCoefficient;
    fight.triggers.notify(attacker, On.hit, target, use);
    if (blow.isCritical) fight.triggers.notify(attacker, On.crit, target, use);
    fight.triggers.notify(target, On.hurt, source, use);
    const steal = fight.casts.line(cast, Stat.lifeSteal);
    this.healing = Math.min(before, blow.amount) * ((blow.lifeSteal + steal.add) * steal.scale);
    if (this.healing > 0 && attacker !== target) this.heal(attacker, cast);
    if (isLethal) this.kill(use, cast);
  }

  heal(actor: number, cast: number): void {
    const { fight, Health } = this;
    const { core, channels } = fight;
    if (!core.bodies.isAlive(actor)) return;
    const isUndying = Health.max[actor] === Infinity && Health.current[actor] === Infinity;
    const amount = isUndying
      ? this.healing
      : Math.min(this.healing, Health.max[actor] - Health.current[actor]);
    if (!(amount > 0)) return;
    Health.current[actor] = Math.min(Health.max[actor], Health.current[actor] + amount);
    if (!channels.heal.wanted) return;
    core.bodies.locate(actor, this.place);
    const queue = core.log.write(channels.heal).number(core.entities.Entity.handle[actor]);
    fight.casts.writeCause(cast, queue.number(fight.casts.Cast.owner[cast]).point(this.place).number(amount));
  }

  /** The death of the use's target. `cast` is NONE if it is nobody's doing. */
  kill(use: Use, cast: number): void {
    const { fight } = this;
    const { core, channels, casts, triggers } = fight;
    const { target } = use;
    this.Health.current[target] = 0;
    core.bodies.halt(target);
    if (channels.kill.wanted) {
      core.bodies.locate(target, this.place);
      const queue = core.log.write(channels.kill).number(core.entities.Entity.handle[target]);
      casts.writeCause(use.cast, queue.number(casts.Cast.owner[cast]).point(this.place));
    }
    const source = core.bodies.findIn(casts.Cast.owner, cast);
    if (core.bodies.isAlive(source)) triggers.notify(source, On.kill, target, use);
    triggers.notify(target, On.death, source, use);
    fight.modifiers.onDeath(target);
    fight.standDown(target);
  }

  /**
   * Turns the blow's base into its final amount: the caster's frozen stats, then the victim's present ones.
   * The amount stays in `blow` throughout, since V8 would box it on its way through a call.
   */
  private weigh(use: Use, cast: number): void {
    const { fight, blow } = this;
    const { casts, statSum } = fight;
    const { random } = fight.core;
    const damage = casts.line(cast, Stat.damage);
    blow.amount = Math.max(0, (blow.amount + damage.add) * damage.scale) * use.scale;
    const critChance = casts.line(cast, Stat.critChance);
    blow.isCritical = !use.periodic && random.roll((blow.critChance + critChance.add) * critChance.scale);
    if (blow.isCritical) {
      const multiplier = casts.line(cast, Stat.critMultiplier);
      blow.bound().amount *= (CRIT_MULTIPLIER + multiplier.add) * multiplier.scale;
    }
    if (fight.modifiers.held.first(use.target) !== NONE) {
      const tags = fight.tagsOf(casts.Cast.skill[cast]);
      const taken = statSum.of(use.target, Stat.damageTaken, tags);
      blow.bound().amount *= (1 + taken.add) * taken.scale;
      const resistance = fight.catalog.resistances.get(blow.type);
      if (resistance !== undefined) {
        const resisted = statSum.of(use.target, resistance, tags);
        blow.bound().amount *= 1 - resisted.add * resisted.scale;
      }
    }
    blow.bound();
  }

  private announceDamage(use: Use, cast: number): void {
    const { blow, place } = this;
    const { core, channels, casts } = this.fight;
    core.bodies.locate(use.target, place);
    const queue = core.log.write(channels.damage).number(core.entities.Entity.handle[use.target]);
    queue
      .number(casts.Cast.owner[cast])
      .point(place)
      .number(blow.amount)
      .text(blow.type)
      .number(+blow.isCritical);
    casts.writeCause(use.cast, queue);
  }
}
