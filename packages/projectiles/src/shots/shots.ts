import {
  ALLIES,
  Angle,
  BLOCK_SIZE,
  type Columns,
  type Core,
  type Entities,
  Family,
  floats,
  type Handle,
  NONE,
  NOT_NEGATIVE,
  type Points,
  RowSet,
  type Store,
  type Table,
} from '@fusillade/ecs-core';
import type { Terrain } from '@fusillade/level';
import type { FlightDefinition, FlightSettings } from '../definition.ts';
import type { PathKind } from '../paths/path.ts';
import { arcColumns, flightColumns, projectileColumns } from './components.ts';
import { SPARES_OWNER } from './flags.ts';
import { Odometers, odometerColumns } from './odometers.ts';
import { type PathStorage, ShotPool } from './pool.ts';
import { ShotEvents } from './shot-events.ts';
import { Tallies, tallyColumns } from './tallies.ts';

/** The actors' blocks lie among the shots', so a reserve reaches this much higher. */
const ACTOR_BLOCKS = 16;

/** One fight's shots as data: their columns, pools and sets. The systems that work on them are elsewhere. */
export class Shots {
  readonly family: Family;
  readonly Position: Points;
  readonly PreviousPosition: Points;
  readonly Projectile;
  readonly Flight;
  readonly Arc;
  /** How far a shot reaches, in this tick, from the line between its two positions. Infinity if the line is no guide to where it went. */
  readonly Swept;
  /** Tables that only some shots have a row in, so that the rest do not pay for them. */
  readonly optionalTables: Table[] = [];
  readonly boxes;
  readonly tallies: Tallies;
  readonly odometers: Odometers;
  /** By ProjectileID − 1. */
  readonly pools: readonly ShotPool[];
  readonly events: ShotEvents;
  readonly channels;

  /** Every shot is flying, resting or ending. */
  readonly flying = new RowSet();
  readonly resting = new RowSet();
  ending = 0;
  /** Flying shots that go straight and horizontally at one speed, and so need no path to move them. An idle row may keep its bit. */
  readonly steady = new RowSet();
  /** The `alike` rows of every pool. They are all `steady`. */
  readonly alike: RowSet;
  /** The most that there may be. */
  limit: number;
  /** How many the definitions have asked room for. */
  reserved = 0;

  private readonly store: Store;
  private readonly entities: Entities;

  /** `definitions` are in order of ProjectileID, from 1. */
  constructor(core: Core, terrain: Terrain, definitions: readonly FlightDefinition[], limit: number) {
    this.store = core.store;
    this.entities = core.entities;
    this.alike = core.entities.known;
    this.limit = limit;
    this.family = new Family(core.store);
    this.Position = core.entities.Position;
    this.PreviousPosition = core.entities.PreviousPosition;
    this.Projectile = this.family.component('Projectile', projectileColumns());
    core.store.addRules('Projectile', {
      links: { team: 'Team' },
      definitions: { id: 'projectile' },
      family: { pooledBy: 'id', poolOf: (shot) => this.pools[this.Projectile.id[shot] - 1] },
    });
    this.Flight = this.family.component('Flight', flightColumns());
    this.Arc = this.family.component('Arc', arcColumns());
    this.Swept = this.family.scratch({ radius: floats() });
    this.boxes = this.addTable('Box', { halfSize: floats(NOT_NEGATIVE) });
    this.tallies = new Tallies(core, this.addTable('Tally', tallyColumns()), this.Projectile);
    core.store.addRules('Tally', { optionalLinks: { victims: 'VictimSet' } });
    this.odometers = new Odometers(this.addTable('Odometer', odometerColumns()), this, core.clock);
    this.events = new ShotEvents(core, this.Projectile);
    this.channels = this.events.channels;

    const storages = new Map<PathKind, PathStorage>();
    const storageOf = (path: PathKind) => {
      const storage = storages.get(path) ?? this.createStorage(path, core, terrain);
      storages.set(path, storage);
      return storage;
    };
    this.pools = definitions.map(
      (definition) => new ShotPool(this.family, core.entities, definition, storageOf),
    );
    core.store.afterRestore(() => this.rebuildSets());
  }

  get count(): number {
    return this.family.rows.size - this.ending;
  }

  /** How many more fit under the limit. */
  get room(): number {
    return this.limit - this.count;
  }

  /** Adds an optional table. A shot's row in it is copied to its forks, and removed when it ends. */
  addTable<C extends Columns>(name: string, columns: C, rows?: RowSet): Table<C> {
    const table = this.store.table(name, columns, rows);
    this.store.addRules(name, { subsetOf: 'Projectile' });
    this.optionalTables.push(table);
    return table;
  }

  /** Makes the room that the definitions ask for. Call it once every component has been added. */
  reserve(): void {
    const wanted = this.pools.map((pool) => Math.min(pool.settings(1).reserve, this.limit));
    const blocks = wanted.reduce((sum, count) => sum + Math.ceil(count / BLOCK_SIZE), 0);
    if (blocks === 0) return;
    this.reserved = wanted.reduce((sum, count) => sum + count);
    const total = Math.min(blocks, Math.ceil(this.limit / BLOCK_SIZE) + this.pools.length);
    this.entities.reserve(this.family, total, Math.min(total, ACTOR_BLOCKS));
    for (const [i, pool] of this.pools.entries()) {
      const { pierce, forks, chains } = pool.settings(1);
      const rows = wanted[i] > 0 ? (total + ACTOR_BLOCKS) * BLOCK_SIZE : 0;
      pool.state?.reserve(rows);
      if (pierce + forks + chains > 1) this.tallies.table.reserve(rows);
    }
  }

  /** The shot that a handle names, or NONE. */
  find(handle: Handle): number {
    const shot = this.entities.handles.find(handle);
    return this.family.rows.has(shot) ? shot : NONE;
  }

  /** It reads no column of the shot's, since in a large fight each of those is a cache miss. */
  poolOf(shot: number): ShotPool {
    return this.entities.poolOf(shot) as ShotPool;
  }

  settingsOf(shot: number): FlightSettings {
    const pool = this.poolOf(shot);
    return pool.settings(pool.scales ? this.Projectile.level[shot] : 1);
  }

  /** Takes a shot out of the flight stages, to rest or to end. Its contacts lapse. */
  stopFlying(shot: number): void {
    this.odometers.endLeg(shot);
    this.flying.delete(shot);
    this.unsettle(shot);
  }

  /** For a row that has just been given what its pool's `alike` rows share. */
  makeAlike(shot: number): void {
    this.steady.add(shot);
    this.poolOf(shot).alike.add(shot);
  }

  /** Before anything changes a shot's leg, or what it has from its volley. */
  unsettle(shot: number): void {
    this.steady.delete(shot);
    this.alike.delete(shot);
  }

  /** From now on, an actor's shots that hit only enemies never hit it, whichever side it is on. */
  spareOwner(actor: number): void {
    const { flags, owner } = this.Projectile;
    const { rows } = this.family;
    const handle = this.entities.Entity.handle[actor];
    for (let shot = owner.indexOf(handle); shot >= 0; shot = owner.indexOf(handle, shot + 1)) {
      if (!rows.has(shot) || (flags[shot] & ALLIES) !== 0) continue;
      this.unsettle(shot);
      flags[shot] |= SPARES_OWNER;
    }
  }

  /** What every event says of its shot. */
  describe(shot: number) {
    const { x, y, z } = this.Position;
    const { name } = this.poolOf(shot).definition;
    return { projectile: this.entities.Entity.handle[shot], name, x: x[shot], y: y[shot], z: z[shot] };
  }

  private rebuildSets(): void {
    this.flying.setRuns(this.family.rows.toRuns());
    for (const shot of this.resting) this.flying.delete(shot);
    this.steady.clear();
    this.ending = 0;
  }

  private createStorage(path: PathKind, { bodies, clock }: Core, terrain: Terrain): PathStorage {
    const { Flight, Projectile, Position, PreviousPosition, Arc, tallies, odometers } = this;
    const state = Object.fromEntries((path.state ?? []).map((name) => [name, floats('unchecked')]));
    const columns = { state, Flight, Projectile, Position, PreviousPosition, Arc };
    return {
      state: path.state?.length ? this.store.table(`path:${path.type}`, state) : undefined,
      context: { ...columns, angle: new Angle(), clock, bodies, terrain, tallies, odometers },
    };
  }
}
