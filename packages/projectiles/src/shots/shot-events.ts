import {
  type Channel,
  type Core,
  type EventQueue,
  type Points,
  RECORD_HEADER,
  type RowList,
} from '@fusillade/ecs-core';
import { type DespawnReason, projectileEvents } from '../events.ts';
import type { ProjectileColumns } from './components.ts';
import type { ShotPool } from './pool.ts';

/** The shots of one launch differ only in their handle, x, y and z. */
const SPAWN_REPEATS = { size: RECORD_HEADER + 7, changing: [0, 2, 3, 4].map((i) => RECORD_HEADER + i) };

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
    const { owner, team } = this.Projectile;
    const shared = this.poolOf(shot).alike.standIn(shot);
    this.beginAtPosition(this.channels.spawn, shot, shared)
      .from(owner, shared)
      .text(this.core.teams.nameOf(team[shared]));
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
    const { bodies, entities } = this.core;
    const shot = contacts.shot[contact];
    const actor = contacts.target[contact];
    this.begin(this.channels.hit, shot)
      .from(contacts.x, contact)
      .from(contacts.y, contact)
      .from(contacts.z, contact)
      .from(this.Projectile.owner, this.poolOf(shot).alike.standIn(shot))
      .from(entities.Entity.handle, actor)
      .text(bodies.Body.kind[actor]);
  }

  despawn(shot: number, reason: DespawnReason, hits: number): void {
    const shared = this.poolOf(shot).alike.standIn(shot);
    this.beginAtPosition(this.channels.despawn, shot, shared).text(reason).number(hits);
  }

  /** Starts a record with what every event says of its shot. */
  private begin(channel: Channel, shot: number): EventQueue {
    const { entities, log } = this.core;
    return log.write(channel).from(entities.Entity.handle, shot).text(this.poolOf(shot).definition.name);
  }

  private beginAtPosition(channel: Channel, shot: number, shared: number): EventQueue {
    const { x, y, z } = this.core.entities.Position;
    return this.begin(channel, shot).from(x, shot).from(y, shot).from(z, shared);
  }

  private poolOf(shot: number): ShotPool {
    return this.core.entities.poolOf(shot) as ShotPool;
  }
}
