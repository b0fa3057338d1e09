import { MIN_INTERVAL, NONE } from '@fusillade/ecs-core';
import { BREAKS, FLOATS, SUBMERGED } from '../components.ts';
import { despawn } from '../lifecycle/despawn.ts';
import type { Projectiles } from '../projectiles.ts';
import type { Contact } from './contacts.ts';
import { GROUND } from './sweep.ts';

/** What becomes of a shot that meets an actor. With `redirect`, `projectiles.turn` is its new course. */
export type Outcome = 'ignore' | 'pass' | 'stop' | 'redirect';

export function meetActor(projectiles: Projectiles, contact: Contact): void {
  const { shot, target } = contact;
  const { hits, core } = projectiles;
  if (!core.bodies.isAlive(target)) return;
  // Another shot of the volley may have got there first.
  const isSpared = core.victims.find(hits.victimsOf(shot), target) !== NONE;
  const outcome = isSpared ? 'pass' : projectiles.rules.resolve(contact);
  if (outcome === 'ignore') return;
  if (outcome === 'stop') despawn(projectiles, shot, 'spent');
  else if (outcome === 'redirect') redirect(projectiles, shot);
  else if (projectiles.settingsOf(shot).rehitInterval !== undefined)
    projectiles.sweeper.sweepAgain(shot, target);
}

/** At a wall or the ground a shot does the first that it can of bouncing, sticking and ending. */
export function meetObstacle(projectiles: Projectiles, contact: Contact): void {
  const { shot, normal, surface } = contact;
  const { bounces, turn, channels, Projectile, Position, Flight } = projectiles;
  const flags = Projectile.flags[shot];
  const isFragile = (flags & BREAKS) !== 0;
  if (surface === GROUND) {
    const { height } = projectiles.level.terrain.measure(projectiles.point.read(Position, shot));
    // Without the sign of a zero, as at a spawn.
    Position.z[shot] = height + 0;
    projectiles.poolOf(shot).noticeHeights(shot);
  }

  if (
    !isFragile &&
    (flags & FLOATS) !== 0 &&
    (flags & SUBMERGED) !== 0 &&
    projectiles.legs.keepCourse(shot).speed > 0
  ) {
    // The bed or the bank takes its speed, and it floats up from there.
    turn.scale = 0;
    redirect(projectiles, shot);
  } else if (
    !isFragile &&
    bounces.rows.has(shot) &&
    bounces.columns.left[shot] > 0 &&
    !hasSettled(projectiles, contact)
  ) {
    bounces.columns.left[shot]--;
    const { heading } = projectiles.legs.keepCourse(shot);
    const inward = Math.min(0, heading.x * normal.x + heading.y * normal.y + heading.z * normal.z);
    heading.x -= 2 * inward * normal.x;
    heading.y -= 2 * inward * normal.y;
    heading.z -= 2 * inward * normal.z;
    heading.normalize();
    turn.scale = bounces.columns.elasticity[shot];
    turn.normal.copy(normal);
    announceBounce(projectiles, shot);
    redirect(projectiles, shot);
  } else if (!isFragile && projectiles.settingsOf(shot).sticks) {
    projectiles.rests.lay(contact);
    if (!channels.stick.wanted) return;
    const queue = projectiles.announce(channels.stick, shot).point(normal).number(contact.wall);
    queue.text(projectiles.settingsOf(shot).item ?? '');
  } else {
    // To a level shot, rising ground is a cliff.
    const isLanding =
      surface === GROUND && (!projectiles.poolOf(shot).path.level || Flight.headingZ[shot] < 0);
    despawn(projectiles, shot, isLanding ? 'landed' : 'wall');
  }
}

/** Ever smaller hops never end, so a ballistic shot stops bouncing once one is too brief and too gentle to count. */
function hasSettled(projectiles: Projectiles, { shot, normal }: Contact): boolean {
  const { Flight, core } = projectiles;
  if (!projectiles.poolOf(shot).path.drops || core.clock.now - Flight.since[shot] >= MIN_INTERVAL)
    return false;
  const { heading, speed } = projectiles.legs.keepCourse(shot);
  const inward = -speed * (heading.x * normal.x + heading.y * normal.y + heading.z * normal.z);
  return normal.z > 0 && inward <= Flight.bend[shot] * MIN_INTERVAL;
}

/** Going in or out changes the drag. A float that comes up to the surface rests there. */
export function meetLiquid(projectiles: Projectiles, contact: Contact): void {
  const { shot, normal } = contact;
  const { flags } = projectiles.Projectile;
  const { liquid } = projectiles.channels;
  if ((flags[shot] & FLOATS) !== 0 && normal.z > 0) {
    projectiles.rests.lay(contact);
    return;
  }
  const { speed } = projectiles.legs.keepCourse(shot);
  flags[shot] ^= SUBMERGED;
  if (liquid.wanted)
    projectiles
      .announce(liquid, shot)
      .number(flags[shot] & SUBMERGED)
      .number(speed);
  redirect(projectiles, shot);
}

/** For the turn that is about to be made. */
export function announceBounce(projectiles: Projectiles, shot: number): void {
  const { channels, turn } = projectiles;
  if (channels.bounce.wanted)
    projectiles.announce(channels.bounce, shot).point(turn.normal).number(turn.speed);
}

/** Sends a shot off from its `Position` on the course in `projectiles.turn`. */
export function redirect(projectiles: Projectiles, shot: number): void {
  if (projectiles.rehearsal.isRunning) projectiles.rehearsal.note(shot);
  projectiles.legs.turn(shot, projectiles.turn);
  projectiles.flyer.flyOn(shot);
}
