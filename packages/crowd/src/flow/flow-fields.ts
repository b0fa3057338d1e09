import {
  type Bodies,
  type Bounds,
  type Clock,
  type Entities,
  MAX_ROWS,
  NONE,
  type Store,
  Vector,
} from '@fusillade/ecs-core';
import type { Level, LevelWatcher } from '@fusillade/level';
import { BlockerCast } from './blocker-cast.ts';
import type { Blockers } from './blockers.ts';
import { type FieldTable, fieldTable } from './field-table.ts';
import { FlowCells, WAVE_SHIFT } from './flow-cells.ts';
import type { Clearance, Lattice } from './lattice.ts';
import { Lattices } from './lattices.ts';
import { Waves, waveBefore } from './waves.ts';

/** Nodes a second that all the waves together may visit, and the least that one gets in a tick. */
const NODES_PER_SECOND = 120_000;
const LEAST_SHARE = 32;
/** A near field's wave ends after this many nodes. So does a far one's round blockers, which may be spread over open ground of any size. */
const NEAR_NODES = 8192;
const FAR_NODES_ROUND_BLOCKERS = 262_144;
/** Seconds after which a field that nobody reads is dropped. */
const UNREAD_LIFETIME = 2;

/**
 * The way to each actor that is being chased, for each size of chaser. A near field keeps up with the prey, and a
 * far one, made only if some chaser is beyond that, leads to where the prey has lately been. Each tick does a fixed
 * amount of searching. The cells are state, so a restored fight goes on from the very same half-made wave.
 */
export class FlowFields implements LevelWatcher {
  readonly table: FieldTable;
  readonly cells: FlowCells;
  private readonly waves: Waves;
  private readonly lattices: Lattices;
  private readonly latticesByField: (Lattice | undefined)[] = [];
  /** By the prey's entity. */
  private readonly fieldsByPrey = new Map<number, number[]>();
  private readonly place = new Vector();
  private readonly thinkingTicks: number;
  private readonly bodies: Bodies;
  private readonly handles: { handle: Float64Array };
  private readonly clock: Clock;
  private readonly level: Level;
  private readonly blockers: Blockers;

  constructor(
    core: { store: Store; bodies: Bodies; entities: Entities; clock: Clock },
    level: Level,
    blockers: Blockers,
    thinkingTicks: number,
  ) {
    this.bodies = core.bodies;
    this.handles = core.entities.Entity;
    this.clock = core.clock;
    this.level = level;
    this.blockers = blockers;
    this.thinkingTicks = thinkingTicks;
    this.table = fieldTable(core.store);
    this.cells = new FlowCells(core.store);
    this.waves = new Waves(
      this.table,
      this.cells,
      core.bodies,
      level,
      new BlockerCast(core.bodies, blockers),
    );
    this.lattices = new Lattices(level, blockers);
    level.watchers.push(this);
    core.store.afterRestore(() => this.lattices.outdate(), 'Wall', 'Tiles', 'SolidTile', 'OneWayTile');
    core.store.afterRestore(() => this.lattices.outdateExtents(), 'Blocker');
    core.store.afterRestore(() => this.index());
  }

  /** The near or the far field to a prey, which is made if there is none. */
  open(prey: number, clearance: Clearance, isFar: boolean): number {
    const field = this.find(prey, clearance, isFar) || this.add(prey, clearance, isFar);
    this.table.columns.read[field] = this.clock.tick;
    return field;
  }

  latticeOf(field: number): Lattice {
    this.latticesByField[field] ??= this.findLattice(field);
    return this.latticesByField[field];
  }

  /** A node's cell, if it can be trusted to lead to the prey, or else NONE. */
  cellAt(field: number, column: number, row: number): number {
    const { wave, head, isFar } = this.table.columns;
    const cell = this.cells.find(field, column, row);
    const reachedBy = this.cells.markOf(cell) >> WAVE_SHIFT;
    if (reachedBy === 0) return NONE;
    if (reachedBy === wave[field]) return cell;
    // What an earlier wave left will do until this one comes, but a near field's is soon out of date.
    return head[field] !== NONE && (isFar[field] === 1 || reachedBy === waveBefore(wave[field]))
      ? cell
      : NONE;
  }

  /** A walker has used this cell, or found NONE. A far wave goes on for as long as one is beyond it. */
  noteReader(field: number, cell: number): void {
    const { wave, missed } = this.table.columns;
    if (this.cells.markOf(cell) >> WAVE_SHIFT !== wave[field]) missed[field] = this.clock.tick;
  }

  /** Drops the fields that are no longer needed, renews those that are out of date, and spreads the waves. */
  spreadAll(): void {
    const { rows, columns } = this.table;
    if (this.clock.tick % this.thinkingTicks === 0 && this.blockers.review()) this.blockersChanged();
    let spreading = 0;
    for (let field = rows.next(0); field >= 0; field = rows.next(field + 1)) {
      const prey = this.bodies.findIn(columns.prey, field);
      const isRead = this.clock.tick - columns.read[field] <= UNREAD_LIFETIME * this.clock.tickRate + 1;
      if (prey === NONE || !isRead || !this.fitsLevel(field)) this.drop(field);
      else {
        if (this.isOutOfDate(field, prey)) this.begin(field, prey);
        if (this.isSpreading(field)) spreading++;
      }
    }
    const share = Math.max(LEAST_SHARE, Math.ceil((NODES_PER_SECOND * this.clock.tickSeconds) / spreading));
    for (let field = rows.next(0); spreading > 0 && field >= 0; field = rows.next(field + 1))
      if (this.isSpreading(field)) this.spread(field, share);
  }

  levelChanged(bounds: Bounds | undefined): void {
    const { rows, columns } = this.table;
    this.lattices.outdate(bounds);
    this.latticesByField.length = 0;
    for (let field = rows.next(0); field >= 0; field = rows.next(field + 1)) columns.isStale[field] = 1;
  }

  private blockersChanged(): void {
    const { rows, columns } = this.table;
    this.lattices.outdateExtents();
    this.latticesByField.length = 0;
    for (const field of rows) columns.isStale[field] |= columns.avoidsBlockers[field];
  }

  private spread(field: number, share: number): void {
    const { visited, head, wasCut } = this.table.columns;
    const prey = entityOf(this.table.columns.prey[field]);
    const most = this.mostNodes(field);
    this.waves.spread(field, this.latticeOf(field), prey, Math.min(share, most - visited[field]));
    if (head[field] === NONE) wasCut[field] = 0;
    else if (visited[field] >= most) {
      wasCut[field] = 1;
      head[field] = NONE;
    }
  }

  private mostNodes(field: number): number {
    const { isFar, avoidsBlockers } = this.table.columns;
    if (isFar[field] === 0) return NEAR_NODES;
    return avoidsBlockers[field] === 1 ? FAR_NODES_ROUND_BLOCKERS : Infinity;
  }

  private isSpreading(field: number): boolean {
    const { head, isFar, missed } = this.table.columns;
    return (
      head[field] !== NONE && (isFar[field] === 0 || this.clock.tick - missed[field] <= this.thinkingTicks)
    );
  }

  private isOutOfDate(field: number, prey: number): boolean {
    const { begun, isStale, column, row } = this.table.columns;
    if (this.isSpreading(field) || this.clock.tick - begun[field] < this.thinkingTicks) return false;
    const lattice = this.latticeOf(field);
    const place = this.place.read(this.bodies.Position, prey);
    return (
      isStale[field] === 1 || lattice.columnOf(place) !== column[field] || lattice.rowOf(place) !== row[field]
    );
  }

  private fitsLevel(field: number): boolean {
    const { avoidsBlockers, layout } = this.table.columns;
    const hasUse = this.level.hasObstacles || (avoidsBlockers[field] === 1 && this.blockers.count > 0);
    return hasUse && this.latticeOf(field).layout === layout[field];
  }

  private begin(field: number, prey: number): void {
    const { begun, missed, wave } = this.table.columns;
    begun[field] = missed[field] = this.clock.tick;
    // Otherwise it would keep all the ground that the prey has ever been near.
    if (this.mostNodes(field) < Infinity) this.cells.release(field, wave[field]);
    this.waves.begin(field, this.latticeOf(field), prey);
  }

  private find(prey: number, clearance: Clearance, far: boolean): number {
    const { radius, halfWidth, halfDepth, avoidsBlockers, isFar } = this.table.columns;
    for (const field of this.fieldsByPrey.get(prey) ?? []) {
      const fits =
        radius[field] === clearance.radius &&
        halfWidth[field] === clearance.halfWidth &&
        halfDepth[field] === clearance.halfDepth &&
        avoidsBlockers[field] === +clearance.avoidsBlockers;
      if (fits && isFar[field] === +far) return field;
    }
    return NONE;
  }

  private add(prey: number, clearance: Clearance, isFar: boolean): number {
    const field = this.table.add();
    const { columns } = this.table;
    columns.prey[field] = this.handles.handle[prey];
    columns.radius[field] = clearance.radius;
    columns.halfWidth[field] = clearance.halfWidth;
    columns.halfDepth[field] = clearance.halfDepth;
    columns.avoidsBlockers[field] = +clearance.avoidsBlockers;
    columns.isFar[field] = +isFar;
    this.list(field);
    columns.layout[field] = this.latticeOf(field).layout;
    this.begin(field, prey);
    return field;
  }

  private drop(field: number): void {
    const prey = entityOf(this.table.columns.prey[field]);
    const others = this.fieldsByPrey.get(prey)?.filter((other) => other !== field) ?? [];
    if (others.length > 0) this.fieldsByPrey.set(prey, others);
    else this.fieldsByPrey.delete(prey);
    this.latticesByField[field] = undefined;
    this.cells.release(field);
    this.table.remove(field);
  }

  private findLattice(field: number): Lattice {
    const { radius, halfWidth, halfDepth, avoidsBlockers } = this.table.columns;
    return this.lattices.of({
      radius: radius[field],
      halfWidth: halfWidth[field],
      halfDepth: halfDepth[field],
      avoidsBlockers: avoidsBlockers[field] === 1,
    });
  }

  private list(field: number): void {
    const prey = entityOf(this.table.columns.prey[field]);
    this.fieldsByPrey.set(prey, [...(this.fieldsByPrey.get(prey) ?? []), field]);
  }

  private index(): void {
    this.latticesByField.length = 0;
    this.fieldsByPrey.clear();
    for (const field of this.table.rows) this.list(field);
  }
}

const entityOf = (handle: number) => handle % MAX_ROWS;
