import type { Theme } from './meta.ts';

/** Weapons that summon, and what they summon. */
export const companions = {
  actors: {
    turret: {
      meta: { role: 'summon', title: 'Turret', description: 'Stands and shoots.', colour: 0xffc857 },
      radius: 10,
      health: { base: 60, perLevel: 20 },
      skills: ['turret_gun'],
    },
    familiar: {
      meta: {
        role: 'summon',
        title: 'Familiar',
        description: 'Circles its summoner, and zaps.',
        colour: 0x9ad7ff,
      },
      radius: 5,
      speed: 240,
      move: { type: 'orbit', distance: 42 },
      solid: false,
      targetable: false,
      intangible: true,
      skills: ['familiar_zap'],
    },
  },
  projectiles: {
    turret_round: {
      meta: { shape: 'bolt', colour: 0xffc857 },
      path: { type: 'direction', speed: 620, range: 320 },
      radius: 3,
      onHit: [{ type: 'damage', amount: { base: 7, perLevel: 2 } }],
    },
  },
  skills: {
    turrets: {
      meta: {
        role: 'weapon',
        title: 'Turrets',
        description: 'Builds turrets that shoot with your stats, two at a time.',
        colour: 0xffc857,
      },
      cooldown: 4,
      effects: [
        { type: 'summon', actor: 'turret', to: 'self', max: [2, 2, 3, 3, 4], duration: 12, inherit: true },
      ],
    },
    turret_gun: {
      meta: { role: 'part', colour: 0xffc857 },
      cooldown: 0.5,
      target: { range: 280 },
      effects: [{ type: 'fire', projectile: 'turret_round', lead: true }],
    },
    familiar: {
      meta: {
        role: 'weapon',
        title: 'Familiar',
        description: 'Calls a spirit that circles you, and zaps with your stats.',
        colour: 0x9ad7ff,
      },
      cooldown: 8,
      effects: [{ type: 'summon', actor: 'familiar', to: 'self', max: 1, duration: 9, inherit: true }],
    },
    familiar_zap: {
      meta: { role: 'part', colour: 0x9ad7ff },
      cooldown: 0.8,
      target: { range: 170 },
      effects: [
        {
          type: 'chain_lightning',
          range: 110,
          jumps: 1,
          effects: [{ type: 'damage', amount: { base: 14, perLevel: 4 }, damageType: 'lightning' }],
        },
      ],
    },
  },
} as const satisfies Theme;
