import type { ActorState, Combat, Handle } from 'fusillade';
import { type Encounter, HERO_RADIUS, type Spot } from './encounters.ts';

export const ENEMY_TEAM = 'enemy';
/** Seconds between the actors' decisions. */
export const THINK_INTERVAL = 0.1;
/** Pixels a second. */
const SPEED = { hero: 150, enemy: 60 };
const ARRIVED = 1e-6;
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

/** A hero who cannot die, and wave after wave of an encounter. */
export class Arena {
  readonly hero: Handle;
  private readonly living = new Map<Handle, Enemy>();
  private wave: Handle[] = [];
  private readonly combat: Combat;
  private readonly staging: Staging;

  constructor(combat: Combat, staging: Staging) {
    this.combat = combat;
    this.staging = staging;
    this.hero = combat.addActor({ x: 0, y: 0, radius: HERO_RADIUS * staging.scale, team: 'player' });
    combat.events.on('kill', ({ target }) => this.living.delete(target));
  }

  get isClear(): boolean {
    return this.living.size === 0;
  }

  sendWave(): void {
    const { encounter, distance, scale, random } = this.staging;
    const { health, radius } = encounter;
    const hero = this.combat.getActor(this.hero) as ActorState;
    for (const corpse of this.wave) this.combat.removeActor(corpse);
    this.wave = encounter.place(HERO_RADIUS + distance / scale + radius, random).map(({ x, y }) => {
      const post = { x: hero.x + x * scale, y: hero.y + y * scale };
      const enemy = this.combat.addActor({ ...post, radius: radius * scale, health, team: ENEMY_TEAM });
      this.living.set(enemy, { post, nextBite: 0 });
      return enemy;
    });
    this.think();
  }

  /** The hero aims at the nearest enemy, and steps up as the front ones fall. Pushed enemies walk back. */
  think(): void {
    const { combat, staging } = this;
    const hero = combat.getActor(this.hero) as ActorState;
    for (const [handle, enemy] of this.living) {
      const state = combat.getActor(handle) as ActorState;
      if (staging.encounter.advances) this.attack(state, enemy, hero);
      else this.walk(state, enemy.post, 0);
    }
    const target = combat.nearestEnemy({ x: hero.x, y: hero.y, team: hero.team });
    combat.updateActor(this.hero, { aim: target === undefined ? null : { target } });
    const { encounter, distance, scale } = staging;
    const post = target === undefined || encounter.advances ? undefined : this.living.get(target)?.post;
    this.walk(hero, post ?? hero, distance + (HERO_RADIUS + encounter.radius) * scale);
  }

  private attack(state: ActorState, enemy: Enemy, hero: ActorState): void {
    const { encounter, scale } = this.staging;
    const gap = this.walk(state, hero, (HERO_RADIUS + encounter.radius) * scale);
    if (gap > BITE.reach * scale || this.combat.time < enemy.nextBite) return;
    enemy.nextBite = this.combat.time + BITE.interval;
    this.combat.damage(this.hero, BITE.damage, { source: state.actor });
  }

  /** Returns how far it has yet to go. */
  private walk({ actor, x, y, vx, vy }: ActorState, goal: Spot, stopShort: number): number {
    const [dx, dy] = [goal.x - x, goal.y - y];
    const distance = Math.sqrt(dx * dx + dy * dy);
    const gap = distance - stopShort;
    if (gap > ARRIVED * this.staging.scale) {
      const speed = actor === this.hero ? SPEED.hero : SPEED.enemy;
      const pace = Math.min(speed * this.staging.scale, gap / THINK_INTERVAL) / distance;
      this.combat.updateActor(actor, { vx: dx * pace, vy: dy * pace });
    } else if (vx !== 0 || vy !== 0) this.combat.updateActor(actor, { vx: 0, vy: 0 });
    return gap;
  }
}
