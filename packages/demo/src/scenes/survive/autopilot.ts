import type { Point } from 'fusillade';
import { distance } from '../../game/maths.ts';
import { HALF_WIDTH, WALLS } from './map.ts';
import type { Run } from './state.ts';

const HOSTILE_SHOTS = ['spit', 'petal', 'serpent', 'needle'];
const ENEMY_BERTH = 105;
const SHOT_BERTH = 60;
const WALL_BERTH = 65;
/** It dodges where a shot will be after this many ticks. */
const FORESIGHT = 10;

/** Where the hero walks until the player takes over: towards the boss or loot in sight, and away from harm and walls. */
export function autopilot({ combat, state }: Run, hero: Point): Point {
  const goal = { x: hero.x, y: hero.y };
  function pull(towards: Point, strength: number): void {
    const gap = Math.max(1, distance(hero, towards));
    goal.x += ((towards.x - hero.x) * strength) / gap;
    goal.y += ((towards.y - hero.y) * strength) / gap;
  }
  const avoid = (threat: Point, berth: number) => pull(threat, Math.min(0, distance(hero, threat) - berth));

  const isInSight = ({ x, y }: Point) =>
    !combat.raycast({ from: { x: hero.x, y: hero.y }, to: { x, y }, actors: false });
  const nearestFirst = combat.pickups().sort((a, b) => distance(a, hero) - distance(b, hero));
  const lure = combat.getActor(state.boss) ?? nearestFirst.find(isInSight);
  if (lure) pull(lure, 22);
  pull({ x: 0, y: 0 }, 50 * (Math.hypot(hero.x, hero.y) / HALF_WIDTH) ** 2);
  for (const wall of WALLS) if (Math.abs(wall.x - hero.x) < WALL_BERTH) avoid(wall, WALL_BERTH);
  for (const actor of combat.actors()) {
    if (actor.team === 'enemy') avoid(actor, ENEMY_BERTH + (actor.actor === state.boss ? ENEMY_BERTH : 0));
  }
  const { Position: now, PreviousPosition: before } = combat.components;
  for (const name of HOSTILE_SHOTS) {
    for (const shot of combat.liveProjectiles(name)) {
      const ahead = (axis: 'x' | 'y') => now[axis][shot] + FORESIGHT * (now[axis][shot] - before[axis][shot]);
      avoid({ x: ahead('x'), y: ahead('y') }, SHOT_BERTH);
    }
  }
  return goal;
}
