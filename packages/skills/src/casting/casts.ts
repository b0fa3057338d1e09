import {
  Definition,
  type EventQueue,
  floats,
  ints,
  LEVEL,
  NONE,
  type NodeRange,
  nodeIds,
} from '@fusillade/ecs-core';
import type { Fight } from '../fight.ts';
import type { FrozenStat } from '../modifiers/sheets.ts';

const definitionOrNone: NodeRange = (node) => node === undefined || node instanceof Definition;
const skillOrNone: NodeRange = (node) =>
  node === undefined || (node instanceof Definition && node.section === 'skill');

/**
 * Who did something, with what stats, and through what. Shots, zones and waiting procs share a cast
 * by reference count. Each step down (a volley, a despawn skill, a proc) is a child, so the chain of
 * parents is both the cause of a damage event and the ancestry that ends proc loops.
 */
export class Casts {
  readonly Cast = {
    references: ints(),
    parent: ints(),
    /** 1 if it has stats of its own: a skill cast by hand, equipped or triggered. */
    isFirst: ints(),
    /** A handle, which may have gone stale. */
    owner: floats(),
    team: ints(),
    level: ints(LEVEL),
    sheet: ints(),
    /** The first cast's skill, whose tags count. */
    skill: nodeIds(skillOrNone),
    /** How many times its owner, or the timer behind it, had cast that skill before. */
    serial: floats(),
    /** The definition that this step adds to the cause, if any. */
    via: nodeIds(definitionOrNone),
    /** The trigger, item or limited entry that made this step. */
    marker: nodeIds(),
    /** Seconds that it and its ancestors have waited for the proc budget. */
    lag: floats(),
    /** For a volley: its number, its size before doubling, and the victim set that its shots share. */
    volley: floats(),
    size: ints(),
    victims: ints(),
  };
  readonly table;
  readonly memo;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.table = fight.core.store.table('Cast', this.Cast);
    this.memo = fight.core.store.counters('Casts', { lastSpawn: NONE });
  }

  /** A cast with the owner's present stats. Like every new cast, it has one reference, the caller's. */
  begin(owner: number, skill: number, level: number, via: number): number {
    const { Cast } = this;
    const { sheets, core } = this.fight;
    const cast = this.retain(this.table.add());
    Cast.isFirst[cast] = 1;
    Cast.owner[cast] = core.entities.Entity.handle[owner];
    Cast.team[cast] = core.bodies.Body.team[owner];
    Cast.level[cast] = level;
    Cast.sheet[cast] = sheets.retain(sheets.of(owner, skill));
    Cast.skill[cast] = skill;
    Cast.via[cast] = via;
    return cast;
  }

  /** For a shot with no skill. Like spawns share one cast: the last spawn's, or else that of a shot of the same kind. */
  forSpawn(owner: number, team: number, level: number, projectile: number): number {
    const { Cast, memo } = this;
    if (Cast.via[memo.lastSpawn] !== projectile) memo.lastSpawn = this.fight.payloads.anyCastOf(projectile);
    const last = memo.lastSpawn;
    const { sheets, core } = this.fight;
    const isAlike =
      Cast.via[last] === projectile &&
      Cast.parent[last] === NONE &&
      Cast.team[last] === team &&
      Cast.level[last] === level &&
      Cast.owner[last] === core.entities.Entity.handle[owner] &&
      Cast.sheet[last] === sheets.of(owner, NONE);
    if (isAlike) return this.retain(last);
    memo.lastSpawn = this.begin(owner, NONE, level, projectile);
    Cast.team[memo.lastSpawn] = team;
    return memo.lastSpawn;
  }

  /** A step down from `parent`, with the same owner, team, level, tags and stats. */
  derive(parent: number, via: number, marker: number): number {
    const { Cast } = this;
    const cast = this.retain(this.table.add());
    Cast.parent[cast] = this.retain(parent);
    Cast.owner[cast] = Cast.owner[parent];
    Cast.team[cast] = Cast.team[parent];
    Cast.level[cast] = Cast.level[parent];
    Cast.sheet[cast] = this.fight.sheets.retain(Cast.sheet[parent]);
    Cast.skill[cast] = Cast.skill[parent];
    Cast.serial[cast] = Cast.serial[parent];
    Cast.lag[cast] = Cast.lag[parent];
    Cast.via[cast] = via;
    Cast.marker[cast] = marker;
    return cast;
  }

  /**
   * The cast behind a modifier's periodic effects. One that spreads itself reuses its own, so that its
   * cause stays short, unless that would drop a marker from its ancestry.
   */
  periodic(applier: number, modifier: number): number {
    const { parent, via, marker } = this.Cast;
    for (let cast = applier; cast !== NONE && marker[cast] === NONE; cast = parent[cast]) {
      if (via[cast] === modifier) return this.retain(cast);
    }
    return this.derive(applier, modifier, NONE);
  }

  /** A copy with the owner's present team and stats, and its present level if the skill is equipped. */
  renew(cast: number, owner: number): number {
    const { Cast } = this;
    const { sheets, slots, core } = this.fight;
    const fresh = this.withTeam(cast, core.bodies.Body.team[owner]);
    sheets.release(Cast.sheet[fresh]);
    Cast.sheet[fresh] = sheets.retain(sheets.of(owner, Cast.skill[cast]));
    Cast.level[fresh] = slots.equippedLevel(owner, Cast.skill[cast]) || Cast.level[cast];
    return fresh;
  }

  /** A copy that fights for `team`. */
  withTeam(cast: number, team: number): number {
    const { Cast } = this;
    const copy = this.table.add();
    this.table.copy(cast, copy);
    Cast.references[copy] = 1;
    Cast.team[copy] = team;
    this.retain(Cast.parent[cast]);
    this.fight.sheets.retain(Cast.sheet[cast]);
    this.fight.core.victims.retain(Cast.victims[cast]);
    return copy;
  }

  retain(cast: number): number {
    if (cast !== NONE) this.Cast.references[cast]++;
    return cast;
  }

  release(cast: number): void {
    const { references, parent, sheet, victims } = this.Cast;
    for (let row = cast; row !== NONE && --references[row] === 0; row = parent[row]) {
      this.fight.sheets.release(sheet[row]);
      this.fight.core.victims.release(victims[row]);
      this.table.remove(row);
      if (row === this.memo.lastSpawn) this.memo.lastSpawn = NONE;
    }
  }

  /** A stat as the cast froze it. */
  stat(cast: number, stat: number, base: number): number {
    return this.line(cast, stat).of(base);
  }

  /** A stat that multiplies a size, speed or time. */
  factor(cast: number, stat: number): number {
    return this.line(cast, stat).factor;
  }

  /** The terms of a stat as the cast froze it, in a shared record. */
  line(cast: number, stat: number): FrozenStat {
    return this.fight.sheets.line(this.Cast.sheet[cast], stat);
  }

  descendsFrom(cast: number, node: number): boolean {
    const { parent, marker } = this.Cast;
    for (let row = cast; row !== NONE; row = parent[row]) if (marker[row] === node) return true;
    return false;
  }

  /** A trigger is one holder's: the same item on another actor is another trigger. */
  descendsFromTrigger(cast: number, trigger: number, holder: number): boolean {
    const { parent, marker, owner } = this.Cast;
    const { handle } = this.fight.core.entities.Entity;
    for (let row = cast; row !== NONE; row = parent[row]) {
      if (marker[row] === trigger && owner[row] === handle[holder]) return true;
    }
    return false;
  }

  /** Whether an entry has acted `maxGenerations` times since the first cast. */
  hasExhausted(cast: number, entry: number, maxGenerations: number | undefined): boolean {
    if (maxGenerations === undefined) return false;
    const { parent, marker, isFirst } = this.Cast;
    let generations = 0;
    for (let row = cast; isFirst[row] === 0; row = parent[row]) if (marker[row] === entry) generations++;
    return generations >= maxGenerations;
  }

  /** The name of the nearest skill in the cause; or, with no skill in it, its first name. */
  skillName(cast: number): string {
    const { parent, via } = this.Cast;
    let name = '';
    for (let row = cast; row !== NONE; row = parent[row]) {
      if (via[row] === NONE) continue;
      const definition = this.fight.node<Definition>(via[row]);
      name = definition.name;
      if (definition.section === 'skill') break;
    }
    return name;
  }

  /** Writes the cause's names from the last up, then an empty one. */
  writeCause(cast: number, queue: EventQueue): void {
    const { parent, via } = this.Cast;
    for (let row = cast; row !== NONE; row = parent[row]) {
      if (via[row] !== NONE) queue.text(this.fight.node<Definition>(via[row]).name);
    }
    queue.text('');
  }
}
