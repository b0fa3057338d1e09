import type { ActorState, Handle, Point } from 'fusillade';
import type { ActorLook } from '../../render/looks.ts';
import type { ArmouryCombat, SkillName } from './content.ts';
import { walk } from './walking.ts';
import { CLIFF } from './yard.ts';

interface Breed extends ActorLook {
  /** How many are about at once. */
  readonly count: number;
  readonly radius: number;
  readonly health: number;
  readonly speed: number;
  readonly skill?: SkillName;
  /** How far from the hero's centre it likes to stand. Without this it patrols the cliff. */
  readonly distance?: number;
}

export const BREEDS = {
  runner: {
    shape: 'dart',
    colour: 0xff6b81,
    count: 12,
    radius: 12,
    health: 32,
    speed: 52,
    skill: 'bite',
    distance: 30,
  },
  brute: {
    shape: 'hexagon',
    colour: 0xff9d5c,
    count: 3,
    radius: 21,
    health: 180,
    speed: 30,
    skill: 'bite',
    distance: 39,
  },
  spitter: {
    shape: 'burr',
    colour: 0xd77bff,
    count: 3,
    radius: 14,
    health: 55,
    speed: 40,
    skill: 'spit',
    distance: 220,
  },
  sentry: { shape: 'hexagon', colour: 0xb9e769, count: 3, radius: 15, health: 90, speed: 34 },
} satisfies Record<string, Breed>;

const RESPAWN_SECONDS = 1.2;
/** How strongly an overlap with a neighbour turns an enemy aside. */
const ELBOW = 14;
/** Where enemies come in, in turn. The cliff fills the rest of the edge. */
const GATES: readonly Point[] = [
  { x: 30, y: 60 },
  { x: 730, y: 600 },
  { x: 260, y: 30 },
  { x: 40, y: 590 },
  { x: 730, y: 280 },
  { x: 430, y: 30 },
  { x: 300, y: 610 },
  { x: 30, y: 330 },
  { x: 730, y: 440 },
  { x: 540, y: 610 },
  { x: 140, y: 30 },
];

interface Enemy {
  readonly kind: string;
  readonly breed: Breed;
  actor: Handle;
  /** The last time at which it was alive. */
  seenAt: number;
}

/** A fixed cast of enemies, each of which comes back soon after it dies. */
export class Enemies {
  private readonly all: Enemy[];
  private readonly combat: ArmouryCombat;
  private arrivals = 0;

  constructor(combat: ArmouryCombat) {
    this.combat = combat;
    this.all = Object.entries(BREEDS).flatMap(([kind, breed]) =>
      Array.from({ length: breed.count }, () => ({ kind, breed, actor: this.spawn(kind, breed), seenAt: 0 })),
    );
  }

  tick(hero: Point): void {
    const { combat } = this;
    for (const [index, enemy] of this.all.entries()) {
      const state = combat.getActor(enemy.actor);
      if (state?.alive) {
        enemy.seenAt = combat.time;
        walk(
          combat,
          state,
          this.makeRoom(state, this.goalOf(state, enemy.breed, index, hero)),
          enemy.breed.speed,
        );
      } else if (combat.time - enemy.seenAt > RESPAWN_SECONDS) {
        combat.removeActor(enemy.actor);
        enemy.actor = this.spawn(enemy.kind, enemy.breed);
        enemy.seenAt = combat.time;
      }
    }
  }

  private spawn(kind: string, { radius, health, skill, distance }: Breed): Handle {
    const turn = this.arrivals++;
    const place =
      distance === undefined
        ? { x: CLIFF.left + 50 + 80 * (turn % 3), y: CLIFF.top + 60, z: CLIFF.height }
        : GATES[turn % GATES.length];
    const actor = this.combat.addActor({ ...place, radius, health, kind, team: 'enemy' });
    if (skill) this.combat.equip(actor, skill);
    return actor;
  }

  private goalOf({ x, y }: Point, { distance }: Breed, index: number, hero: Point): Point {
    if (distance === undefined) {
      const angle = 0.35 * this.combat.time + 2.1 * index;
      return {
        x: (CLIFF.left + CLIFF.right) / 2 + 95 * Math.cos(angle),
        y: CLIFF.bottom - 80 + 45 * Math.sin(angle),
      };
    }
    const share = distance / Math.max(1, Math.hypot(x - hero.x, y - hero.y));
    return { x: hero.x + (x - hero.x) * share, y: hero.y + (y - hero.y) * share };
  }

  /** Moves a goal away from those that the enemy overlaps, so that a crowd does not become a pile. */
  private makeRoom({ actor, x, y, z, radius = 0 }: ActorState, goal: Point): Point {
    const { combat } = this;
    const moved = { x: goal.x, y: goal.y };
    for (const handle of combat.actorsInRadius({ x, y, z, radius: radius + 4, except: actor })) {
      const other = combat.getActor(handle);
      if (!other) continue;
      const gap = Math.max(1, Math.hypot(x - other.x, y - other.y));
      const push = (ELBOW * (radius + 4 + (other.radius ?? 0) - gap)) / gap;
      moved.x += (x - other.x) * push;
      moved.y += (y - other.y) * push;
    }
    return moved;
  }
}
