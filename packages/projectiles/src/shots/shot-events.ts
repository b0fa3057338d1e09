import type { Core, Points, RowList } from '@fusillade/ecs-core';
import { type DespawnReason, projectileEvents } from '../events.ts';
import type { ProjectileColumns } from './components.ts';
import type { ShotPool } from './pool.ts';

const { spawn, hit, despawn } = projectileEvents;
/** The values in which the shots of one launch differ, in the order in which `spawnAgain` adds them. */
const SPAWN_REPEATS = {
  size: spawn.size,
  changing: [spawn.at.projectile, spawn.at.x, spawn.at.y, spawn.at.z],
};

type Needs = Pick<Core, 'bodies' | 'entities' | 'log' | 'teams'>;

/** Writes the events that are too frequent to make an object for. The caller asks first whether each is `wanted`. */
export class ShotEvents {
  readonly channels;
  private readonly core: Needs;
  private readonly Projectile: ProjectileColumns;

  constructor(core: Needs, Projectile: ProjectileColumns) {
    this.core = core;
    this.Projectile = Projectile;
    this.channels = core.log.channels(projectileEvents);
    this.channels.spawn.repeats = SPAWN_REPEATS;
  }

  spawn(shot: number): void {
    const { entities, log, teams } = this.core;
    const { Entity, Position } = entities;
    const { alike, definition } = this.poolOf(shot);
    const shared = alike.standIn(shot);
    const { at, size } = spawn;
    const start = log.open(this.channels.spawn, size);
    const { numbers } = log.newest;
    numbers[start + at.projectile] = Entity.handle[shot];
    numbers[start + at.name] = log.newest.addText(definition.name);
    numbers[start + at.x] = Position.x[shot];
    numbers[start + at.y] = Position.y[shot];
    numbers[start + at.z] = Position.z[shared];
    numbers[start + at.owner] = this.Projectile.owner[shared];
    numbers[start + at.team] = log.newest.addText(teams.nameOf(this.Projectile.team[shared]));
  }

  /** For a shot of the same launch as the one whose `spawn` is the newest event. Its height is read from `standIn`. */
  spawnAgain(shot: number, standIn: number): void {
    const { Entity, Position } = this.core.entities;
    const queue = this.core.log.newest;
    const first = queue.length;
    const numbers = queue.extend(4);
    numbers[first] = Entity.handle[shot];
    numbers[first + 1] = Position.x[shot];
    numbers[first + 2] = Position.y[shot];
    numbers[first + 3] = Position.z[standIn];
  }

  /** For the shots of one launch. `areAlike` says that they are all in their pool's `alike` rows. */
  spawnAll({ rows, length }: RowList, areAlike: boolean): void {
    const { example } = this.poolOf(rows[0]).alike;
    this.spawn(rows[0]);
    for (let i = 1; i < length; i++) this.spawnAgain(rows[i], areAlike ? example : rows[i]);
  }

  /** For a row of the contact queue. */
  hit(contacts: Points & { shot: Int32Array; target: Int32Array }, contact: number): void {
    const { bodies, entities, log } = this.core;
    const shot = contacts.shot[contact];
    const actor = contacts.target[contact];
    const { alike, definition } = this.poolOf(shot);
    const { at, size } = hit;
    const start = log.open(this.channels.hit, size);
    const { numbers } = log.newest;
    numbers[start + at.projectile] = entities.Entity.handle[shot];
    numbers[start + at.name] = log.newest.addText(definition.name);
    numbers[start + at.x] = contacts.x[contact];
    numbers[start + at.y] = contacts.y[contact];
    numbers[start + at.z] = contacts.z[contact];
    numbers[start + at.owner] = this.Projectile.owner[alike.standIn(shot)];
    numbers[start + at.target] = entities.Entity.handle[actor];
    numbers[start + at.kind] = log.newest.addText(bodies.Body.kind[actor]);
  }

  despawn(shot: number, reason: DespawnReason, hits: number): void {
    const { entities, log } = this.core;
    const { Entity, Position } = entities;
    const { alike, definition } = this.poolOf(shot);
    const { at, size } = despawn;
    const start = log.open(this.channels.despawn, size);
    const { numbers } = log.newest;
    numbers[start + at.projectile] = Entity.handle[shot];
    numbers[start + at.name] = log.newest.addText(definition.name);
    numbers[start + at.x] = Position.x[shot];
    numbers[start + at.y] = Position.y[shot];
    numbers[start + at.z] = Position.z[alike.standIn(shot)];
    numbers[start + at.reason] = log.newest.addText(reason);
    numbers[start + at.hits] = hits;
  }

  private poolOf(shot: number): ShotPool {
    return this.core.entities.poolOf(shot) as ShotPool;
  }
}
