import { MAX_AMOUNT, power } from '@fusillade/ecs-core';
import type { StatTerms } from '../readings/scope.ts';

export const BUILT_IN_STATS = [
  'damage',
  'projectileCount',
  'doubleShotChance',
  'projectileSpeed',
  'projectileSize',
  'pierce',
  'forks',
  'chains',
  'area',
  'duration',
  'castRate',
  'critChance',
  'critMultiplier',
  'lifeSteal',
  'damageTaken',
  'moveSpeed',
  'blockChance',
  'armor',
  'maxHealth',
  'knockbackTaken',
  'healingTaken',
  'reloadRate',
  'rerolls',
  'pickupRadius',
] as const;

export type BuiltInStat = (typeof BUILT_IN_STATS)[number];

/** Each built-in stat's place in the list of stats. */
export const Stat = Object.fromEntries(BUILT_IN_STATS.map((name, i) => [name, i])) as Record<
  BuiltInStat,
  number
>;

/**
 * The built-in stats from `blockChance` on are read from their holder, and no cast freezes them. Content that declares
 * one of their names keeps it as its own, and the built-in one's place in its list of stats is left blank.
 */
export const isHolderStat = (stat: number) => stat >= Stat.blockChance && stat < BUILT_IN_STATS.length;

/** Whether casts freeze a stat. The others are read from their holder, so a slowed enemy needs no snapshot. */
export const shapesCast = (stat: number) =>
  stat !== Stat.moveSpeed && stat !== Stat.damageTaken && !isHolderStat(stat);

const IMPACT_STATS = 'damage critChance critMultiplier lifeSteal damageTaken blockChance armor'.split(' ');
/** The stats that count before anything is hit, so that their lines can read only the holder. */
export const READ_BEFORE_IMPACT = BUILT_IN_STATS.flatMap((name, i) => (IMPACT_STATS.includes(name) ? [] : i));

const SCALING =
  'projectileSpeed projectileSize area duration castRate damageTaken moveSpeed knockbackTaken healingTaken reloadRate'.split(
    ' ',
  );
/** By stat: the base on which a reading takes it. It is 0 for a game's own. */
export const STAT_BASES: readonly number[] = BUILT_IN_STATS.map((name) => +SCALING.includes(name));

/** The most that a stat may multiply a size, speed or time by, which keeps the geometry finite. */
export const LARGEST_FACTOR = 1e6;
/** A factor this small is 0. Slows of 60%, 30% and 10% leave 1e-16 by rounding. */
export const ZERO_FACTOR = 1e-9;

export const DEFAULT_DAMAGE_TYPE = 'physical';

/** The sum of the lines that some modifiers have for one stat. */
export class StatTotal {
  add = 0;
  increase = 0;
  multiply = 1;
  /** (1 + Σincrease) × Πmultiply, which is never negative or infinite. */
  scale = 1;
  /** Whether a line was limited to some tags or to a slot, so that another skill may have another total. */
  dependsOnTags = false;
  /** All that its lines read, as bits of `Reads`. */
  reads = 0;

  reset(): this {
    this.add = this.increase = this.reads = 0;
    this.multiply = this.scale = 1;
    this.dependsOnTags = false;
    return this;
  }

  /** Adds a line once for each stack. */
  include(line: Readonly<StatTerms>, stacks: number): void {
    this.add += line.add * stacks;
    this.increase += line.increase * stacks;
    const factor = stacks === 1 || line.multiply === 1 ? line.multiply : power(line.multiply, stacks);
    this.multiply = Math.min(MAX_AMOUNT, this.multiply * Math.min(MAX_AMOUNT, factor));
    this.rescale();
  }

  /** Adds another total's lines. */
  merge(other: Readonly<StatTerms>): this {
    this.add += other.add;
    this.increase += other.increase;
    this.multiply = Math.min(MAX_AMOUNT, this.multiply * other.multiply);
    this.rescale();
    return this;
  }

  private rescale(): void {
    this.scale =
      1 + this.increase <= ZERO_FACTOR ? 0 : Math.min(MAX_AMOUNT, (1 + this.increase) * this.multiply);
  }

  apply(base: number): number {
    return (base + this.add) * this.scale;
  }
}
