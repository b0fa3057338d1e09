import type { ContentData } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { HERO_COLOUR } from '../../render/looks.ts';

const bullet = (colour: number, amount: number) =>
  ({
    meta: { shape: 'bullet', colour },
    radius: 5,
    lifetime: 6,
    onHit: [{ type: 'damage', amount }],
  }) as const;

export const HERO = {
  meta: { figure: 'knight', colour: HERO_COLOUR },
  radius: 13,
  health: 100,
  speed: 150,
  mass: 12,
  pickupRadius: 100,
  invulnerableAfterHit: 0.5,
  keepCorpse: true,
  skills: ['arrow', 'orbiting_blades'],
} as const;

const biter = { move: { type: 'chase' }, skills: ['bite'], modifiers: ['carries_gem'] } as const;
const { actors, projectiles, skills, modifiers, ...rest } = arsenal;

/** The hero and its enemies, ahead of the arsenal from which upgrades, loot and more enemies are drawn. */
export const content: ContentData = {
  projectiles: {
    spit: { ...bullet(0xff5470, 8), path: { type: 'direction', speed: 150 }, lifetime: 3 },
    petal: { ...bullet(0xff5ca8, 10), path: { type: 'direction', speed: 125 } },
    serpent: { ...bullet(0xff9d3c, 10), path: { type: 'sine', speed: 115, amplitude: 20, frequency: 0.7 } },
    needle: {
      ...bullet(0xff3b3b, 12),
      path: { type: 'direction', speed: 60, acceleration: 170, maxSpeed: 300 },
    },
    ...projectiles,
  },
  skills: {
    bite: { cooldown: 0.8, target: { range: 4 }, effects: [{ type: 'damage', amount: 7 }] },
    spit: { cooldown: 2.6, target: { range: 300 }, effects: [{ type: 'fire', projectile: 'spit' }] },
    drop_gems: { effects: [{ type: 'drop', pickup: 'gem', count: { base: 1, perLevel: 1 }, to: 'self' }] },
    boss_spiral: {
      cooldown: 0.16,
      effects: [
        { type: 'fire', projectile: 'petal', count: 5, pattern: { type: 'spiral', arms: 5, stepDegrees: 9 } },
      ],
    },
    boss_rings: {
      cooldown: 1,
      effects: [{ type: 'fire', projectile: 'serpent', count: 26, pattern: { type: 'ring', radius: 40 } }],
    },
    boss_fans: {
      meta: { colour: 0xff3b3b },
      cooldown: 1.5,
      windup: 0.5,
      target: { range: 900 },
      effects: [
        {
          type: 'fire',
          projectile: 'needle',
          count: 28,
          muzzle: { forward: 46 },
          pattern: [
            { type: 'burst', interval: 0.14, size: 7 },
            { type: 'fan', spacingDegrees: 17 },
          ],
        },
      ],
    },
    ...skills,
  },
  actors: {
    hero: HERO,
    runner: { meta: { figure: 'dart', colour: 0xff6b81 }, radius: 11, health: 15, speed: 66, ...biter },
    swarmer: { meta: { colour: 0xb9e769 }, radius: 8, health: 10, speed: 98, mass: 0.5, ...biter },
    brute: {
      meta: { figure: 'hexagon', colour: 0xff9d5c },
      radius: 20,
      health: 110,
      speed: 42,
      mass: 5,
      ...biter,
      modifiers: [{ modifier: 'carries_gems', level: 4 }, 'thick_hide'],
    },
    spitter: {
      meta: { figure: 'burr', colour: 0xd77bff },
      radius: 13,
      health: 24,
      speed: 50,
      move: { type: 'keep_distance', min: 150, max: 220 },
      skills: ['spit'],
      modifiers: [{ modifier: 'carries_gems', level: 2 }, 'spitter_bubble'],
    },
    boss: {
      meta: { figure: 'crown', colour: 0xff5ca8 },
      radius: 42,
      health: 3800,
      speed: 48,
      mass: 60,
      move: { type: 'keep_distance', min: 100, max: 180 },
      skills: ['bite', 'boss_fans'],
      modifiers: ['boss_calm', 'boss_angry', 'boss_desperate'],
    },
    ...actors,
  },
  modifiers: {
    carries_gems: { triggers: [{ on: 'death', skill: 'drop_gems' }] },
    thick_hide: { stats: [{ stat: 'blockChance', add: 0.15 }] },
    spitter_bubble: { absorb: { amount: 12, rechargeAfter: 4 } },
    boss_calm: { if: { 'self.healthShare': { above: 0.7 } }, skills: ['boss_rings'] },
    boss_angry: { if: { 'self.healthShare': { below: 0.7 } }, skills: ['boss_spiral'] },
    boss_desperate: {
      if: { 'self.healthShare': { below: 0.25 } },
      move: { type: 'chase' },
      skills: ['boss_rings'],
    },
    ...modifiers,
  },
  ...rest,
};
