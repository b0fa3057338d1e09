import type { Theme } from './meta.ts';

/** Close quarters: swings, orbits, auras and novas. */
export const melee = {
  projectiles: {
    orbiting_blade: {
      meta: { shape: 'blade', colour: 0xcfe3f5 },
      path: { type: 'circle', orbitRadius: 68, degreesPerSecond: 240, followOwner: true },
      radius: 12,
      lifetime: 3,
      pierce: 255,
      rehitInterval: 0.4,
      passesWalls: true,
      onHit: [
        { type: 'damage', amount: { base: 12, perLevel: 3 } },
        { type: 'knockback', distance: 12 },
      ],
    },
  },
  skills: {
    orbiting_blades: {
      meta: {
        role: 'weapon',
        title: 'Orbiting blades',
        description: 'Circle you wherever you go.',
        colour: 0xcfe3f5,
      },
      tags: ['melee'],
      // As long as a blade lasts, which is two whole turns, so each set takes over from the last.
      cooldown: 3,
      effects: [
        { type: 'fire', projectile: 'orbiting_blade', count: [3, 3, 4, 4, 5], pattern: { type: 'ring' } },
      ],
    },
    greatsword: {
      meta: {
        role: 'weapon',
        title: 'Greatsword',
        description: 'A wide, slow swing that throws enemies back and may open a wound.',
        colour: 0xcfe3f5,
      },
      tags: ['melee'],
      cooldown: 0.9,
      windup: 0.15,
      target: { range: 70 },
      effects: [
        {
          type: 'melee_arc',
          radius: 100,
          degrees: 160,
          effects: [
            { type: 'damage', amount: { base: 34, perLevel: 8 } },
            { type: 'knockback', distance: 55 },
            { type: 'apply', modifier: 'bleeding', chance: 0.4 },
          ],
        },
      ],
    },
    leech_whip: {
      meta: {
        role: 'weapon',
        title: 'Leech whip',
        description: 'A long, narrow lash that heals you.',
        colour: 0xff5470,
      },
      tags: ['melee'],
      cooldown: 0.5,
      target: { range: 125 },
      effects: [
        {
          type: 'melee_arc',
          radius: 150,
          degrees: 45,
          effects: [{ type: 'damage', amount: { base: 16, perLevel: 4 }, lifeSteal: 0.25 }],
        },
      ],
    },
    plague_aura: {
      meta: {
        role: 'weapon',
        title: 'Plague aura',
        description: 'Poisons everything that comes near.',
        colour: 0x9be84f,
      },
      tags: ['spell'],
      cooldown: 1,
      effects: [
        {
          type: 'aura',
          radius: { base: 90, perLevel: 10 },
          interval: 0.5,
          effects: [
            { type: 'damage', amount: 3, damageType: 'poison' },
            { type: 'apply', modifier: 'poisoned' },
          ],
        },
      ],
    },
    frost_nova: {
      meta: {
        role: 'weapon',
        title: 'Frost nova',
        description: 'Freezes the enemies around you and shatters their shots.',
        colour: 0x7fdcff,
      },
      tags: ['spell'],
      cooldown: 2.2,
      effects: [
        {
          type: 'aoe_finish',
          to: 'self',
          radius: { base: 130, perLevel: 10 },
          effects: [
            { type: 'damage', amount: { base: 16, perLevel: 4 }, damageType: 'frost' },
            { type: 'apply', modifier: 'frozen' },
          ],
        },
        { type: 'clear_shots', to: 'self', radius: { base: 130, perLevel: 10 } },
      ],
    },
  },
} as const satisfies Theme;
