import type { ActorState, Combat, Handle } from 'fusillade';
import { ENEMY_TEAM, type Encounter, HERO, type Spot } from './encounters.ts';
import { face, walk } from './walk.ts';

/** Pixels a second. */
const ENEMY_SPEED = 60;
const BITE = { damage: 5, interval: 1, reach: 1 };

export interface Staging {
  encounter: Encounter;
  /** Between the hero's edge and the first enemy's. */
  distance: number;
  scale: number;
  random: () => number;
}

interface Enemy {
  post: Spot;
  nextBite: number;
}

/** A hero, and wave after wave of a stock encounter. */
export class Arena {
  readonly hero: Handle;
  private readonly living = new Map<Handle, Enemy>();
  private wave: Handle[] = [];
  private readonly combat: Combat;
  private readonly staging: Staging;

  constructor(combat: Combat, staging: Staging) {
    this.combat = combat;
    this.staging = staging;
    const radius = HERO.radius * staging.scale;
    this.hero = combat.addActor({ x: 0, y: 0, radius, team: HERO.team, health: HERO.health });
    combat.events.on('kill', ({ target }) => this.living.delete(target));
  }

  sendWave(): void {
    const { encounter, distance, scale, random } = this.staging;
    const { health, radius } = encounter;
    const hero = this.combat.getActor(this.hero) as ActorState;
    for (const corpse of this.wave) this.combat.removeActor(corpse);
    this.wave = encounter.place(HERO.radius + distance / scale + radius, random).map(({ x, y }) => {
      const post = { x: hero.x + x * scale, y: hero.y + y * scale };
      const enemy = this.combat.addActor({ ...post, radius: radius * scale, health, team: ENEMY_TEAM });
      this.living.set(enemy, { post, nextBite: 0 });
      return enemy;
    });
    this.think();
  }

  /** The hero aims at the nearest enemy, and steps up as the front ones fall. Enemies face it, and walk back if pushed. */
  think(): void {
    const { combat, staging } = this;
    const hero = combat.getActor(this.hero) as ActorState;
    for (const [handle, enemy] of this.living) {
      const state = combat.getActor(handle) as ActorState;
      face(combat, state, hero);
      if (staging.encounter.advances) this.attack(state, enemy, hero);
      else this.walk(state, enemy.post, 0);
    }
    const target = combat.nearestEnemy({ x: hero.x, y: hero.y, team: hero.team });
    combat.updateActor(this.hero, { aim: target === undefined ? null : { target } });
    const { encounter, distance, scale } = staging;
    const post = target === undefined || encounter.advances ? undefined : this.living.get(target)?.post;
    this.walk(hero, post ?? hero, distance + (HERO.radius + encounter.radius) * scale);
  }

  private attack(state: ActorState, enemy: Enemy, hero: ActorState): void {
    const { encounter, scale } = this.staging;
    const gap = this.walk(state, hero, (HERO.radius + encounter.radius) * scale);
    if (gap > BITE.reach * scale || this.combat.time < enemy.nextBite) return;
    enemy.nextBite = this.combat.time + BITE.interval;
    this.combat.damage(this.hero, BITE.damage, { source: state.actor });
  }

  private walk(state: ActorState, goal: Spot, stopShort: number): number {
    const speed = (state.actor === this.hero ? HERO.speed : ENEMY_SPEED) * this.staging.scale;
    return walk(this.combat, state, { goal, stopShort, speed });
  }
}
