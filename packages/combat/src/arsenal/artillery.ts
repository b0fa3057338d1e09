import type { Theme } from './meta.ts';

/** Shells, which pass over walls and reach high ground, and what they leave behind. */
export const artillery = {
  projectiles: {
    mortar_shell: {
      meta: { shape: 'shell', colour: 0xffc94d },
      path: { type: 'arc_mortar', arcTime: 1.1 },
      radius: 7,
      onDespawn: [{ skill: 'mortar_blast' }],
    },
    plasma_shell: {
      meta: { shape: 'shell', colour: 0x4dffd2, trail: true },
      path: { type: 'arc_mortar', arcTime: 1.4 },
      radius: 9,
      onDespawn: [{ skill: 'plasma_blast' }, { skill: 'plasma_fire', when: ['landed'] }],
    },
    cannon_shell: {
      meta: { shape: 'shell', colour: 0xcfe3f5 },
      path: { type: 'arc_mortar', arcTime: 0.6, heightMult: 0.2 },
      radius: 6,
      onDespawn: [{ skill: 'cannon_blast' }],
    },
    cluster_shell: {
      meta: { shape: 'shell', colour: 0xff5470 },
      path: { type: 'arc_mortar', arcTime: 0.9 },
      radius: 9,
      onDespawn: [{ skill: 'cannon_blast' }, { skill: 'cluster_scatter' }],
    },
    bomblet: {
      meta: { shape: 'shell', colour: 0xff5470 },
      path: { type: 'arc_mortar', arcTime: 0.5, minHeight: 45 },
      radius: 4,
      onDespawn: [{ skill: 'bomblet_blast' }],
    },
    void_shell: {
      meta: { shape: 'shell', colour: 0xc08bff, trail: true },
      path: { type: 'arc_mortar', arcTime: 0.8 },
      radius: 8,
      onDespawn: [{ skill: 'singularity' }],
    },
    meteor: {
      meta: { shape: 'orb', colour: 0xff7a33, trail: true },
      path: { type: 'direction', speed: 520 },
      radius: 11,
      onDespawn: [{ skill: 'meteor_blast' }],
    },
  },
  skills: {
    mortar: {
      meta: {
        role: 'weapon',
        title: 'Mortar',
        description: 'Lobs a heavy shell at the furthest enemy, over walls and up cliffs.',
        colour: 0xffc94d,
      },
      tags: ['artillery'],
      cooldown: 1.3,
      target: { mode: 'furthest', range: 460 },
      effects: [{ type: 'fire', projectile: 'mortar_shell', pattern: { type: 'scatter', radius: 30 } }],
    },
    mortar_blast: {
      meta: { role: 'part', colour: 0xffc94d },
      effects: [
        {
          type: 'aoe_finish',
          radius: { base: 70, perLevel: 6 },
          edgeScale: 0.4,
          effects: [
            { type: 'damage', amount: { base: 50, perLevel: 12 } },
            { type: 'knockback', distance: 30 },
          ],
        },
      ],
    },
    plasma_mortar: {
      meta: {
        role: 'weapon',
        title: 'Plasma mortar',
        description: 'A slow, bright shell that leaves the ground on fire.',
        colour: 0x4dffd2,
      },
      tags: ['artillery'],
      cooldown: 1.6,
      target: { mode: 'furthest', range: 440 },
      effects: [{ type: 'fire', projectile: 'plasma_shell', pattern: { type: 'scatter', radius: 30 } }],
    },
    plasma_blast: {
      meta: { role: 'part', colour: 0x4dffd2 },
      effects: [
        {
          type: 'aoe_finish',
          radius: 62,
          effects: [{ type: 'damage', amount: { base: 24, perLevel: 6 }, damageType: 'fire' }],
        },
      ],
    },
    plasma_fire: {
      meta: { role: 'part', colour: 0xff7a33 },
      effects: [
        {
          type: 'ground_zone',
          radius: 52,
          duration: { base: 3, perLevel: 0.5 },
          interval: 0.5,
          stacks: false,
          effects: [
            { type: 'damage', amount: 6, damageType: 'fire' },
            { type: 'apply', modifier: 'burning' },
          ],
        },
      ],
    },
    triple_cannon: {
      meta: {
        role: 'weapon',
        title: 'Three-shell cannon',
        description: 'Three low shells, side by side, at an enemy on your flank.',
        colour: 0xcfe3f5,
      },
      tags: ['artillery'],
      cooldown: 1.2,
      target: { mode: 'flanking', range: 380 },
      effects: [
        {
          type: 'fire',
          projectile: 'cannon_shell',
          count: 3,
          pattern: { type: 'perpendicular', spacing: 34 },
        },
      ],
    },
    cannon_blast: {
      meta: { role: 'part', colour: 0xcfe3f5 },
      effects: [
        { type: 'aoe_finish', radius: 36, effects: [{ type: 'damage', amount: { base: 18, perLevel: 5 } }] },
      ],
    },
    cluster_bomb: {
      meta: {
        role: 'weapon',
        title: 'Cluster bomb',
        description: 'Lands, then throws out a ring of bomblets.',
        colour: 0xff5470,
      },
      tags: ['artillery'],
      cooldown: 2,
      target: { mode: 'random', range: 400 },
      effects: [{ type: 'fire', projectile: 'cluster_shell', pattern: { type: 'scatter', radius: 15 } }],
    },
    cluster_scatter: {
      meta: {
        role: 'part',
        colour: 0xff5470,
      },
      effects: [
        {
          type: 'fire',
          projectile: 'bomblet',
          count: { base: 6, perLevel: 1 },
          pattern: { type: 'scatter', radius: 85, minRadius: 40 },
        },
      ],
    },
    bomblet_blast: {
      meta: { role: 'part', colour: 0xff5470 },
      effects: [
        { type: 'aoe_finish', radius: 32, effects: [{ type: 'damage', amount: 14, damageType: 'fire' }] },
      ],
    },
    gravity_well: {
      meta: {
        role: 'weapon',
        title: 'Gravity well',
        description: 'Opens a pit that drags enemies together.',
        colour: 0xc08bff,
      },
      tags: ['artillery'],
      cooldown: 3.2,
      target: { mode: 'strongest', range: 380 },
      effects: [{ type: 'fire', projectile: 'void_shell', pattern: { type: 'scatter', radius: 20 } }],
    },
    singularity: {
      meta: { role: 'part', colour: 0xc08bff },
      effects: [
        {
          type: 'ground_zone',
          radius: { base: 90, perLevel: 8 },
          duration: 2.4,
          interval: 0.3,
          effects: [
            { type: 'pull', distance: 30 },
            { type: 'damage', amount: { base: 4, perLevel: 1 }, damageType: 'arcane' },
          ],
        },
      ],
    },
    meteor_shower: {
      meta: {
        role: 'weapon',
        title: 'Meteor shower',
        description: 'After a warning, the sky falls in.',
        colour: 0xff7a33,
      },
      tags: ['artillery', 'spell'],
      cooldown: 3,
      windup: 0.5,
      target: { mode: 'random', range: 420 },
      effects: [
        {
          type: 'fire',
          projectile: 'meteor',
          count: { base: 5, perLevel: 1 },
          pattern: { type: 'rain', radius: 80, duration: 0.9, height: 300 },
        },
      ],
    },
    meteor_blast: {
      meta: { role: 'part', colour: 0xff7a33 },
      effects: [
        {
          type: 'aoe_finish',
          radius: 50,
          edgeScale: 0.5,
          effects: [
            { type: 'damage', amount: 28, damageType: 'fire' },
            { type: 'apply', modifier: 'burning', chance: 0.5 },
          ],
        },
      ],
    },
  },
} as const satisfies Theme;
