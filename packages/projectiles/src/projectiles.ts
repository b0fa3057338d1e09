import {
  Angle,
  BLOCK_SIZE,
  BodyIndex,
  type Channel,
  type Columns,
  type Core,
  type EventQueue,
  Family,
  FRACTION,
  floats,
  type Handle,
  ints,
  NONE,
  NOT_NEGATIVE,
  type Points,
  type Prefetcher,
  RowSet,
  type Search,
  type Table,
  Vector,
} from '@fusillade/ecs-core';
import { ArcSolver } from './ballistics/arc-solver.ts';
import { Decay } from './ballistics/decay.ts';
import { type Contact, Contacts } from './collision/contacts.ts';
import { Hits } from './collision/hits.ts';
import type { Outcome } from './collision/resolve.ts';
import { shapeSweep } from './collision/shape.ts';
import { Sweeper } from './collision/sweeper.ts';
import { arcColumns, flightColumns, GROUP_BITS, projectileColumns } from './components.ts';
import type { FlightDefinition, FlightSettings } from './definition.ts';
import { type DespawnReason, projectileChannels } from './events.ts';
import { Flyer } from './flight/fly.ts';
import { Homing } from './flight/homing.ts';
import { Legs } from './flight/legs.ts';
import { Rehearsal } from './flight/rehearsal.ts';
import { Footing } from './level/footing.ts';
import { Level } from './level/level.ts';
import { Births } from './lifecycle/births.ts';
import { Pickups } from './lifecycle/pickups.ts';
import { Rests } from './lifecycle/rests.ts';
import { Supports } from './lifecycle/supports.ts';
import { type PathKind, Turn } from './paths/path.ts';
import { type PathStorage, ShotPool } from './pool.ts';

const ACTOR_BLOCKS = 16;

/** What a hit or an end means is not decided in this package. */
export interface ShotRules {
  resolve(contact: Contact): Outcome;
  /** The shot's columns can still be read. If `silent`, it must set nothing off. */
  ended(shot: number, reason: DespawnReason, silent: boolean): void;
  /** A fork has been given a copy of every component. */
  cloned(shot: number): void;
  /** These shots are about to hit or end. */
  prefetch?(shots: Prefetcher): void;
}

export interface ProjectilesOptions {
  /** In order of ProjectileID, from 1. */
  definitions: readonly FlightDefinition[];
  maxProjectiles: number;
  rules: ShotRules;
}

/** One fight's shots: their components and pools, and the parts that work on them. */
export class Projectiles {
  readonly core: Core;
  /** A rehearsal swaps them for its own. */
  rules: ShotRules;
  readonly family: Family;
  readonly Position: Points;
  readonly Projectile;
  readonly Flight;
  readonly Arc;
  /** Tables that only some shots have a row in, so that the rest do not pay for them. */
  readonly features: Table[] = [];
  readonly bounces;
  readonly boxes;
  /** By ProjectileID − 1. */
  readonly pools: readonly ShotPool[];
  readonly flying = new RowSet();
  /** During a tick: the shots that were made in it. */
  readonly newborn = new RowSet();
  /** Shots that are in the middle of ending. */
  ending = 0;

  readonly channels;
  readonly births: Births;
  readonly index: BodyIndex;
  readonly level: Level;
  readonly legs: Legs;
  readonly homing: Homing;
  readonly flyer: Flyer;
  readonly sweeper: Sweeper;
  readonly contacts: Contacts;
  readonly hits: Hits;
  readonly rests: Rests;
  readonly supports: Supports;
  readonly pickups: Pickups;
  readonly footing: Footing;
  readonly rehearsal = new Rehearsal(this);
  readonly solver = new ArcSolver();
  readonly decay = new Decay();
  readonly turn = new Turn();
  readonly point = new Vector();
  readonly maxProjectiles: number;

  constructor(core: Core, { definitions, maxProjectiles, rules }: ProjectilesOptions) {
    this.core = core;
    this.rules = rules;
    this.maxProjectiles = maxProjectiles;
    this.family = new Family(core.store);
    this.Position = core.entities.Position;
    this.Projectile = this.family.component('Projectile', projectileColumns());
    this.Flight = this.family.component('Flight', flightColumns());
    this.Arc = this.family.component('Arc', arcColumns());
    this.bounces = this.feature('Bounce', { left: ints(), elasticity: floats(FRACTION) });
    this.boxes = this.feature('Box', { halfSize: floats(NOT_NEGATIVE) });
    this.channels = projectileChannels(core.log);
    this.births = new Births(this);
    this.index = new BodyIndex(core.bodies, core.clock);
    this.level = new Level(core);
    this.legs = new Legs(this);
    this.homing = new Homing(this);
    this.flyer = new Flyer(this);
    this.sweeper = new Sweeper(this);
    this.contacts = new Contacts(this);
    this.hits = new Hits(this);
    this.rests = new Rests(this);
    this.supports = new Supports(this);
    this.pickups = new Pickups(this);
    this.footing = new Footing(core, this.level.terrain);

    const storages = new Map<PathKind, PathStorage>();
    const storageOf = (path: PathKind) => {
      const storage = storages.get(path) ?? this.createStorage(path);
      storages.set(path, storage);
      return storage;
    };
    this.pools = definitions.map((definition) => new ShotPool(this, definition, storageOf));
    core.store.afterRestore(() => {
      this.ending = 0;
      this.indexFlying();
    });
  }

  get count(): number {
    return this.family.rows.size - this.ending;
  }

  /** How many more shots fit under `maxProjectiles`. */
  get room(): number {
    return this.maxProjectiles - this.count;
  }

  feature<C extends Columns>(name: string, columns: C): Table<C> {
    const table = this.core.store.table(name, columns);
    this.features.push(table);
    return table;
  }

  /** Makes the room that the definitions ask for. Call it once every component has been added. */
  reserve(): void {
    const wanted = this.pools.map((pool) => Math.min(pool.definition.at(1).reserve, this.maxProjectiles));
    const blocks = wanted.reduce((sum, count) => sum + Math.ceil(count / BLOCK_SIZE), 0);
    if (blocks === 0) return;
    const total = Math.min(blocks, Math.ceil(this.maxProjectiles / BLOCK_SIZE) + this.pools.length);
    this.core.entities.reserve(this.family, total);
    for (const [i, { state, definition }] of this.pools.entries()) {
      const { pierce, forks, chains } = definition.at(1);
      // The actors' blocks lie among the shots', so the rows go a little higher.
      const rows = wanted[i] > 0 ? (total + ACTOR_BLOCKS) * BLOCK_SIZE : 0;
      state?.reserve(rows);
      if (pierce + forks + chains > 1) this.hits.tallies.reserve(rows);
    }
  }

  /** The shot that a handle names, or NONE. */
  find(handle: Handle): number {
    const shot = this.core.entities.handles.find(handle);
    return this.family.rows.has(shot) ? shot : NONE;
  }

  /** It reads no column of the shot's, since in a large fight each of those is a cache miss. */
  poolOf(shot: number): ShotPool {
    return this.core.entities.poolOf(shot) as ShotPool;
  }

  settingsOf(shot: number): FlightSettings {
    const pool = this.poolOf(shot);
    return pool.settings(pool.hasLevels ? this.Projectile.level[shot] : 1);
  }

  /** Sets up a search for actors that a shot could turn to. The caller sets the range. */
  seek(shot: number, search: Search): Search {
    const { Projectile } = this;
    search.around(this.point.read(this.Position, shot), Projectile.team[shot]);
    search.group = Projectile.flags[shot] & GROUP_BITS;
    search.victims = this.hits.victimsOf(shot);
    search.except = this.core.bodies.findIn(Projectile.owner, shot);
    search.picking = search.flat = true;
    const reach = this.poolOf(shot).path.level ? Projectile.radius[shot] : Infinity;
    search.bottom -= reach;
    search.top += reach;
    const cover = this.level.cover.ofShot(this.point, search.team);
    // The line to a body is no guide to where a shot that climbs or falls will meet the ground.
    if (cover) shapeSweep(this, shot, cover.sweep).meetsGround &&= cover.sweep.isLevel;
    search.sight = cover;
    return search;
  }

  /** Starts an event with the shot's handle, name and position. */
  announce(channel: Channel, shot: number): EventQueue {
    const { x, y, z } = this.Position;
    const queue = this.core.log.write(channel).from(this.core.entities.Entity.handle, shot);
    return queue.text(this.poolOf(shot).definition.name).from(x, shot).from(y, shot).from(z, shot);
  }

  private indexFlying(): void {
    const { flying } = this;
    const { rows } = this.family;
    flying.setRuns(rows.toRuns());
    for (const shot of this.rests.rows) flying.delete(shot);
    for (let shot = rows.next(0); shot >= 0; shot = rows.next(shot + 1))
      this.poolOf(shot).noticeHeights(shot);
  }

  private createStorage(path: PathKind): PathStorage {
    const columns = Object.fromEntries((path.state ?? []).map((name) => [name, floats('unchecked')]));
    const state = path.state?.length ? this.core.store.table(`path:${path.type}`, columns) : undefined;
    return { state, context: { state: columns, Flight: this.Flight, angle: new Angle(), projectiles: this } };
  }
}
