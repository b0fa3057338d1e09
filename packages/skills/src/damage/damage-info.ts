import { MAX_AMOUNT, NONE } from '@fusillade/ecs-core';
import { DEFAULT_DAMAGE_TYPE } from '../modifiers/stats.ts';

/** The bases of the stats of these names, and what multiplies the chance of `hit`, `crit` and `hurt` triggers. */
export interface DamageDetails {
  readonly critChance?: number;
  readonly lifeSteal?: number;
  /** 1 if left out, or 0 for periodic damage. */
  readonly procCoefficient?: number;
  /** It skips the caster's `damage` stat, and is never critical. */
  readonly raw?: boolean;
  /** It skips every defence of the target's but invulnerability. */
  readonly pure?: boolean;
}

/** One dealing of damage, which every stage reads and adds to. The amount stays in here, so that V8 need not box it. */
export class DamageInfo {
  target = NONE;
  /** The cast that led to it. */
  cause = NONE;
  /** The cast whose stats count and whose owner gets the credit: the cause, or NONE if it is nobody's doing. */
  cast = NONE;
  /** The base at first, and then what the stages so far have made of it. */
  amount = 0;
  /** Falloff, or stacks. */
  scale = 1;
  type = DEFAULT_DAMAGE_TYPE;
  isPeriodic = false;
  isRaw = false;
  isPure = false;
  /** Its target has yet to roll for a block. */
  isBlockable = true;
  critChance = 0;
  lifeSteal = 0;
  procCoefficient = 1;
  /** The readings of these names. They are set only if the content reads them. */
  flown = 0;
  hits = 0;
  isBehind = false;

  // The stages set the rest.
  /** The owner of `cast`, alive or dead, and the same if it is alive. Either may be NONE. */
  source = NONE;
  attacker = NONE;
  isBlocked = false;
  isCritical = false;
  /** What shields took, which the amount then leaves out. */
  absorbed = 0;
  /** The modifiers' rows whose shields it emptied, until their breaks have been answered. */
  readonly brokenShields: number[] = [];
  /** The amount, less any overkill. */
  healthLost = 0;
  isLethal = false;

  /** The other party of the target's triggers. Damage to oneself has none, or thorns would strike their own holder. */
  get otherSource(): number {
    return this.source === this.target ? NONE : this.source;
  }

  /** Starts again, with no amount. */
  reset(target: number, cause: number, type = DEFAULT_DAMAGE_TYPE, isPeriodic = false): this {
    this.target = target;
    this.cause = this.cast = cause;
    this.type = type;
    this.isPeriodic = isPeriodic;
    this.amount =
      this.critChance =
      this.lifeSteal =
      this.flown =
      this.hits =
      this.absorbed =
      this.healthLost =
        0;
    this.isRaw = this.isPure = this.isBehind = this.isCritical = this.isBlocked = false;
    this.isBlockable = !isPeriodic;
    this.scale = 1;
    this.procCoefficient = isPeriodic ? 0 : 1;
    return this;
  }

  setDetails({
    critChance = 0,
    lifeSteal = 0,
    procCoefficient,
    raw = false,
    pure = false,
  }: DamageDetails): void {
    this.isRaw = raw;
    this.isPure = pure;
    this.critChance = critChance;
    this.lifeSteal = lifeSteal;
    if (procCoefficient !== undefined) this.procCoefficient = procCoefficient;
  }

  /** Keeps the amount from 0 to MAX_AMOUNT. A game's own arithmetic may give NaN, which would leave an actor unable to die. */
  limit(): this {
    this.amount = this.amount > 0 ? Math.min(this.amount, MAX_AMOUNT) : 0;
    return this;
  }
}
