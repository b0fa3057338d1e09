import type { Theme } from './meta.ts';
import { TIGHT_FAN } from './patterns.ts';

/** Things shot and thrown by hand: piercing, forking, chaining and coming back. */
export const bows = {
  projectiles: {
    arrow: {
      meta: { shape: 'arrow', colour: 0xf2d9a6 },
      path: { type: 'direction', speed: 620 },
      radius: 4,
      lifetime: 1.2,
      pierce: [2, 2, 3, 3, 4],
      pierceFalloff: 0.25,
      onHit: [{ type: 'damage', amount: { base: 16, perLevel: 4 } }],
    },
    exploding_arrow: {
      meta: { shape: 'arrow', colour: 0xff7a33, trail: true },
      path: { type: 'direction', speed: 480 },
      radius: 4,
      lifetime: 1.2,
      onHit: [{ type: 'damage', amount: 6 }],
      onDespawn: [{ skill: 'arrow_blast' }],
    },
    venom_dart: {
      meta: { shape: 'arrow', colour: 0x9be84f },
      path: { type: 'direction', speed: 540, range: 380 },
      radius: 3,
      forks: 1,
      onHit: [
        { type: 'damage', amount: 4 },
        { type: 'apply', modifier: 'poisoned' },
      ],
    },
    falling_arrow: {
      meta: { shape: 'arrow', colour: 0xf2d9a6 },
      path: { type: 'direction', speed: 700 },
      radius: 7,
      onHit: [{ type: 'damage', amount: { base: 14, perLevel: 3 } }],
    },
    boomerang: {
      meta: { shape: 'blade', colour: 0xffc94d },
      path: { type: 'boomerang', speed: 560, range: 260 },
      radius: 12,
      pierce: 255,
      onHit: [{ type: 'damage', amount: { base: 14, perLevel: 4 } }],
    },
    chakram: {
      meta: { shape: 'blade', colour: 0xcfe3f5, trail: true },
      path: { type: 'direction', speed: 520 },
      radius: 9,
      lifetime: 2.5,
      chains: { base: 3, perLevel: 1 },
      chainRange: 220,
      bounce: { elasticity: 1, count: 3 },
      onHit: [{ type: 'damage', amount: { base: 14, perLevel: 2 } }],
    },
    harpoon: {
      meta: { shape: 'arrow', colour: 0xcfe3f5, trail: true },
      path: { type: 'direction', speed: 800, range: 440 },
      radius: 6,
      onHit: [
        { type: 'damage', amount: { base: 30, perLevel: 8 } },
        { type: 'pull', distance: 130 },
        { type: 'apply', modifier: 'bleeding' },
      ],
    },
  },
  skills: {
    arrow: {
      meta: {
        role: 'weapon',
        title: 'Arrow',
        description: 'Flies straight and pierces, losing a quarter of its damage each time.',
        colour: 0xf2d9a6,
      },
      tags: ['bow'],
      cooldown: 0.45,
      target: { range: 460 },
      effects: [{ type: 'fire', projectile: 'arrow', lead: true, pattern: TIGHT_FAN }],
    },
    exploding_arrow: {
      meta: {
        role: 'weapon',
        title: 'Exploding arrow',
        description: 'Blows up on an enemy or a wall. A clean miss fizzles out.',
        colour: 0xff7a33,
      },
      tags: ['bow'],
      cooldown: 0.9,
      target: { range: 440 },
      effects: [{ type: 'fire', projectile: 'exploding_arrow', lead: true, pattern: TIGHT_FAN }],
    },
    arrow_blast: {
      meta: { role: 'part', colour: 0xff7a33 },
      effects: [
        {
          type: 'aoe_finish',
          radius: { base: 60, perLevel: 6 },
          edgeScale: 0.5,
          effects: [{ type: 'damage', amount: { base: 26, perLevel: 6 }, damageType: 'fire' }],
        },
      ],
    },
    venom_darts: {
      meta: {
        role: 'weapon',
        title: 'Venom darts',
        description: 'A fan of darts that fork on a hit and stack poison.',
        colour: 0x9be84f,
      },
      tags: ['bow'],
      cooldown: 0.8,
      target: { range: 340 },
      effects: [
        {
          type: 'fire',
          projectile: 'venom_dart',
          count: [3, 3, 5, 5, 7],
          pattern: { type: 'fan', spacingDegrees: 12 },
        },
      ],
    },
    arrow_rain: {
      meta: {
        role: 'weapon',
        title: 'Arrow rain',
        description: 'Arrows fall over a wide patch, behind any cover.',
        colour: 0xf2d9a6,
      },
      tags: ['bow'],
      cooldown: 2,
      target: { range: 420 },
      effects: [
        {
          type: 'fire',
          projectile: 'falling_arrow',
          count: { base: 24, perLevel: 6 },
          pattern: { type: 'rain', radius: 65, duration: 0.7, height: 240 },
        },
      ],
    },
    boomerang: {
      meta: {
        role: 'weapon',
        title: 'Boomerang',
        description: 'Cuts through a crowd on the way out, and again on the way back.',
        colour: 0xffc94d,
      },
      tags: ['thrown'],
      cooldown: 1.1,
      target: { range: 250 },
      effects: [{ type: 'fire', projectile: 'boomerang' }],
    },
    chakram: {
      meta: {
        role: 'weapon',
        title: 'Chakram',
        description: 'Leaps from enemy to enemy and rebounds off walls.',
        colour: 0xcfe3f5,
      },
      tags: ['thrown'],
      cooldown: 1.1,
      target: { range: 400 },
      effects: [{ type: 'fire', projectile: 'chakram', lead: true, pattern: TIGHT_FAN }],
    },
    harpoon: {
      meta: {
        role: 'weapon',
        title: 'Harpoon',
        description: 'Drags the healthiest enemy in and leaves it bleeding. Stores two throws.',
        colour: 0xcfe3f5,
      },
      tags: ['thrown'],
      cooldown: 1.4,
      charges: 2,
      target: { mode: 'strongest', range: 400, minRange: 60 },
      effects: [{ type: 'fire', projectile: 'harpoon', lead: true, pattern: TIGHT_FAN }],
    },
  },
} as const satisfies Theme;
