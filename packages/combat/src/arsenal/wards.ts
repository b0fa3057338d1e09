import type { Theme } from './meta.ts';

/** Items that keep their holder alive. */
export const wards = {
  modifiers: {
    spirit_ward: {
      meta: {
        role: 'item',
        title: 'Spirit ward',
        description: 'A shield of 25, which refills after four seconds unhurt.',
        colour: 0x7fdcff,
      },
      absorb: { amount: 25, rechargeAfter: 4, rechargePerSecond: 25 },
    },
    glass_bubble: {
      meta: {
        role: 'item',
        title: 'Glass bubble',
        description: 'Stops one hit and throws enemies back. It returns after eight seconds unhurt.',
        colour: 0xcfe3f5,
      },
      maxStacks: 1,
      absorb: { hits: 1, rechargeAfter: 8 },
      triggers: [
        {
          on: 'shieldBreak',
          effects: [
            { type: 'aoe_finish', to: 'self', radius: 110, effects: [{ type: 'knockback', distance: 70 }] },
          ],
        },
      ],
    },
    bone_charm: {
      meta: {
        role: 'item',
        title: 'Bone charm',
        description: 'Each kill gives a shield of 3 for five seconds, up to 30.',
        colour: 0xf2ead3,
      },
      triggers: [
        {
          on: 'kill',
          effects: [{ type: 'apply', to: 'self', modifier: 'bone_plated', stacks: { per: { stacks: 1 } } }],
        },
      ],
    },
    phoenix_feather: {
      meta: {
        role: 'item',
        title: 'Phoenix feather',
        description: 'Burns up to bring you back from death, at half health and briefly unharmable.',
        colour: 0xff7a33,
      },
      triggers: [
        {
          on: 'lethal',
          consume: true,
          effects: [
            { type: 'heal', to: 'self', amount: { per: { 'self.maxHealth': 0.5 } } },
            { type: 'apply', to: 'self', modifier: 'shielded' },
          ],
        },
      ],
    },
    spiked_buckler: {
      meta: {
        role: 'item',
        title: 'Spiked buckler',
        description: 'A 20% chance to block a hit and deal it back threefold.',
        colour: 0xffc94d,
      },
      maxStacks: 3,
      stats: [{ stat: 'blockChance', add: 0.2 }],
      triggers: [{ on: 'block', effects: [{ type: 'damage', amount: { per: { triggerDamage: 3 } } }] }],
    },
    iron_will: {
      meta: {
        role: 'item',
        title: 'Iron will',
        description: 'Below half health, every hit on you deals 4 less.',
        colour: 0xcfe3f5,
      },
      maxStacks: 1,
      stats: [{ stat: 'armor', add: 4, if: { 'self.healthShare': { below: 0.5 } } }],
    },
    bone_plated: {
      meta: {
        role: 'buff',
        title: 'Bone-plated',
        description: 'A shield of 3 for each of up to ten stacks.',
        colour: 0xf2ead3,
      },
      duration: 5,
      maxStacks: 10,
      stacking: 'independent',
      absorb: { amount: 3 },
    },
  },
} as const satisfies Theme;
