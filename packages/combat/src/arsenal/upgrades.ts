import type { Theme } from './meta.ts';

/** Items that change numbers. They stack, and work with any weapon unless they name a tag. */
export const upgrades = {
  modifiers: {
    more_projectiles: {
      meta: {
        role: 'item',
        title: 'More projectiles',
        description: 'One more shot in every volley, splinters and bomblets included.',
        colour: 0xffc94d,
      },
      stats: [{ stat: 'projectileCount', add: 1 }],
    },
    double_shot: {
      meta: {
        role: 'item',
        title: 'Double shot',
        description: 'A 35% chance to fire twice as many shots.',
        colour: 0xffc94d,
      },
      stats: [{ stat: 'doubleShotChance', add: 0.35 }],
    },
    whetstone: {
      meta: { role: 'item', title: 'Whetstone', description: '25% more damage.', colour: 0xcfe3f5 },
      stats: [{ stat: 'damage', increase: { base: 0.25, perLevel: 0.05 } }],
    },
    hair_trigger: {
      meta: { role: 'item', title: 'Hair trigger', description: 'Attack 25% faster.', colour: 0xfff275 },
      stats: [{ stat: 'castRate', increase: 0.25 }],
    },
    tailwind: {
      meta: {
        role: 'item',
        title: 'Tailwind',
        description: 'Shots fly 30% faster, and you move 15% faster.',
        colour: 0x7fdcff,
      },
      stats: [
        { stat: 'projectileSpeed', increase: 0.3 },
        { stat: 'moveSpeed', increase: 0.15 },
      ],
    },
    heavy_rounds: {
      meta: {
        role: 'item',
        title: 'Heavy rounds',
        description: 'Shots are half as big again and hit harder, but fly slower.',
        colour: 0xcfe3f5,
      },
      stats: [
        { stat: 'projectileSize', increase: 0.5 },
        { stat: 'damage', increase: 0.15 },
        { stat: 'projectileSpeed', multiply: 0.85 },
      ],
    },
    bodkin_point: {
      meta: {
        role: 'item',
        title: 'Bodkin point',
        description: 'Shots pierce one more enemy.',
        colour: 0xf2d9a6,
      },
      stats: [{ stat: 'pierce', add: 1 }],
    },
    prism: {
      meta: {
        role: 'item',
        title: 'Prism',
        description: 'Shots fork in two when they can pierce no more.',
        colour: 0xff8ad8,
      },
      maxStacks: 3,
      stats: [{ stat: 'forks', add: 1 }],
    },
    conductor: {
      meta: {
        role: 'item',
        title: 'Conductor',
        description: 'Shots and lightning chain to one more enemy.',
        colour: 0xfff275,
      },
      stats: [{ stat: 'chains', add: 1 }],
    },
    black_powder: {
      meta: {
        role: 'item',
        title: 'Black powder',
        description: 'Blasts, zones, beams and swings are 25% larger.',
        colour: 0xff7a33,
      },
      stats: [{ stat: 'area', increase: 0.25 }],
    },
    hourglass: {
      meta: {
        role: 'item',
        title: 'Hourglass',
        description: 'Zones, ailments and shots last 40% longer. A shot with a set range goes no further.',
        colour: 0xf2d9a6,
      },
      stats: [{ stat: 'duration', increase: 0.4 }],
    },
    eagle_eye: {
      meta: {
        role: 'item',
        title: 'Eagle eye',
        description: '20% more chance of a critical hit, and criticals hit harder.',
        colour: 0xffc94d,
      },
      stats: [
        { stat: 'critChance', add: 0.2 },
        { stat: 'critMultiplier', add: 0.25 },
      ],
    },
    vampire_fang: {
      meta: {
        role: 'item',
        title: 'Vampire fang',
        description: 'Heals you for 5% of the damage that you deal.',
        colour: 0xff5470,
      },
      stats: [{ stat: 'lifeSteal', add: 0.05 }],
    },
    glass_cannon: {
      meta: {
        role: 'item',
        title: 'Glass cannon',
        description: 'Deal double damage, and take double.',
        colour: 0x7fdcff,
      },
      maxStacks: 1,
      stats: [
        { stat: 'damage', multiply: 2 },
        { stat: 'damageTaken', multiply: 2 },
      ],
    },
    siege_manual: {
      meta: {
        role: 'item',
        title: 'Siege manual',
        description: 'Artillery alone fires one more shell, for 20% more damage.',
        colour: 0xf2d9a6,
      },
      stats: [
        { stat: 'projectileCount', add: 1, tags: ['artillery'] },
        { stat: 'damage', increase: 0.2, tags: ['artillery'] },
      ],
    },
    dragon_scale: {
      meta: {
        role: 'item',
        title: 'Dragon scale',
        description: 'Halves fire damage, and keeps off every ailment.',
        colour: 0xff7a33,
      },
      maxStacks: 1,
      stats: [{ stat: 'fireResistance', add: 0.5 }],
      immuneTo: ['ailment'],
    },
    troll_blood: {
      meta: { role: 'item', title: 'Troll blood', description: 'Heals 3 health a second.', colour: 0x9be84f },
      periodic: { interval: 1, effects: [{ type: 'heal', amount: 3 }] },
    },
  },
} as const satisfies Theme;
