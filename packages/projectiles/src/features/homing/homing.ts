import { Angle, type Core, floats, ints, lowestBit, NONE, type RowList } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { HitRules } from '../../collision/hits.ts';
import type { ShotFeature } from '../../feature.ts';
import type { Legs } from '../../flight/legs.ts';
import type { Seeker } from '../../flight/seeker.ts';
import type { Launch } from '../../launch.ts';
import type { Shots } from '../../shots/shots.ts';
import type { KernelSwitch } from '../../stages/kernel-switch.ts';
import { Steering } from './steering.ts';

/** Seconds between searches for a shot that has found nobody, or whose target may have taken cover. */
const SEARCH_PERIOD = 0.1;

interface Needs {
  core: Pick<Core, 'bodies' | 'clock' | 'entities' | 'finder' | 'searchPacer' | 'store' | 'teams'>;
  level: Level;
  shots: Shots;
  legs: Legs;
  seeker: Seeker;
  kernelSwitch: KernelSwitch;
  rules: HitRules;
}

/** Shots that keep a target, and turn towards it at the start of each tick. */
export class Homing implements ShotFeature {
  readonly table;
  readonly kernelTables;
  /** The turns of shots that have no bend, and of the rest. */
  private readonly straight: Steering;
  private readonly curved: Steering;
  private readonly angle = new Angle();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.table = parts.shots.addTable('Homing', {
      /** A handle. */
      target: floats(),
      range: floats(),
      searchAt: floats(),
      leads: ints(),
      /** The sine and cosine of half the angle that it can turn in a tick. */
      halfSin: floats(),
      halfCos: floats(),
    });
    this.straight = new Steering(parts, this.table.columns);
    this.curved = new Steering(parts, this.table.columns);
    this.kernelTables = { Homing: this.table, Steering: this.straight.table };
  }

  launched({ rows, length }: RowList, { homing, target }: Launch): void {
    const { table, angle } = this;
    const { core, shots } = this.parts;
    if (!homing || length === 0 || !shots.poolOf(rows[0]).path.steerable) return;
    angle.turns = Math.min(0.5, homing.turnDegreesPerSecond / 360 / core.clock.tickRate) / 2;
    angle.resolve();
    const { columns } = table;
    for (let i = 0; i < length; i++) {
      const shot = rows[i];
      table.put(shot);
      columns.target[shot] = core.entities.Entity.handle[target];
      columns.range[shot] = homing.range ?? Infinity;
      columns.leads[shot] = Number(homing.lead);
      columns.halfSin[shot] = angle.sin;
      columns.halfCos[shot] = angle.cos;
    }
  }

  chained(shot: number, actor: number): void {
    if (this.table.rows.has(shot))
      this.table.columns.target[shot] = this.parts.core.entities.Entity.handle[actor];
  }

  steerAll(): void {
    const { straight, curved } = this;
    const { rows } = this.table;
    if (rows.size === 0) return;
    const { core, level, shots, kernelSwitch, rules } = this.parts;
    const kernels = kernelSwitch.link();
    const isSimple = level.isEmpty && !core.teams.hasAlliances;
    for (let next = rows.next(0); next >= 0; next = rows.next((next | 31) + 1)) {
      const base = next & -32;
      let rest = rows.word(base);
      // Most shots have hit nobody, and simply keep the target that they have.
      if (isSimple) rest &= ~kernels.steerKept(base, rest & ~shots.tallies.table.rows.word(base));
      for (; rest !== 0; rest &= rest - 1) {
        const shot = base + lowestBit(rest);
        const target = this.targetOf(shot, rules);
        if (target === NONE) continue;
        (shots.Flight.bend[shot] > 0 ? curved : straight).add(shot, target);
        if (straight.isFull) straight.flush(kernels);
        if (curved.isFull) curved.flush();
      }
    }
    straight.flush(kernels);
    curved.flush();
  }

  steerOne(shot: number, rules: HitRules): void {
    const target = this.table.rows.has(shot) ? this.targetOf(shot, rules) : NONE;
    if (target === NONE) return;
    this.curved.add(shot, target);
    this.curved.flush();
  }

  private targetOf(shot: number, rules: HitRules): number {
    const { core, level, seeker } = this.parts;
    const current = core.bodies.findIn(this.table.columns.target, shot);
    const kept = current !== NONE && core.finder.admits(seeker.filterFor(shot), current) ? current : NONE;
    return kept !== NONE && level.isEmpty ? kept : this.search(shot, kept, rules);
  }

  private search(shot: number, kept: number, rules: HitRules): number {
    const { clock, finder, entities, searchPacer } = this.parts.core;
    const { target, range, searchAt } = this.table.columns;
    const hasLost = kept === NONE && target[shot] !== NONE;
    if (!hasLost && clock.now < searchAt[shot]) return kept;
    searchAt[shot] = clock.now + SEARCH_PERIOD;
    const search = this.parts.seeker.around(shot);
    if (kept !== NONE && finder.sees(search, kept)) return kept;
    search.range = range[shot];
    const nearest = finder.nearest(search);
    rules.lookedAgain(shot, nearest);
    if (search.ruledOut > 0) rules.lookedPastCover(shot, search.ruledOut);
    // Shots search only as a tick begins, so the rest is rounded down, or the shortest would cost a whole tick.
    if (nearest === NONE)
      searchAt[shot] += Math.floor(searchPacer.waitAfter(search, shot) * clock.tickRate) * clock.tickSeconds;
    // A target that has taken cover is given up only for one in the open.
    const found = nearest || kept;
    target[shot] = entities.Entity.handle[found];
    return found;
  }
}
