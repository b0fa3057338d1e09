import type { Theme } from './meta.ts';

/** Ailments and buffs: the modifiers that effects apply, and that wear off. */
export const conditions = {
  modifiers: {
    burning: {
      meta: {
        role: 'ailment',
        title: 'Burning',
        description: 'Takes fire damage for three seconds.',
        colour: 0xff7a33,
      },
      tags: ['ailment'],
      duration: 3,
      periodic: {
        interval: 0.5,
        effects: [{ type: 'damage', amount: { base: 3, perLevel: 1 }, damageType: 'fire' }],
      },
    },
    poisoned: {
      meta: {
        role: 'ailment',
        title: 'Poisoned',
        description: 'Takes poison damage for each of up to eight stacks.',
        colour: 0x9be84f,
      },
      tags: ['ailment'],
      duration: 4,
      maxStacks: 8,
      periodic: {
        interval: 1,
        effects: [{ type: 'damage', amount: { base: 3, perLevel: 1 }, damageType: 'poison' }],
      },
    },
    bleeding: {
      meta: {
        role: 'ailment',
        title: 'Bleeding',
        description: 'Loses health quickly, for each of up to three wounds.',
        colour: 0xff5470,
      },
      tags: ['ailment'],
      duration: 2,
      maxStacks: 3,
      periodic: { interval: 0.4, effects: [{ type: 'damage', amount: 3 }] },
    },
    chilled: {
      meta: {
        role: 'ailment',
        title: 'Chilled',
        description: 'Moves 20% slower for each of up to three stacks.',
        colour: 0x7fdcff,
      },
      tags: ['ailment'],
      duration: 2,
      maxStacks: 3,
      stats: [{ stat: 'moveSpeed', increase: -0.2 }],
    },
    frozen: {
      meta: { role: 'ailment', title: 'Frozen', description: 'Cannot move for a second.', colour: 0x7fdcff },
      tags: ['ailment'],
      duration: 1,
      stats: [{ stat: 'moveSpeed', multiply: 0 }],
    },
    shocked: {
      meta: { role: 'ailment', title: 'Shocked', description: 'Takes 30% more damage.', colour: 0xfff275 },
      tags: ['ailment'],
      duration: 3,
      stats: [{ stat: 'damageTaken', increase: 0.3 }],
    },
    frenzied: {
      meta: {
        role: 'buff',
        title: 'Frenzied',
        description: 'Attacks 10% faster for each of up to five stacks.',
        colour: 0xff5470,
      },
      duration: 3,
      maxStacks: 5,
      stats: [{ stat: 'castRate', increase: 0.1 }],
    },
    shielded: {
      meta: { role: 'buff', title: 'Shielded', description: 'Takes no damage.', colour: 0xffc94d },
      duration: 1.5,
      invulnerable: true,
    },
    phased: {
      meta: {
        role: 'buff',
        title: 'Phased',
        description: 'Runs faster, and shots pass through.',
        colour: 0xc08bff,
      },
      duration: 1,
      intangible: true,
      stats: [{ stat: 'moveSpeed', increase: 0.5 }],
    },
  },
} as const satisfies Theme;
