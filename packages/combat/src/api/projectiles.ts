import {
  type ActorHandle,
  BLOCK_SIZE,
  grown,
  NONE,
  type Place,
  type ProjectileHandle,
  Vector,
} from '@fusillade/ecs-core';
import { Legs, readHeading } from '@fusillade/projectiles';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import { BulkSpawner, SPAWN_MANY_KEYS, type SpawnManyOptions } from './spawn-many.ts';
import { SPAWN_KEYS, Spawner, type SpawnOptions } from './spawner.ts';
import { Undo } from './undo.ts';

type Needs = Pick<Engine, 'core' | 'level' | 'projectiles' | 'skills' | 'guard' | 'lookUp'>;

/** A copy of a projectile's state. */
export interface ProjectileState<N extends Names = Names> {
  projectile: ProjectileHandle;
  /** Its index in `components`. */
  entity: number;
  name: N['projectile'];
  owner: ActorHandle | undefined;
  team: string;
  /** The number that the shots of one `fire` share. */
  volley: number | undefined;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  /** The unit vector along which it flies, or flew when it stopped. */
  direction: Place;
  radius: number;
  size: number | undefined;
  state: 'flying' | 'stuck' | 'floating';
  /** For drawing only: how far above z a mortar shell appears. */
  arcHeight: number;
  hits: number;
}

/** The fields of a `ProjectileState` that are not options of `spawn`. */
export const READ_ONLY_SHOT_KEYS =
  'projectile entity name volley vx vy vz radius size state arcHeight hits'.split(' ');

export interface ProjectileApi<N extends Names> {
  /** One projectile, with no skill. Undefined at `maxProjectiles`, with no arc, or if its owner is gone and it has no team. */
  spawn(projectile: N['projectile'] | number, options: SpawnOptions): ProjectileHandle | undefined;
  /** Many projectiles from arrays, as `spawn` with a `velocity` would make them, but faster. Returns how many it made. */
  spawnMany(projectile: N['projectile'] | number, options: SpawnManyOptions): number;
  /** Ends it as `removed`, which sets off only the despawn skills that ask for that. */
  despawn(projectile: ProjectileHandle): void;
  /** Despawns a volley's shots, and cancels those still to leave. Returns how many there were. */
  despawnVolley(volley: number): number;
  /** Ends all projectiles, zones, beams, bursts, windups and waiting procs, or one team's. Nothing is set off. */
  clear(options?: { readonly team?: string }): void;
  /** Undefined for a stale handle. */
  getProjectile(projectile: ProjectileHandle): ProjectileState<N> | undefined;
  /** The live entities of one ProjectileID, as indexes into `components`. Valid until the next step, command or call of this. */
  liveProjectiles(projectile: N['projectile'] | number): Int32Array;
}

export function projectileApi(parts: Needs): ProjectileApi<Names> {
  const { core, projectiles, skills, guard, lookUp } = parts;
  const spawner = new Spawner(parts);
  const bulkSpawner = new BulkSpawner(parts);
  const undo = new Undo(skills);
  const spawning = new Arguments('spawn', SPAWN_KEYS, READ_ONLY_SHOT_KEYS);
  const spawningMany = new Arguments('spawnMany', SPAWN_MANY_KEYS);
  const despawning = new Arguments('despawn');
  const ungrouping = new Arguments('despawnVolley');
  const clearing = new Arguments('clear', ['team']);
  const getting = new Arguments('getProjectile');
  const listing = new Arguments('liveProjectiles');
  const lists = projectiles.shots.pools.map(() => new Int32Array(0));

  return {
    spawn(nameOrId, options) {
      guard.requireIdle();
      const definition = lookUp.projectile(spawning, nameOrId);
      if (!spawner.read(spawning, definition, options)) return undefined;
      const repeated = spawner.repeat(definition);
      if (repeated !== NONE) return core.entities.Entity.handle[repeated];
      undo.mark(spawner.shooter.owner, NONE);
      const shot = guard.run(() => spawner.launch(definition, options));
      if (shot !== NONE) return core.entities.Entity.handle[shot];
      undo.revert();
      return undefined;
    },

    spawnMany(nameOrId, options) {
      guard.requireIdle();
      const definition = lookUp.projectile(spawningMany, nameOrId);
      if (!bulkSpawner.read(spawningMany, definition, options)) return 0;
      undo.mark(bulkSpawner.shooter.owner, NONE);
      const count = guard.run(() => bulkSpawner.launch(definition, options));
      if (count === 0) undo.revert();
      return count;
    },

    despawn(handle) {
      guard.requireIdle();
      const shot = projectiles.shots.find(despawning.handle('the projectile', handle));
      if (shot === NONE) return;
      projectiles.despawns.add(shot, 'removed');
      guard.settle();
    },

    despawnVolley(volley) {
      guard.requireIdle();
      ungrouping.integer('the volley', volley, 1, Number.MAX_SAFE_INTEGER);
      const count = guard.run(() => skills.volleys.despawn(volley));
      if (count > 0) guard.settle();
      return count;
    },

    clear(options = {}) {
      guard.requireIdle();
      const { team } = clearing.options(options);
      const id = team === undefined ? NONE : core.teams.peek(clearing.text('team', team));
      if (team === undefined || id !== NONE) skills.hooks.clear((side) => id === NONE || side === id);
    },

    getProjectile(handle) {
      const shot = projectiles.shots.find(getting.handle('the projectile', handle));
      return shot === NONE ? undefined : describe(parts, shot);
    },

    liveProjectiles(nameOrId) {
      const index = lookUp.projectile(listing, nameOrId).id - 1;
      const { blocks, size } = projectiles.shots.pools[index];
      if (lists[index].length < size) lists[index] = grown(lists[index], size);
      let count = 0;
      for (let block = blocks.next(0); block >= 0; block = blocks.next(block + 1)) {
        count = projectiles.shots.family.rows.list(
          block * BLOCK_SIZE,
          (block + 1) * BLOCK_SIZE,
          lists[index],
          count,
        );
      }
      return lists[index].subarray(0, count);
    },
  };
}

function describe(
  { core, projectiles, skills }: Pick<Engine, 'core' | 'projectiles' | 'skills'>,
  shot: number,
): ProjectileState {
  const { shots, rests } = projectiles;
  const { Projectile, Position, Arc, boxes } = shots;
  const [velocity, direction] = [new Vector(), new Vector()];
  // A path's hook may ask while the engine's own `Legs` is waiting for its answer.
  new Legs(shots, core.clock).velocityNow(shot, velocity);
  if (!direction.copy(velocity).normalize()) readHeading(shots.Flight, shot, direction);
  return {
    projectile: core.entities.Entity.handle[shot],
    entity: shot,
    name: projectiles.shots.poolOf(shot).definition.name,
    owner: Projectile.owner[shot] || undefined,
    team: core.teams.nameOf(Projectile.team[shot]),
    volley: skills.casts.Cast.volley[skills.payloads.Payload.cast[shot]] || undefined,
    x: Position.x[shot],
    y: Position.y[shot],
    z: Position.z[shot],
    vx: velocity.x,
    vy: velocity.y,
    vz: velocity.z,
    direction: { ...direction },
    radius: boxes.rows.has(shot) ? 0 : Projectile.radius[shot],
    size: boxes.rows.has(shot) ? 2 * boxes.columns.halfSize[shot] : undefined,
    state: rests.isStuck(shot) ? 'stuck' : shots.resting.has(shot) ? 'floating' : 'flying',
    arcHeight: Arc.height[shot],
    hits: shots.tallies.hitsOf(shot),
  };
}
