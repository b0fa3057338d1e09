import { NONE } from '@fusillade/ecs-core';
import { despawn } from '../lifecycle/despawn.ts';
import type { Projectiles } from '../projectiles.ts';
import type { Contact } from './contacts.ts';

/** What becomes of a shot that meets an actor. With `redirect`, `projectiles.turn` is its new course. */
export type Outcome = 'ignore' | 'pass' | 'stop' | 'redirect';

export function meetActor(projectiles: Projectiles, contact: Contact): void {
  const { shot, target } = contact;
  const { Projectile, core } = projectiles;
  if (!core.bodies.isAlive(target)) return;
  // Another shot of the volley may have got there first.
  const isSpared = core.victims.find(Projectile.victims[shot], target) !== NONE;
  const outcome = isSpared ? 'pass' : projectiles.rules.resolve(contact);
  if (outcome === 'ignore') return;
  if (outcome === 'stop') despawn(projectiles, shot, 'spent');
  else if (outcome === 'redirect') redirect(projectiles, shot);
  else if (projectiles.settingsOf(shot).rehitInterval !== undefined)
    projectiles.sweeper.sweepAgain(shot, target);
}

export function meetObstacle(projectiles: Projectiles, { shot, normal }: Contact): void {
  const { bounces, turn, legs, channels } = projectiles;
  if (!bounces.rows.has(shot) || bounces.columns.left[shot] === 0) {
    despawn(projectiles, shot, 'wall');
    return;
  }
  bounces.columns.left[shot]--;
  const { heading } = turn;
  legs.now().velocity(shot, heading);
  turn.speed = heading.length;
  turn.scale = bounces.columns.elasticity[shot];
  turn.normal.copy(normal);
  const inward = Math.min(0, heading.x * normal.x + heading.y * normal.y + heading.z * normal.z);
  heading.x -= 2 * inward * normal.x;
  heading.y -= 2 * inward * normal.y;
  heading.z -= 2 * inward * normal.z;
  if (!heading.normalize()) heading.copy(normal);
  if (channels.bounce.wanted) projectiles.announce(channels.bounce, shot).point(normal).number(turn.speed);
  redirect(projectiles, shot);
}

/** Sends a shot off from its `Position` on the course in `projectiles.turn`. */
export function redirect(projectiles: Projectiles, shot: number): void {
  projectiles.legs.turn(shot, projectiles.turn);
  projectiles.flyer.flyOn(shot);
}
