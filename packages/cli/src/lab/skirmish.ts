import type { ActorState, Combat, Handle } from 'fusillade';
import { around, ENEMY_TEAM, HERO, TURN } from './encounters.ts';
import { face, walk } from './walk.ts';
import type { Troop, Wave } from './waves.ts';

export interface SkirmishStaging {
  wave: Wave;
  /** Of every enemy in a wave, in place of its definition's. */
  health: number | undefined;
  hero: Troop | undefined;
  heroHealth: number | undefined;
  /** Between the hero's edge and the first enemy's, as a wave arrives. The rest are up to twice as far. */
  arrival: number;
  /** The hero walks up to an enemy that is further than this. */
  distance: number;
  scale: number;
  random: () => number;
}

const radiusOf = ({ radius = 0, box }: ActorState) => (box ? Math.min(box.width, box.depth) / 2 : radius);

/** A hero who can die, and wave after wave of the content's own actors, whom the engine moves. */
export class Skirmish {
  readonly hero: Handle;
  private readonly movesItself: boolean;
  private readonly combat: Combat;
  private readonly staging: SkirmishStaging;

  constructor(combat: Combat, staging: SkirmishStaging) {
    this.combat = combat;
    this.staging = staging;
    const { hero, heroHealth, scale } = staging;
    const definition = hero && combat.content.actors[hero.type];
    const health = heroHealth ?? (definition?.health === undefined ? HERO.health : undefined);
    const body = hero
      ? { type: hero.type, level: hero.level }
      : ({
          radius: HERO.radius * scale,
          pickupRadius: HERO.pickupRadius * scale,
          solid: true,
          mass: 'fixed',
        } as const);
    this.hero = combat.addActor({ ...body, x: 0, y: 0, team: HERO.team, health });
    this.movesItself = definition?.move !== undefined;
  }

  sendWave(): void {
    const { combat } = this;
    const { wave, health, arrival, random } = this.staging;
    const hero = combat.getActor(this.hero) as ActorState;
    const members = wave.flatMap((troop) => new Array<Troop>(troop.count).fill(troop));
    for (const [i, { type, level }] of members.entries()) {
      const angle = TURN * random();
      const edge = radiusOf(hero) + arrival * (i === 0 ? 1 : 1 + random());
      const place = around(hero, edge, angle);
      const enemy = combat.addActor({ type, level, ...place, team: ENEMY_TEAM, health, keepCorpse: false });
      // Its size may depend on its level, so it is known only now.
      const state = combat.getActor(enemy) as ActorState;
      face(combat, state, hero);
      combat.updateActor(enemy, around(hero, edge + radiusOf(state), angle));
    }
    this.think();
  }

  /** The hero aims at the nearest enemy and, unless it has a move of its own, walks to within range of it. */
  think(): void {
    const { combat, staging } = this;
    const hero = combat.getActor(this.hero) as ActorState;
    const target = combat.nearestEnemy({ x: hero.x, y: hero.y, team: hero.team });
    combat.updateActor(this.hero, { aim: target === undefined ? null : { target } });
    if (this.movesItself) return;
    const goal = target === undefined ? hero : (combat.getActor(target) as ActorState);
    const stopShort = staging.distance + radiusOf(hero) + radiusOf(goal);
    walk(combat, hero, { goal, stopShort, speed: hero.speed || HERO.speed * staging.scale });
  }
}
