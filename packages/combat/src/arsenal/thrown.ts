import type { Theme } from './meta.ts';
import { TIGHT_FAN } from './patterns.ts';

/** Things that fly under gravity: they clear low walls, bounce, and stay where they fall. */
export const thrown = {
  projectiles: {
    longbow_arrow: {
      meta: { shape: 'arrow', colour: 0xd9f2a6 },
      path: { type: 'ballistic', speed: 640, gravity: 700, waterDrag: 8 },
      radius: 4,
      sticks: true,
      stuckSeconds: 4,
      onHit: [
        { type: 'damage', amount: { base: 30, perLevel: 7 }, perSpeed: 640 },
        { type: 'knockback', distance: 14, perSpeed: 640 },
      ],
    },
    boulder: {
      meta: { shape: 'shell', colour: 0xb8a99a },
      path: { type: 'ballistic', gravity: 900 },
      radius: 11,
      breaks: true,
      onDespawn: [{ skill: 'boulder_impact' }],
    },
    grenade: {
      meta: { shape: 'shell', colour: 0x8fd14f, trail: true },
      path: { type: 'ballistic', speed: 400, gravity: 700 },
      radius: 6,
      lifetime: 2,
      bounce: { count: 3, elasticity: 0.5 },
      onDespawn: [{ skill: 'grenade_blast' }],
    },
    venom_flask: {
      meta: { shape: 'orb', colour: 0x9dff5c },
      path: { type: 'ballistic', gravity: 800 },
      radius: 6,
      onHit: [
        {
          type: 'splash',
          radius: { base: 60, perLevel: 5 },
          effects: [
            { type: 'damage', amount: { base: 12, perLevel: 3 }, damageType: 'poison' },
            { type: 'apply', modifier: 'poisoned' },
          ],
        },
      ],
    },
  },
  skills: {
    longbow: {
      meta: {
        role: 'weapon',
        title: 'Longbow',
        description: 'Arcs an arrow to where its target will be. Misses stay in the ground.',
        colour: 0xd9f2a6,
      },
      tags: ['bow'],
      cooldown: 0.7,
      target: {},
      effects: [
        { type: 'fire', projectile: 'longbow_arrow', arcing: true, muzzle: { up: 12 }, pattern: TIGHT_FAN },
      ],
    },
    catapult: {
      meta: {
        role: 'weapon',
        title: 'Catapult',
        description: 'Hurls a boulder high, at the furthest enemy that its arc can reach.',
        colour: 0xb8a99a,
      },
      tags: ['artillery'],
      cooldown: 2,
      target: { mode: 'furthest', range: 380, minRange: 50 },
      effects: [
        { type: 'fire', projectile: 'boulder', lobber: true, pattern: { type: 'scatter', radius: 20 } },
      ],
    },
    boulder_impact: {
      meta: { role: 'part', colour: 0xb8a99a },
      effects: [
        {
          type: 'aoe_finish',
          radius: 65,
          edgeScale: 0.4,
          effects: [
            { type: 'damage', amount: { base: 80, perLevel: 18 } },
            { type: 'knockback', distance: 45 },
          ],
        },
      ],
    },
    grenade: {
      meta: {
        role: 'weapon',
        title: 'Grenade',
        description: 'Skips off the ground and walls, and bursts on an enemy or after its third bounce.',
        colour: 0x8fd14f,
      },
      tags: ['thrown'],
      cooldown: 1.2,
      target: {},
      effects: [
        {
          type: 'fire',
          projectile: 'grenade',
          arcing: true,
          muzzle: { up: 12 },
          pattern: { type: 'scatter', radius: 30 },
        },
      ],
    },
    grenade_blast: {
      meta: { role: 'part', colour: 0x8fd14f },
      effects: [
        {
          type: 'aoe_finish',
          radius: { base: 70, perLevel: 5 },
          edgeScale: 0.5,
          airburst: true,
          effects: [{ type: 'damage', amount: { base: 42, perLevel: 10 } }],
        },
      ],
    },
    venom_flask: {
      meta: {
        role: 'weapon',
        title: 'Venom flask',
        description: 'Shatters on whatever it meets, and poisons all that it splashes.',
        colour: 0x9dff5c,
      },
      tags: ['thrown'],
      cooldown: 1.1,
      target: { range: 260 },
      effects: [{ type: 'fire', projectile: 'venom_flask', lobber: true }],
    },
  },
} as const satisfies Theme;
