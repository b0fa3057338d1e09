import type { Combat } from 'fusillade';
import { Actors } from './actors.ts';
import { Areas } from './areas.ts';
import { DamageNumbers } from './damage-numbers.ts';
import type { Renderer } from './frame.ts';
import { type ActorLook, lookOf } from './looks.ts';
import { Projectiles, type Terrain } from './projectiles.ts';
import { Sparks } from './sparks.ts';
import { Strikes } from './strikes.ts';

export interface FightLooks {
  /** By each actor's `kind`. */
  readonly actors: Record<string, ActorLook>;
  readonly terrain: Terrain;
}

/** Draws everything in a fight. It only reads and listens, so it cannot change the outcome. */
export function fightRenderer(combat: Combat, { actors, terrain }: FightLooks): Renderer {
  const sparks = new Sparks();
  combat.events.on('despawn', ({ name, reason, x, y, z }) => {
    const hasStruck = reason === 'spent' || reason === 'wall';
    if (hasStruck) sparks.burst(x, y - z, lookOf(combat.content.projectiles[name]).colour, 16);
  });
  const renderers = [
    new Areas(combat, sparks),
    new Actors(combat, sparks, actors),
    new Projectiles(combat, sparks, terrain),
    new Strikes(combat, sparks),
    sparks,
    new DamageNumbers(combat),
  ];
  return {
    draw(frame) {
      for (const renderer of renderers) renderer.draw(frame);
    },
  };
}
