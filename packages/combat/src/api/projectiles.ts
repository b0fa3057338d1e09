import { BLOCK_SIZE, grown, type Handle, NONE, Vector } from '@fusillade/ecs-core';
import { type Launch, remove } from '@fusillade/projectiles';
import { clear, despawnVolley, FALLBACK_DISTANCE, settle } from '@fusillade/skills';
import { Arguments, type Point } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';

/** It needs an `owner` or a `team`, and one of `direction`, `at` and `velocity`. */
export interface SpawnOptions extends Point {
  /** It lends its team and stats, and gets the credit. */
  readonly owner?: Handle;
  readonly team?: string;
  readonly direction?: Point;
  readonly at?: Point;
  /** It overrides the path's speed. */
  readonly velocity?: Point;
  readonly level?: number;
}

/** A copy of a projectile's state. */
export interface ProjectileState<N extends Names = Names> {
  projectile: Handle;
  /** Its index in `components`. */
  entity: number;
  name: N['projectile'];
  owner: Handle | undefined;
  team: string;
  /** The number that the shots of one `fire` share. */
  volley: number | undefined;
  x: number;
  y: number;
  z: number;
  vx: number;
  vy: number;
  vz: number;
  radius: number;
  /** For drawing only: how far above z a mortar shell appears. */
  arcHeight: number;
  hits: number;
}

export interface ProjectileApi<N extends Names> {
  /** One projectile, with no skill. Undefined at `maxProjectiles`, or if its owner is gone and it has no team. */
  spawn(projectile: N['projectile'] | number, options: SpawnOptions): Handle | undefined;
  /** Ends it as `removed`, which sets off only the despawn skills that ask for that. */
  despawn(projectile: Handle): void;
  /** Despawns a volley's shots, and cancels those still to leave. Returns how many there were. */
  despawnVolley(volley: number): number;
  /** Ends all projectiles, zones, beams, bursts, windups and waiting procs, or one team's. Nothing is set off. */
  clear(options?: { readonly team?: string }): void;
  /** Undefined for a stale handle. */
  getProjectile(projectile: Handle): ProjectileState<N> | undefined;
  /** The live entities of one ProjectileID, as indexes into `components`. Valid until the next step, command or call of this. */
  liveProjectiles(projectile: N['projectile'] | number): Int32Array;
}

export function projectileApi(engine: Engine): ProjectileApi<Names> {
  const { core, projectiles, fight } = engine;
  const { casts, payloads } = fight;
  const spawning = new Arguments('spawn');
  const despawning = new Arguments('despawn');
  const ungrouping = new Arguments('despawnVolley');
  const clearing = new Arguments('clear', ['team']);
  const getting = new Arguments('getProjectile');
  const listing = new Arguments('liveProjectiles');
  const origin = new Vector();
  const course = new Vector();
  const lists = projectiles.pools.map(() => new Int32Array(0));

  function aimLaunch(launch: Launch, { at, velocity }: SpawnOptions, owner: number): void {
    const { heading, aim } = launch;
    launch.origin.copy(origin);
    if (velocity) launch.speed = course.length;
    const hasHeading = at
      ? heading.pointAlong(origin, course)
      : velocity
        ? heading.copy(course).normalize()
        : heading.level(course);
    if (!hasHeading && owner !== NONE) core.bodies.face(owner, heading);
    else if (!hasHeading) heading.clear().x = 1;
    if (at) aim.copy(course);
    else {
      aim.x = origin.x + heading.x * FALLBACK_DISTANCE;
      aim.y = origin.y + heading.y * FALLBACK_DISTANCE;
      aim.z = origin.z;
    }
  }

  return {
    spawn(nameOrId, options) {
      engine.requireIdle();
      const definition = engine.projectile(spawning, nameOrId);
      spawning.point('options', options, origin);
      const { direction, at, velocity, team } = options;
      const aims = +(direction !== undefined) + +(at !== undefined) + +(velocity !== undefined);
      if (aims !== 1) spawning.refuse('the number of aims', aims, 'one of "direction", "at" and "velocity"');
      spawning.point(
        velocity ? 'velocity' : at ? 'at' : 'direction',
        (velocity ?? at ?? direction) as Point,
        course,
      );
      const level = options.level === undefined ? 1 : spawning.level(options.level);
      const owner = options.owner === undefined ? NONE : engine.actor(spawning, options.owner, 'owner');
      if (team !== undefined || options.owner === undefined)
        spawning.text('team, if there is no owner,', team);
      else if (owner === NONE) return undefined;

      const teamId = team === undefined ? core.bodies.Body.team[owner] : core.teams.idOf(team);
      const cast = casts.forSpawn(owner, teamId, level, definition.id);
      const launch = payloads.prepare(definition, cast);
      aimLaunch(launch, options, owner);
      const shot = payloads.launch(definition, launch, cast, NONE);
      casts.release(cast);
      return shot === NONE ? undefined : core.entities.Entity.handle[shot];
    },

    despawn(handle) {
      engine.requireIdle();
      const shot = projectiles.find(despawning.handle('the projectile', handle));
      if (shot === NONE) return;
      remove(projectiles, shot, false);
      settle(fight);
    },

    despawnVolley(volley) {
      engine.requireIdle();
      const count = despawnVolley(
        fight,
        ungrouping.integer('the volley', volley, 1, Number.MAX_SAFE_INTEGER),
      );
      settle(fight);
      return count;
    },

    clear(options = {}) {
      engine.requireIdle();
      const { team } = clearing.options(options);
      const id = team === undefined ? NONE : core.teams.peek(clearing.text('team', team));
      if (team === undefined || id !== NONE) clear(fight, id);
    },

    getProjectile(handle) {
      const shot = projectiles.find(getting.handle('the projectile', handle));
      return shot === NONE ? undefined : describe(engine, shot, course);
    },

    liveProjectiles(nameOrId) {
      const index = engine.projectile(listing, nameOrId).id - 1;
      const { blocks, size } = projectiles.pools[index];
      if (lists[index].length < size) lists[index] = grown(lists[index], size);
      let count = 0;
      for (let block = blocks.next(0); block >= 0; block = blocks.next(block + 1)) {
        count = projectiles.family.rows.list(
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

function describe({ core, projectiles, fight }: Engine, shot: number, velocity: Vector): ProjectileState {
  const { Projectile, Position, Arc } = projectiles;
  projectiles.legs.now().velocity(shot, velocity);
  return {
    projectile: core.entities.Entity.handle[shot],
    entity: shot,
    name: projectiles.poolOf(shot).definition.name,
    owner: Projectile.owner[shot] || undefined,
    team: core.teams.nameOf(Projectile.team[shot]),
    volley: fight.casts.Cast.volley[fight.payloads.Payload.cast[shot]] || undefined,
    x: Position.x[shot],
    y: Position.y[shot],
    z: Position.z[shot],
    vx: velocity.x,
    vy: velocity.y,
    vz: velocity.z,
    radius: Projectile.radius[shot],
    arcHeight: Arc.height[shot],
    hits: Projectile.hits[shot],
  };
}
