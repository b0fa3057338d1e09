import {
  type Core,
  Definition,
  floats,
  ints,
  LEVEL,
  NONE,
  type NodeRange,
  nodeIds,
  RowSet,
} from '@fusillade/ecs-core';
import type { Lineage } from '../actors/lineage.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { isSkill } from '../definitions/skill.ts';
import type { Feature } from '../feature.ts';
import type { FrozenStat, StatSnapshots } from '../modifiers/snapshots.ts';
import { CastFacts } from '../readings/cast-facts.ts';
import { Ancestry, checkAncestry } from './ancestry.ts';
import { SlotNames } from './slot-names.ts';

const definitionOrNone: NodeRange = (node) => node === undefined || node instanceof Definition;
const skillOrNone: NodeRange = (node) => node === undefined || isSkill(node);

/** Ancestors that are more than this many steps up a chain may be left out of it. */
const WHOLE_STEPS = 64;

interface Needs {
  core: Core;
  content: ContentIndex;
  snapshots: StatSnapshots;
  lineage: Lineage;
}

/**
 * Who did something, with what stats, and through what. Shots, zones and waiting procs share a cast
 * by reference count. Each step down (a volley, a despawn skill, a proc) is a child, so the chain of
 * parents is both the cause of a damage event and the ancestry that ends proc loops.
 */
export class Casts implements Feature {
  readonly Cast = {
    references: ints(),
    parent: ints(),
    /** 1 if it has stats of its own: a skill cast by hand, equipped or triggered. */
    isFirst: ints(),
    /** For a first cast by a fitted modifier: 1 once that has been removed, or the weapon that it answered unequipped. */
    isUnfitted: ints(),
    /** A handle, which may have gone stale. */
    owner: floats(),
    /** If the owner was summoned: the handle of the first summoner of its line. */
    credit: floats(),
    team: ints(),
    level: ints(LEVEL),
    /** Its stat snapshot. */
    sheet: ints(),
    /** The first cast's skill, whose tags count. */
    skill: nodeIds(skillOrNone),
    /** The slot that the first cast came from, or NONE. */
    slot: ints(),
    /** How many times its owner, or the timer behind it, had cast that skill before. */
    serial: floats(),
    /** The definition that this step adds to the cause, if any. */
    via: nodeIds(definitionOrNone),
    /** The trigger, item or entry that made this step, by which loops are stopped and `maxGenerations` is counted. */
    marker: nodeIds(),
    /** For a trigger that casts in its applier's name: the handle of the actor that holds it. */
    holder: floats(),
    /** Seconds that it and its ancestors have waited for the proc budget. */
    lag: floats(),
    /** For a volley: its number, its size before doubling and within `maxLive`, 1 if it was doubled, and its shared victim set. */
    volley: floats(),
    size: ints(),
    isDoubled: ints(),
    victims: ints(),
  };
  readonly tables = {
    Cast: {
      optionalLinks: { team: 'Team', slot: 'SlotName', parent: 'Cast', sheet: 'Sheet', victims: 'VictimSet' },
      check: checkAncestry,
    },
    CastFacts: { subsetOf: 'Cast' },
  };
  readonly table;
  /** The casts of which something has been worked out. They leave the set as they end, and at a restore. */
  readonly cached = new RowSet();
  readonly memo;
  readonly slotNames: SlotNames;
  readonly facts: CastFacts;
  readonly ancestry: Ancestry;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.table = parts.core.store.table('Cast', this.Cast);
    this.facts = new CastFacts(parts.core, this.Cast);
    this.ancestry = new Ancestry(this.Cast, parts.core.entities, parts.content);
    this.slotNames = new SlotNames(parts.core.store);
    this.memo = parts.core.store.counters('Casts', { lastSpawn: NONE });
    parts.core.store.afterRestore(() => this.cached.clear());
  }

  /** A cast with the owner's present stats. Like every new cast, it has one reference, the caller's. */
  begin(owner: number, skill: number, level: number, via: number, slot = NONE): number {
    const { Cast } = this;
    const { snapshots, core, lineage } = this.parts;
    const cast = this.add(NONE, via, NONE);
    Cast.isFirst[cast] = 1;
    Cast.owner[cast] = core.entities.Entity.handle[owner];
    Cast.credit[cast] = lineage.table.rows.has(owner) ? lineage.table.columns.credit[owner] : NONE;
    Cast.team[cast] = core.bodies.Body.team[owner];
    Cast.level[cast] = level;
    Cast.sheet[cast] = snapshots.retain(snapshots.of(owner, skill, slot));
    Cast.skill[cast] = skill;
    Cast.slot[cast] = slot;
    Cast.serial[cast] = Cast.lag[cast] = 0;
    return cast;
  }

  /** A step down from `parent`, with the same owner, team, level, tags and stats. */
  derive(parent: number, via: number, marker: number): number {
    const { Cast } = this;
    const cast = this.add(parent, via, marker);
    Cast.isFirst[cast] = 0;
    Cast.owner[cast] = Cast.owner[parent];
    Cast.credit[cast] = Cast.credit[parent];
    Cast.team[cast] = Cast.team[parent];
    Cast.level[cast] = Cast.level[parent];
    Cast.sheet[cast] = this.parts.snapshots.retain(Cast.sheet[parent]);
    Cast.skill[cast] = Cast.skill[parent];
    Cast.slot[cast] = Cast.slot[parent];
    Cast.serial[cast] = Cast.serial[parent];
    Cast.lag[cast] = Cast.lag[parent];
    return cast;
  }

  /**
   * The same for an actor's `gained` or `expired` trigger. A plague may pass from holder to holder for ever, so far up
   * the chain it leaves out such steps of holders that have been removed, with the unmarked steps that led to them.
   */
  deriveFor(actor: number, applier: number, via: number, trigger: number): number {
    const { bodies, entities } = this.parts.core;
    const cast = this.derive(applier, via, trigger);
    const { parent, isFirst, marker, holder } = this.Cast;
    holder[cast] = entities.Entity.handle[actor];
    for (let row = cast, steps = 0; row !== NONE; row = parent[row], steps++) {
      const former = parent[row];
      if (steps < WHOLE_STEPS || holder[former] === NONE || bodies.findIn(holder, former) !== NONE) continue;
      do parent[row] = parent[parent[row]];
      while (parent[row] !== NONE && isFirst[parent[row]] === 0 && marker[parent[row]] === NONE);
      this.retain(parent[row]);
      this.release(former);
    }
    return cast;
  }

  /** A row with the columns that no cast inherits. The caller writes all the rest. */
  private add(parent: number, via: number, marker: number): number {
    const { Cast } = this;
    const cast = this.table.claim();
    Cast.references[cast] = 1;
    Cast.parent[cast] = this.retain(parent);
    Cast.via[cast] = via;
    Cast.marker[cast] = marker;
    Cast.isUnfitted[cast] = 0;
    Cast.holder[cast] = Cast.volley[cast] = Cast.size[cast] = Cast.isDoubled[cast] = Cast.victims[cast] = 0;
    return cast;
  }

  /**
   * The cast behind a modifier's periodic effects. A modifier that applies itself again reuses its earlier
   * cast, so that its cause does not grow, unless a step with a marker lies between.
   */
  periodic(applier: number, modifier: number): number {
    const { parent, via, marker } = this.Cast;
    for (let cast = applier; cast !== NONE && marker[cast] === NONE; cast = parent[cast]) {
      if (via[cast] === modifier) return this.retain(cast);
    }
    return this.derive(applier, modifier, NONE);
  }

  /** A copy with the owner's present team and stats, at a new level. */
  renew(cast: number, owner: number, level: number): number {
    const { Cast } = this;
    const { snapshots, core } = this.parts;
    const fresh = this.clone(cast, core.bodies.Body.team[owner]);
    snapshots.release(Cast.sheet[fresh]);
    Cast.sheet[fresh] = snapshots.retain(snapshots.of(owner, Cast.skill[cast], Cast.slot[cast]));
    Cast.level[fresh] = level;
    return fresh;
  }

  /** Whether a living owner's stats are no longer those that a cast froze. */
  isOutdated(cast: number, owner: number): boolean {
    const { snapshots } = this.parts;
    const { sheet, skill, slot } = this.Cast;
    return !snapshots.areAlike(sheet[cast], snapshots.of(owner, skill[cast], slot[cast]));
  }

  /** A copy, which may fight for another team. */
  clone(cast: number, team = this.Cast.team[cast]): number {
    const { Cast } = this;
    const copy = this.table.claim();
    this.table.copy(cast, copy);
    this.facts.table.copy(cast, copy);
    Cast.references[copy] = 1;
    Cast.team[copy] = team;
    this.retain(Cast.parent[cast]);
    this.parts.snapshots.retain(Cast.sheet[cast]);
    this.parts.core.victims.retain(Cast.victims[cast]);
    return copy;
  }

  /**
   * Makes a trigger's new cast descend from its cause. A plague may pass from actor to actor for ever, so far up
   * the chain it leaves out the casts of actors that have been removed, whose triggers need no more stopping.
   * The chain's other branches lose them too.
   */
  attach(cast: number, cause: number): void {
    const { parent, isFirst, owner, lag } = this.Cast;
    const { bodies } = this.parts.core;
    parent[cast] = this.retain(cause);
    lag[cast] = lag[cause];
    for (let row = cast, steps = 0; row !== NONE; row = parent[row], steps++) {
      if (steps < WHOLE_STEPS || isFirst[row] === 0) continue;
      const former = parent[row];
      for (let up = former; parent[up] !== NONE && bodies.findIn(owner, up) === NONE; up = parent[up])
        if (isFirst[up] === 1) parent[row] = parent[up];
      this.retain(parent[row]);
      this.release(former);
    }
  }

  retain(cast: number): number {
    if (cast !== NONE) this.Cast.references[cast]++;
    return cast;
  }

  release(cast: number): void {
    const { references, parent, sheet, victims } = this.Cast;
    for (let row = cast; row !== NONE && --references[row] === 0; row = parent[row]) {
      this.parts.snapshots.release(sheet[row]);
      this.parts.core.victims.release(victims[row]);
      this.table.remove(row);
      this.facts.table.remove(row);
      this.cached.delete(row);
      if (row === this.memo.lastSpawn) this.memo.lastSpawn = NONE;
    }
  }

  /** A stat as the cast froze it. */
  stat(cast: number, stat: number, base: number, projectile = NONE): number {
    return this.line(cast, stat, projectile).apply(base);
  }

  /** A stat that multiplies a size, speed or time. */
  factor(cast: number, stat: number, projectile = NONE): number {
    return this.line(cast, stat, projectile).asFactor().factor;
  }

  /** The terms of a stat as the cast froze it, in a shared record. */
  line(cast: number, stat: number, projectile = NONE): FrozenStat {
    return this.parts.snapshots.line(this.snapshotFor(cast, stat, projectile), stat);
  }

  /** The cast's snapshot, or NONE if it `ignores` the stat. */
  snapshotFor(cast: number, stat: number, projectile = NONE): number {
    return this.ignores(cast, stat, projectile) ? NONE : this.Cast.sheet[cast];
  }

  /** Whether a step since the first cast, or a projectile that it is about to fire, has a stat in `ignoreStats`. */
  ignores(cast: number, stat: number, projectile = NONE): boolean {
    const ignoring = this.parts.content.ignoring[stat];
    if (ignoring === undefined) return false;
    const { via, parent, isFirst } = this.Cast;
    for (let row = cast; row !== NONE; row = isFirst[row] === 1 ? NONE : parent[row])
      if (ignoring.has(via[row])) return true;
    return ignoring.has(projectile);
  }

  /** Empty if it came from no slot. */
  slotName(cast: number): string {
    return this.slotNames.nameOf(this.Cast.slot[cast]);
  }

  /** Whether it is a skill's cast by hand or equipped, and neither a step down from one nor a summon's. */
  isDirect(cast: number): boolean {
    const { isFirst, marker, skill, credit } = this.Cast;
    return isFirst[cast] === 1 && marker[cast] === NONE && skill[cast] !== NONE && credit[cast] === NONE;
  }

  /** The handle of whoever gets the credit for what a cast does. */
  creditOf(cast: number): number {
    return this.Cast.credit[cast] || this.Cast.owner[cast];
  }

  /** The first cast that it is a step down from, or itself. */
  firstOf(cast: number): number {
    const { isFirst, parent } = this.Cast;
    let first = cast;
    while (first !== NONE && isFirst[first] === 0) first = parent[first];
    return first;
  }

  /** Whether it comes from one copy of a skill. */
  isFrom(cast: number, skill: number, slot: number): boolean {
    return this.Cast.skill[cast] === skill && this.Cast.slot[cast] === slot;
  }
}
