import type { ContentData } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { HERO_COLOUR } from '../../render/looks.ts';

const biter = { move: { type: 'chase' }, skills: ['bite'] } as const;

/** The arsenal, and those who try it out. */
export const content: ContentData = {
  ...arsenal,
  projectiles: {
    ...arsenal.projectiles,
    spit: {
      meta: { shape: 'bullet', colour: 0xff5470 },
      path: { type: 'direction', speed: 150 },
      radius: 5,
      lifetime: 2.5,
      onHit: [{ type: 'damage', amount: 6, damageType: 'fire' }],
    },
  },
  skills: {
    ...arsenal.skills,
    bite: { cooldown: 0.9, target: { range: 6 }, effects: [{ type: 'damage', amount: 5 }] },
    spit: { cooldown: 2.4, target: { range: 280 }, effects: [{ type: 'fire', projectile: 'spit' }] },
  },
  actors: {
    ...arsenal.actors,
    hero: { meta: { figure: 'knight', colour: HERO_COLOUR }, radius: 16, health: 300, speed: 170, mass: 30 },
    runner: { meta: { figure: 'dart', colour: 0xff6b81 }, radius: 12, health: 32, speed: 52, ...biter },
    brute: {
      meta: { figure: 'hexagon', colour: 0xff9d5c },
      radius: 21,
      health: 180,
      speed: 30,
      mass: 4,
      ...biter,
    },
    spitter: {
      meta: { figure: 'burr', colour: 0xd77bff },
      radius: 14,
      health: 55,
      speed: 40,
      move: { type: 'keep_distance', min: 160, max: 220 },
      skills: ['spit'],
    },
    sentry: { meta: { figure: 'hexagon', colour: 0xb9e769 }, radius: 15, health: 90, speed: 34 },
    dummy: { meta: { figure: 'target', colour: 0xf2d9a6 }, radius: 15, health: 300, speed: 60 },
  },
};
