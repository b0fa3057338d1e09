import { type Condition, type Derived, NONE, Reads } from '@fusillade/ecs-core';

/** The readings that an actor has at any time, and which a cast freezes. */
export const OWN = Reads.self | Reads.stacks;
/** The rest, which need a target, a shot or a trigger. */
export const AT_IMPACT = ~OWN;
export const EVERY_READING = -1;

/** A change to a stat. */
export interface StatTerms {
  add: number;
  increase: number;
  multiply: number;
}

export interface StatLine extends Readonly<StatTerms>, Derived {
  readonly stat: number;
  readonly tags: readonly string[];
  readonly if: Condition | undefined;
  /** All that it reads, as bits of `Reads`. It is worked out at load. */
  readonly reads: number;
}

/** What an invocation and a dealing of damage both know of the attack that they are part of. */
export interface Attack {
  readonly target: number;
  readonly flown: number;
  readonly hits: number;
}

/** What readings are taken from, and where results are left, so that V8 need not box them. */
export class Scope implements StatTerms {
  self = NONE;
  target = NONE;
  stacks = 0;
  triggerDamage = 0;
  overkill = 0;
  critical = 0;
  charge = 0;
  flown = 0;
  hits = 0;
  behind = 0;
  /** Of the damage that is being dealt, if any is. */
  incoming = 0;
  damageType = '';

  /** The last reading or formula. */
  value = 0;
  /** The stat line that is being worked out. */
  add = 0;
  increase = 0;
  multiply = 1;

  copyTerms({ add, increase, multiply }: Readonly<StatTerms>): this {
    this.add = add;
    this.increase = increase;
    this.multiply = multiply;
    return this;
  }
}
