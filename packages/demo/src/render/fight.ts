import type { Combat } from 'fusillade';
import { metaOf } from '../game/meta.ts';
import { Areas } from './areas.ts';
import { DamageNumbers } from './damage-numbers.ts';
import { Defences } from './defences.ts';
import { type Renderer, together } from './frame.ts';
import { pickups } from './pickups.ts';
import { Projectiles, type Terrain } from './projectiles.ts';
import { Sparks } from './sparks.ts';
import { Strikes } from './strikes.ts';

export interface FightLooks {
  /** What draws the actors. */
  figures(sparks: Sparks): Renderer;
  /** Where shadows fall. A scene that is seen from the side has none. */
  readonly terrain?: Terrain;
}

/** Draws everything in a fight. It only reads and listens, so it cannot change the outcome. */
export function fightRenderer(combat: Combat, { figures, terrain }: FightLooks): Renderer {
  const sparks = new Sparks();
  combat.events.on('despawn', ({ name, reason, x, y, z }) => {
    const hasStruck = reason === 'spent' || reason === 'wall';
    if (hasStruck) sparks.burst(x, y - z, metaOf(combat.content.projectiles[name]).colour, 16);
  });
  return together(
    new Areas(combat, sparks),
    pickups(combat),
    figures(sparks),
    new Projectiles(combat, sparks, terrain),
    new Strikes(combat, sparks),
    new Defences(combat),
    sparks,
    new DamageNumbers(combat),
  );
}
