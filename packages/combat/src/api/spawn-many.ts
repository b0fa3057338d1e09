import { MAX_LENGTH, Vector } from '@fusillade/ecs-core';
import { type Launch, planLaunch, type ShotPool, TOP_SPEED } from '@fusillade/projectiles';
import type { ProjectileDefinition } from '@fusillade/skills';
import type { Arguments } from '../arguments.ts';
import type { Engine } from '../engine.ts';
import { MOST_PROJECTILES } from '../options.ts';
import { aimLaunch, Shooter, type Side } from './shooter.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'projectiles' | 'skills' | 'lookUp'>;

export type SpawnManyOptions = Side & ShotArrays;

/** Each array has at least `count` numbers, and may be a typed array. */
interface ShotArrays {
  readonly count: number;
  readonly x: ArrayLike<number>;
  readonly y: ArrayLike<number>;
  /** With none, they start on the ground. */
  readonly z?: ArrayLike<number>;
  /** Velocities, which override the path's speed. */
  readonly vx: ArrayLike<number>;
  readonly vy: ArrayLike<number>;
  readonly vz?: ArrayLike<number>;
  readonly level?: number;
}

export const SPAWN_MANY_KEYS = ['count', 'x', 'y', 'z', 'vx', 'vy', 'vz', 'owner', 'team', 'level'];

/** Checks all of a `spawnMany` call, and then, in a step of its own, makes what as many calls of `spawn` would. */
export class BulkSpawner {
  readonly shooter: Shooter;
  private readonly velocity = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.shooter = new Shooter(parts);
  }

  /** False if the owner is gone and there is no team to fall back on. */
  read(check: Arguments, definition: ProjectileDefinition, options: SpawnManyOptions): boolean {
    const { count, x, y, z, vx, vy, vz } = check.options(options);
    check.integer('count', count, 0, MOST_PROJECTILES);
    checkCoordinates(check, 'x', x, count);
    checkCoordinates(check, 'y', y, count);
    checkCoordinates(check, 'vx', vx, count);
    checkCoordinates(check, 'vy', vy, count);
    if (z !== undefined) checkCoordinates(check, 'z', z, count);
    if (vz !== undefined) checkCoordinates(check, 'vz', vz, count);
    if (this.parts.skills.payloads.poolOf(definition).path.isThrown) {
      for (let i = 0; i < count; i++) {
        if (this.velocityOf(options, i).length > TOP_SPEED)
          check.number(`the speed of shot ${i}`, this.velocity.length, 0, TOP_SPEED);
      }
    }
    return this.shooter.read(check, options);
  }

  /** Returns how many it made. */
  launch(definition: ProjectileDefinition, options: SpawnManyOptions): number {
    const { parts, shooter } = this;
    const { payloads, casts } = parts.skills;
    const { spawner } = parts.projectiles;
    const { count } = options;
    const pool = payloads.poolOf(definition);
    const source = shooter.open(definition);
    let made = 0;
    for (let i = 0; i < count; ) {
      const launch = payloads.prepare(definition, source.cast);
      const reached = spawner.addMoving(pool, launch.level, options, i, count);
      if (reached > i) i = reached;
      else
        do this.queueOne(pool, launch, options, i);
        while (++i < count && !spawner.isFull(pool));
      made += payloads.flush(pool, launch, source).shots.length;
    }
    casts.release(source.cast);
    return made;
  }

  private queueOne(pool: ShotPool, launch: Launch, options: SpawnManyOptions, i: number): void {
    const { parts } = this;
    const { terrain } = parts.level;
    const { x, y, z } = options;
    const { origin } = launch;
    origin.x = x[i];
    origin.y = y[i];
    origin.z = z ? z[i] : terrain.exists ? terrain.measure(origin).height : 0;
    aimLaunch(parts, pool, launch, 'velocity', this.velocityOf(options, i), this.shooter.owner);
    if (planLaunch(pool, launch)) parts.projectiles.spawner.add(launch);
  }

  private velocityOf({ vx, vy, vz }: SpawnManyOptions, i: number): Vector {
    const { velocity } = this;
    velocity.x = vx[i];
    velocity.y = vy[i];
    velocity.z = vz ? vz[i] : 0;
    return velocity;
  }
}

function checkCoordinates(check: Arguments, name: string, values: ArrayLike<number>, count: number): void {
  if (!(typeof values === 'object' && values?.length >= count))
    check.refuse(name, values, `an array of at least ${count} numbers`);
  for (let i = 0; i < count; i++) {
    if (!(typeof values[i] === 'number' && Math.abs(values[i]) <= MAX_LENGTH))
      check.coordinate(`${name}[${i}]`, values[i]);
  }
}
