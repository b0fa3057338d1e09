import { groupBits, NONE, type Vector } from '@fusillade/ecs-core';
import { shapeSweep } from '../collision/shape.ts';
import {
  BREAKS,
  CLEARS_TALL,
  EXPIRES_AT_WALL,
  EXPIRES_LANDED,
  FLOATS,
  PASSES_WALLS,
  SHARES_VICTIMS,
} from '../components.ts';
import type { Launch } from '../launch.ts';
import { Turn } from '../paths/path.ts';
import { isZero, type ShotPool } from '../pool.ts';
import type { Projectiles } from '../projectiles.ts';

/** Not `projectiles.turn`, since a shot may be made while another is in the middle of turning. */
const halt = new Turn();

/** Lets the path adjust a launch. False if it cannot make the shot. */
export function planLaunch(pool: ShotPool, launch: Launch): boolean {
  const { path, context } = pool;
  const { origin, aim, heading } = launch;
  const { terrain } = context.projectiles.level;
  if (terrain.exists || path.drops) {
    terrain.lift(origin);
    // A shot that is simply pointed at its aim may well point into the ground.
    if (!path.drops || launch.arcs || launch.falls) terrain.lift(aim);
  }
  if (launch.falls && !path.falls) {
    origin.copy(aim);
    launch.falls = false;
  }
  if (launch.falls && origin.distanceTo(aim) > 0) heading.span(origin, aim).normalize();
  return path.plan === undefined || path.plan(launch, pool.pathSettings(launch.level), context);
}

/** Makes a shot from a planned launch. At the cap it counts a refusal and returns NONE. */
export function spawn(projectiles: Projectiles, pool: ShotPool, launch: Launch): number {
  const { core, legs } = projectiles;
  if (projectiles.room < 1 && !projectiles.rehearsal.isRunning) {
    core.overflow.refused.maxProjectiles++;
    return NONE;
  }
  const shot = core.entities.claim(pool);
  projectiles.flying.add(shot);
  const { origin, heading } = launch;
  pool.isPlain &&= launch.level === 1 && isZero(origin.z) && isZero(heading.z);
  writeProjectile(projectiles, pool, shot, launch);
  writeFirstLeg(projectiles, shot, launch);
  if (!pool.isPlain) writeTheRest(projectiles, pool, shot, launch);
  pool.state?.put(shot);
  pool.path.start(shot, launch, pool.pathSettings(launch.level), pool.context);
  legs.limit(shot);
  if (pool.isPlain) pool.noticeReach(shot);
  else pool.notice(shot);
  addFeatures(projectiles, pool, shot, launch);
  projectiles.hits.start(shot, launch);
  if (!pool.isStraight) placeOnCurve(projectiles, shot, origin);
  projectiles.births.record(shot);
  if (projectiles.rehearsal.isRunning) projectiles.rehearsal.note(shot);
  projectiles.flyer.flyOn(shot);
  return shot;
}

/** A new shot in the same state as another. */
export function cloneShot(projectiles: Projectiles, parent: number): number {
  const { core, family, features, Position } = projectiles;
  const pool = projectiles.poolOf(parent);
  const shot = core.entities.claim(pool);
  projectiles.flying.add(shot);
  for (let i = 0; i < family.components.length; i++) family.components[i].copy(parent, shot);
  for (let i = 0; i < features.length; i++) features[i].copy(parent, shot);
  pool.state?.copy(parent, shot);
  projectiles.point.read(Position, parent).write(Position, shot);
  projectiles.point.write(core.entities.PreviousPosition, shot);
  projectiles.rules.cloned(shot);
  return shot;
}

function writeProjectile(projectiles: Projectiles, pool: ShotPool, shot: number, launch: Launch): void {
  const { core, Projectile } = projectiles;
  const settings = pool.settings(launch.level);
  Projectile.flags[shot] =
    groupBits(settings.hits) |
    (settings.passesWalls ? PASSES_WALLS : 0) |
    (settings.clearsTall ? CLEARS_TALL : 0) |
    (launch.breaks ? BREAKS : 0) |
    (settings.floats ? FLOATS : 0) |
    (launch.victims === NONE ? 0 : SHARES_VICTIMS) |
    (launch.falls ? EXPIRES_LANDED : 0);
  Projectile.team[shot] = launch.team;
  Projectile.owner[shot] = launch.owner;
  Projectile.radius[shot] = launch.size < 0 ? launch.radius : launch.size * Math.SQRT1_2;
  Projectile.expiresAt[shot] = core.clock.now + launch.lifetime;
}

function writeFirstLeg({ Flight, core }: Projectiles, shot: number, { origin, heading }: Launch): void {
  const { Position, PreviousPosition } = core.entities;
  // Adding 0 takes the sign off a zero, which the shorter sums for plain pools would treat differently.
  Flight.originX[shot] = Position.x[shot] = PreviousPosition.x[shot] = origin.x + 0;
  Flight.originY[shot] = Position.y[shot] = PreviousPosition.y[shot] = origin.y + 0;
  Flight.headingX[shot] = heading.x;
  Flight.headingY[shot] = heading.y;
  Flight.speed[shot] = 0;
  Flight.since[shot] = core.clock.now;
  Flight.until[shot] = Infinity;
}

/** The columns that hold the right values already in a plain pool. */
function writeTheRest(
  { Projectile, Flight, Arc, core }: Projectiles,
  pool: ShotPool,
  shot: number,
  launch: Launch,
): void {
  const { Position, PreviousPosition } = core.entities;
  Projectile.id[shot] = pool.definition.id;
  Projectile.level[shot] = launch.level;
  Flight.originZ[shot] = Position.z[shot] = PreviousPosition.z[shot] = launch.origin.z + 0;
  Flight.headingZ[shot] = launch.heading.z;
  Flight.acceleration[shot] = Flight.bend[shot] = Arc.height[shot] = Arc.previousHeight[shot] = 0;
}

function addFeatures(
  { homing, bounces, boxes }: Projectiles,
  pool: ShotPool,
  shot: number,
  launch: Launch,
): void {
  if (launch.homing && pool.path.steerable) homing.attach(shot, launch, launch.homing);
  if (launch.bounces > 0) {
    bounces.put(shot);
    bounces.columns.left[shot] = launch.bounces;
    bounces.columns.elasticity[shot] = launch.elasticity;
  }
  if (launch.size >= 0) {
    boxes.put(shot);
    boxes.columns.halfSize[shot] = launch.size / 2;
  }
}

function placeOnCurve(projectiles: Projectiles, shot: number, origin: Vector): void {
  const { core, legs, point, Position } = projectiles;
  legs.now().place(shot);
  if (Position.x[shot] !== origin.x || Position.y[shot] !== origin.y) stopBehindWall(projectiles, shot);
  point.read(Position, shot).write(core.entities.PreviousPosition, shot);
}

/** A shot that starts away from its origin, as an orb does, ends at a wall that lies between. */
function stopBehindWall(projectiles: Projectiles, shot: number): void {
  const { Projectile, Flight, Position, level, legs, point } = projectiles;
  const sweep = shapeSweep(projectiles, shot, level.sweep.reset());
  sweep.radius = 0;
  sweep.start.x = Flight.originX[shot];
  sweep.start.y = Flight.originY[shot];
  sweep.start.z = Flight.originZ[shot];
  sweep.end.read(Position, shot);
  if (!level.meets(sweep)) return;
  sweep.contactPoint(point);
  point.write(Position, shot);
  Projectile.flags[shot] |= EXPIRES_AT_WALL;
  Projectile.expiresAt[shot] = projectiles.core.clock.now;
  legs.readHeading(shot, halt.heading);
  halt.speed = halt.scale = 0;
  legs.turn(shot, halt);
}
