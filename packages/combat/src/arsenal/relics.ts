import type { Theme } from './meta.ts';

/** Items that change rules: what your shots do, and what your hits, kills and wounds set off. */
export const relics = {
  projectiles: {
    soul: {
      meta: { shape: 'orb', colour: 0x7fdcff, trail: true },
      path: { type: 'homing', speed: 260, turnDegreesPerSecond: 360, range: 400 },
      radius: 5,
      lifetime: 2.5,
      onHit: [{ type: 'damage', amount: 10, damageType: 'arcane' }],
    },
    shrapnel: {
      meta: { shape: 'bolt', colour: 0xcfe3f5 },
      path: { type: 'direction', speed: 460, range: 140 },
      radius: 3,
      onHit: [{ type: 'damage', amount: 6 }],
    },
  },
  skills: {
    shot_blast: {
      meta: { role: 'part', colour: 0xff7a33 },
      effects: [
        {
          type: 'aoe_finish',
          radius: 38,
          edgeScale: 0.5,
          airburst: true,
          effects: [{ type: 'damage', amount: 10, damageType: 'fire' }],
        },
      ],
    },
    corpse_blast: {
      meta: { role: 'part', colour: 0xff5470 },
      effects: [
        { type: 'aoe_finish', radius: 70, effects: [{ type: 'damage', amount: 22, damageType: 'fire' }] },
      ],
    },
    storm_arc: {
      meta: { role: 'part', colour: 0xfff275 },
      effects: [
        {
          type: 'chain_lightning',
          range: 150,
          jumps: 3,
          effects: [{ type: 'damage', amount: 9, damageType: 'lightning' }],
        },
      ],
    },
    release_souls: {
      meta: { role: 'part', colour: 0x7fdcff },
      effects: [{ type: 'fire', projectile: 'soul', count: 2, pattern: { type: 'ring', offsetDegrees: 90 } }],
    },
    shrapnel_burst: {
      meta: { role: 'part', colour: 0xcfe3f5 },
      effects: [{ type: 'fire', projectile: 'shrapnel', count: 5, pattern: { type: 'ring' } }],
    },
    echo: {
      meta: { role: 'part', colour: 0x4dffd2 },
      effects: [{ type: 'fire', projectile: 'wisp' }],
    },
    thorn_prick: {
      meta: { role: 'part', colour: 0x9be84f },
      effects: [
        { type: 'damage', amount: 20 },
        { type: 'knockback', distance: 50 },
      ],
    },
    enter_frenzy: {
      meta: { role: 'part', colour: 0xff5470 },
      effects: [{ type: 'apply', modifier: 'frenzied', to: 'self' }],
    },
    raise_shield: {
      meta: { role: 'part', colour: 0xffc94d },
      effects: [{ type: 'apply', modifier: 'shielded', to: 'self' }],
    },
    phase_out: {
      meta: { role: 'part', colour: 0xc08bff },
      effects: [{ type: 'apply', modifier: 'phased', to: 'self' }],
    },
    funeral_pyre: {
      meta: { role: 'part', colour: 0xff7a33 },
      effects: [
        {
          type: 'aoe_finish',
          radius: 220,
          effects: [{ type: 'damage', amount: 150, damageType: 'fire' }],
        },
      ],
    },
  },
  modifiers: {
    homing_shots: {
      meta: {
        role: 'item',
        title: 'Homing shots',
        description: 'All your shots home, except mortar shells and those that orbit.',
        colour: 0x4dffd2,
      },
      maxStacks: 1,
      shots: { homing: { turnDegreesPerSecond: 320, range: 320 } },
    },
    exploding_shots: {
      meta: {
        role: 'item',
        title: 'Exploding shots',
        description: 'All your shots explode.',
        colour: 0xff7a33,
      },
      maxStacks: 1,
      shots: { onDespawn: [{ skill: 'shot_blast' }] },
    },
    rubber_shots: {
      meta: {
        role: 'item',
        title: 'Rubber shots',
        description: 'Your shots bounce off walls twice, except those that shatter.',
        colour: 0xff8ad8,
      },
      maxStacks: 1,
      shots: { bounce: { elasticity: 1, count: 2 } },
    },
    tinderbox: {
      meta: {
        role: 'item',
        title: 'Tinderbox',
        description: 'A shot that hits an enemy sets it alight half of the time.',
        colour: 0xff7a33,
      },
      maxStacks: 1,
      shots: { onHit: [{ type: 'apply', modifier: 'burning', chance: 0.5 }] },
    },
    winter_quiver: {
      meta: { role: 'item', title: 'Winter quiver', description: 'Shots from bows chill.', colour: 0x7fdcff },
      maxStacks: 1,
      shots: { tags: ['bow'], onHit: [{ type: 'apply', modifier: 'chilled' }] },
    },
    storm_charm: {
      meta: {
        role: 'item',
        title: 'Storm charm',
        description: 'A quarter of your hits call down chain lightning.',
        colour: 0xfff275,
      },
      maxStacks: 1,
      triggers: [{ on: 'hit', skill: 'storm_arc', chance: 0.25, from: 'other' }],
    },
    shatter_point: {
      meta: {
        role: 'item',
        title: 'Shatter point',
        description: '10% more chance of a critical hit, and criticals spray shrapnel.',
        colour: 0xcfe3f5,
      },
      stats: [{ stat: 'critChance', add: 0.1 }],
      triggers: [{ on: 'crit', skill: 'shrapnel_burst', from: 'other' }],
    },
    powder_keg: {
      meta: {
        role: 'item',
        title: 'Powder keg',
        description: 'Enemies that you kill explode, and may take others with them.',
        colour: 0xff5470,
      },
      maxStacks: 1,
      triggers: [{ on: 'kill', skill: 'corpse_blast' }],
    },
    soul_lantern: {
      meta: {
        role: 'item',
        title: 'Soul lantern',
        description: 'Each kill frees two souls that hunt the living.',
        colour: 0x7fdcff,
      },
      maxStacks: 1,
      triggers: [{ on: 'kill', skill: 'release_souls', from: 'other' }],
    },
    war_drum: {
      meta: {
        role: 'item',
        title: 'War drum',
        description: 'Each kill makes you attack faster for a while.',
        colour: 0xff5470,
      },
      maxStacks: 1,
      triggers: [{ on: 'kill', skill: 'enter_frenzy' }],
    },
    echo_stone: {
      meta: {
        role: 'item',
        title: 'Echo stone',
        description: 'An attack also sends out a wisp, twice a second at most.',
        colour: 0x4dffd2,
      },
      maxStacks: 1,
      triggers: [{ on: 'cast', skill: 'echo', cooldown: 0.5 }],
    },
    thorns: {
      meta: {
        role: 'item',
        title: 'Thorns',
        description: 'Whoever hurts you is hurt and thrown back.',
        colour: 0x9be84f,
      },
      maxStacks: 1,
      triggers: [{ on: 'hurt', skill: 'thorn_prick' }],
    },
    aegis: {
      meta: {
        role: 'item',
        title: 'Aegis',
        description: 'A wound raises a shield, once in five seconds.',
        colour: 0xffc94d,
      },
      maxStacks: 1,
      triggers: [{ on: 'hurt', skill: 'raise_shield', cooldown: 5 }],
    },
    ghost_cloak: {
      meta: {
        role: 'item',
        title: 'Ghost cloak',
        description: 'A wound lets you slip away untouched, once in four seconds.',
        colour: 0xc08bff,
      },
      maxStacks: 1,
      triggers: [{ on: 'hurt', skill: 'phase_out', cooldown: 4 }],
    },
    last_word: {
      meta: {
        role: 'item',
        title: 'Last word',
        description: 'When you die, you go out in a huge blast.',
        colour: 0xff7a33,
      },
      maxStacks: 1,
      triggers: [{ on: 'death', skill: 'funeral_pyre' }],
    },
  },
} as const satisfies Theme;
