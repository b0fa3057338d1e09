import type { Theme } from './meta.ts';

/** Items that reward hitting the right enemy at the right time. */
export const tactics = {
  modifiers: {
    ambush: {
      meta: {
        role: 'item',
        title: 'Ambush',
        description: '60% more damage to enemies above 90% health.',
        colour: 0xc08bff,
      },
      stats: [{ stat: 'damage', increase: 0.6, if: { 'target.healthShare': { above: 0.9 } } }],
    },
    planted_feet: {
      meta: {
        role: 'item',
        title: 'Planted feet',
        description: 'Attack 50% faster while you stand still.',
        colour: 0xfff275,
      },
      stats: [{ stat: 'castRate', increase: 0.5, if: { 'self.speed': false } }],
    },
    vulture_skull: {
      meta: {
        role: 'item',
        title: 'Vulture skull',
        description: '20% more damage for each different ailment on the enemy.',
        colour: 0x9be84f,
      },
      stats: [{ stat: 'damage', increase: { per: { 'target.tagged.ailment': 0.2 } } }],
    },
    thermal_shock: {
      meta: {
        role: 'item',
        title: 'Thermal shock',
        description: 'Fire thaws a chilled or frozen enemy in a blast of scalding steam.',
        colour: 0xff9d3c,
      },
      maxStacks: 1,
      triggers: [
        {
          on: 'hit',
          if: [
            { 'damageType.fire': true, 'target.stacks.chilled': true },
            { 'damageType.fire': true, 'target.stacks.frozen': true },
          ],
          effects: [
            {
              type: 'aoe_finish',
              // Two hits at one moment both pass the trigger's condition, and only the first has anything to thaw.
              if: [{ 'target.stacks.chilled': true }, { 'target.stacks.frozen': true }],
              radius: 60,
              effects: [{ type: 'damage', amount: 30 }],
            },
            { type: 'remove', modifier: 'chilled' },
            { type: 'remove', modifier: 'frozen' },
          ],
        },
      ],
    },
    fifth_bell: {
      meta: {
        role: 'item',
        title: 'Fifth bell',
        description: 'Every fifth hit strikes again, twice as hard.',
        colour: 0xffc94d,
      },
      triggers: [
        { on: 'hit', every: 5, effects: [{ type: 'damage', amount: { per: { triggerDamage: 2 } } }] },
      ],
      maxStacks: 1,
    },
    reapers_due: {
      meta: {
        role: 'item',
        title: "Reaper's due",
        description: 'A hit that leaves an enemy below 15% health takes the rest.',
        colour: 0xff5470,
      },
      maxStacks: 1,
      triggers: [
        {
          on: 'hit',
          if: { 'target.healthShare': { above: 0, below: 0.15 } },
          effects: [{ type: 'damage', raw: true, pure: true, amount: { per: { 'target.health': 1 } } }],
        },
      ],
    },
  },
} as const satisfies Theme;
