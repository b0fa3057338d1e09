import type { Theme } from './meta.ts';

/** Firearms: ammunition, bursts, spread and recoil. */
export const guns = {
  projectiles: {
    pellet: {
      meta: { shape: 'bolt', colour: 0xffc94d },
      path: { type: 'direction', speed: 720, range: 230 },
      radius: 3,
      onHit: [
        { type: 'damage', amount: { base: 7, perLevel: 1 }, procCoefficient: 0.4 },
        { type: 'knockback', distance: 10 },
      ],
    },
    bullet: {
      meta: { shape: 'bolt', colour: 0xf2d9a6 },
      path: { type: 'direction', speed: 860 },
      radius: 3,
      lifetime: 0.8,
      bounce: { count: 1 },
      onHit: [{ type: 'damage', amount: { base: 8, perLevel: 2 }, critChance: 0.1 }],
    },
    rocket: {
      meta: { shape: 'arrow', colour: 0xff5470, trail: true },
      path: { type: 'direction', speed: 60, acceleration: 900, maxSpeed: 700 },
      radius: 5,
      lifetime: 1,
      onDespawn: [{ skill: 'rocket_blast' }],
    },
    flame: {
      meta: { shape: 'orb', colour: 0xff7a33 },
      path: { type: 'direction', speed: 380, acceleration: -420 },
      radius: 9,
      lifetime: 0.55,
      pierce: 3,
      onHit: [
        { type: 'damage', amount: { base: 2, perLevel: 0.5 }, damageType: 'fire', procCoefficient: 0.2 },
        { type: 'apply', modifier: 'burning', chance: 0.3 },
      ],
    },
    shockwave: {
      meta: { shape: 'bolt', colour: 0x7fdcff },
      path: { type: 'direction', speed: 340, range: 340 },
      radius: 8,
      pierce: 255,
      onHit: [
        { type: 'damage', amount: { base: 18, perLevel: 4 } },
        { type: 'knockback', distance: 45 },
      ],
    },
  },
  skills: {
    shotgun: {
      meta: {
        role: 'weapon',
        title: 'Shotgun',
        description: 'Two barrels of pellets, a kick, and then a reload.',
        colour: 0xffc94d,
      },
      tags: ['gun'],
      cooldown: 0.35,
      ammo: { capacity: 2, reload: 1.2 },
      target: { range: 190 },
      effects: [
        {
          type: 'fire',
          projectile: 'pellet',
          count: 8,
          pattern: { type: 'spread', degrees: 32 },
          muzzle: { forward: 16 },
        },
        { type: 'knockback', distance: -14, to: 'self' },
      ],
    },
    burst_rifle: {
      meta: {
        role: 'weapon',
        title: 'Burst rifle',
        description: 'Three quick rounds that ricochet once.',
        colour: 0xf2d9a6,
      },
      tags: ['gun'],
      cooldown: 0.55,
      ammo: { capacity: 6, reload: 1.3 },
      target: { range: 460 },
      effects: [
        {
          type: 'fire',
          projectile: 'bullet',
          count: 3,
          pattern: [
            { type: 'burst', interval: 0.07 },
            { type: 'spread', degrees: 4 },
          ],
          muzzle: { forward: 16 },
          lead: true,
        },
      ],
    },
    railgun: {
      meta: {
        role: 'weapon',
        title: 'Railgun',
        description: 'Charges up, then hits everything on a line at once.',
        colour: 0x7fdcff,
      },
      tags: ['gun'],
      cooldown: 1.6,
      windup: 0.4,
      target: { mode: 'strongest', range: 520 },
      effects: [
        {
          type: 'beam',
          length: 700,
          width: 12,
          effects: [{ type: 'damage', amount: { base: 60, perLevel: 15 }, critChance: 0.25 }],
        },
      ],
    },
    rocket_pod: {
      meta: {
        role: 'weapon',
        title: 'Rocket pod',
        description: 'Pairs of rockets that start slow and arrive fast.',
        colour: 0xff5470,
      },
      tags: ['gun'],
      cooldown: 1.9,
      target: { mode: 'random', range: 380 },
      effects: [
        {
          type: 'fire',
          projectile: 'rocket',
          count: 4,
          pattern: [
            { type: 'burst', interval: 0.18, size: 2 },
            { type: 'perpendicular', spacing: 22 },
          ],
        },
      ],
    },
    rocket_blast: {
      meta: { role: 'part', colour: 0xff5470 },
      effects: [
        {
          type: 'aoe_finish',
          radius: 42,
          airburst: true,
          effects: [{ type: 'damage', amount: { base: 16, perLevel: 4 }, damageType: 'fire' }],
        },
      ],
    },
    flamethrower: {
      meta: {
        role: 'weapon',
        title: 'Flamethrower',
        description: 'A short cone of fire, for as long as the tank lasts.',
        colour: 0xff7a33,
      },
      tags: ['gun'],
      cooldown: 0.04,
      ammo: { capacity: 60, reload: 1 },
      target: { range: 150 },
      effects: [
        {
          type: 'fire',
          projectile: 'flame',
          pattern: { type: 'spread', degrees: 26 },
          muzzle: { forward: 18 },
        },
      ],
    },
    wave_cannon: {
      meta: {
        role: 'weapon',
        title: 'Wave cannon',
        description: 'A wide front that hits each enemy once and throws it back.',
        colour: 0x7fdcff,
      },
      tags: ['gun'],
      cooldown: 1.3,
      target: { range: 300 },
      effects: [
        {
          type: 'fire',
          projectile: 'shockwave',
          count: 7,
          pattern: { type: 'perpendicular', spacing: 14 },
          shareVictims: true,
        },
      ],
    },
  },
} as const satisfies Theme;
