import type { Theme } from './meta.ts';
import { TIGHT_FAN } from './patterns.ts';

/** Magic: curved paths, lightning, beams, and shots that cast skills of their own. */
export const spells = {
  projectiles: {
    weaving_bolt: {
      meta: { shape: 'orb', colour: 0xff8ad8, trail: true },
      path: { type: 'sine', speed: 320, amplitude: 22, frequency: 2.5 },
      radius: 7,
      lifetime: 1.8,
      pierce: 4,
      onHit: [{ type: 'damage', amount: { base: 14, perLevel: 4 }, damageType: 'arcane' }],
    },
    splitting_bolt: {
      meta: { shape: 'bolt', colour: 0xc08bff, trail: true },
      path: { type: 'direction', speed: 420, range: 380 },
      radius: 7,
      onHit: [{ type: 'damage', amount: { base: 16, perLevel: 4 }, damageType: 'arcane' }],
      onDespawn: [{ skill: 'bolt_split' }],
    },
    bolt_splinter: {
      meta: { shape: 'bolt', colour: 0xc08bff },
      path: { type: 'direction', speed: 380, range: 170 },
      radius: 4,
      onHit: [{ type: 'damage', amount: { base: 8, perLevel: 2 }, damageType: 'arcane' }],
    },
    wisp: {
      meta: { shape: 'orb', colour: 0x4dffd2, trail: true },
      path: { type: 'homing', speed: 280, turnDegreesPerSecond: 300, range: 420 },
      radius: 5,
      lifetime: 3,
      onHit: [{ type: 'damage', amount: { base: 10, perLevel: 2 }, damageType: 'arcane' }],
    },
    frost_orb: {
      meta: { shape: 'orb', colour: 0x7fdcff, trail: true },
      path: { type: 'direction', speed: 260, acceleration: -130 },
      radius: 13,
      lifetime: 2,
      pierce: 255,
      onHit: [{ type: 'damage', amount: 10, damageType: 'frost' }],
      onTimer: [{ skill: 'frost_orb_shards', interval: 0.2 }],
    },
    ice_shard: {
      meta: { shape: 'bolt', colour: 0x7fdcff },
      path: { type: 'direction', speed: 300, range: 130 },
      radius: 4,
      onHit: [
        { type: 'damage', amount: { base: 5, perLevel: 1 }, damageType: 'frost' },
        { type: 'apply', modifier: 'chilled' },
      ],
    },
    spark: {
      meta: { shape: 'orb', colour: 0xfff275, trail: true },
      path: { type: 'direction', speed: 340 },
      radius: 6,
      lifetime: 1.5,
      onHit: [
        { type: 'damage', amount: { base: 8, perLevel: 2 }, damageType: 'lightning' },
        { type: 'cast', skill: 'static_arc' },
      ],
    },
    star: {
      meta: { shape: 'orb', colour: 0xffc94d },
      path: { type: 'direction', speed: 210, range: 320 },
      radius: 6,
      onHit: [{ type: 'damage', amount: { base: 9, perLevel: 2 }, damageType: 'arcane' }],
    },
    comet: {
      meta: { shape: 'orb', colour: 0xc08bff, trail: true },
      path: { type: 'circle', orbitRadius: 20, degreesPerSecond: 200, expansion: 85 },
      radius: 9,
      lifetime: 2.6,
      pierce: 255,
      passesWalls: true,
      onHit: [{ type: 'damage', amount: { base: 18, perLevel: 4 }, damageType: 'arcane' }],
    },
  },
  skills: {
    weaving_bolt: {
      meta: {
        role: 'weapon',
        title: 'Weaving bolt',
        description: 'Snakes from side to side through four enemies.',
        colour: 0xff8ad8,
      },
      tags: ['spell'],
      cooldown: 0.55,
      target: { range: 440 },
      effects: [{ type: 'fire', projectile: 'weaving_bolt', pattern: TIGHT_FAN }],
    },
    splitting_bolt: {
      meta: {
        role: 'weapon',
        title: 'Splitting bolt',
        description: 'Bursts into a ring of splinters wherever it ends.',
        colour: 0xc08bff,
      },
      tags: ['spell'],
      cooldown: 0.9,
      target: { range: 380 },
      effects: [{ type: 'fire', projectile: 'splitting_bolt', lead: true, pattern: TIGHT_FAN }],
    },
    bolt_split: {
      meta: { role: 'part', colour: 0xc08bff },
      effects: [
        {
          type: 'fire',
          projectile: 'bolt_splinter',
          count: { base: 6, perLevel: 1 },
          pattern: { type: 'ring' },
        },
      ],
    },
    seeking_wisps: {
      meta: {
        role: 'weapon',
        title: 'Seeking wisps',
        description: 'Spread wide, then close in on the weakest enemy.',
        colour: 0x4dffd2,
      },
      tags: ['spell'],
      cooldown: 1.1,
      target: { mode: 'weakest', range: 420 },
      effects: [
        {
          type: 'fire',
          projectile: 'wisp',
          count: { base: 3, perLevel: 1 },
          pattern: { type: 'fan', arcDegrees: 140 },
        },
      ],
    },
    frost_orb: {
      meta: {
        role: 'weapon',
        title: 'Frost orb',
        description: 'Drifts to a halt, shedding shards that chill.',
        colour: 0x7fdcff,
      },
      tags: ['spell'],
      cooldown: 2.2,
      target: { range: 320 },
      effects: [{ type: 'fire', projectile: 'frost_orb' }],
    },
    frost_orb_shards: {
      meta: { role: 'part', colour: 0x7fdcff },
      effects: [
        {
          type: 'fire',
          projectile: 'ice_shard',
          count: 4,
          pattern: [{ type: 'ring' }, { type: 'spread', degrees: 90 }],
        },
      ],
    },
    chain_lightning: {
      meta: {
        role: 'weapon',
        title: 'Chain lightning',
        description: 'Jumps through a crowd, a little weaker each time, and may shock.',
        colour: 0xfff275,
      },
      tags: ['spell'],
      cooldown: 0.9,
      target: { range: 300 },
      effects: [
        {
          type: 'chain_lightning',
          range: 150,
          jumps: { base: 4, perLevel: 1 },
          falloff: 0.15,
          effects: [
            { type: 'damage', amount: { base: 20, perLevel: 4 }, damageType: 'lightning' },
            { type: 'apply', modifier: 'shocked', chance: 0.4 },
          ],
        },
      ],
    },
    ball_lightning: {
      meta: {
        role: 'weapon',
        title: 'Ball lightning',
        description: 'A spark that arcs on from whatever it hits.',
        colour: 0xfff275,
      },
      tags: ['spell'],
      cooldown: 0.7,
      target: { range: 400 },
      effects: [{ type: 'fire', projectile: 'spark', lead: true, pattern: TIGHT_FAN }],
    },
    static_arc: {
      meta: { role: 'part', colour: 0xfff275 },
      effects: [
        {
          type: 'chain_lightning',
          range: 140,
          jumps: 2,
          effects: [{ type: 'damage', amount: { base: 10, perLevel: 3 }, damageType: 'lightning' }],
        },
      ],
    },
    sunbeam: {
      meta: {
        role: 'weapon',
        title: 'Sunbeam',
        description: 'A held beam that follows its target and burns everything in line.',
        colour: 0xffc94d,
      },
      tags: ['spell'],
      cooldown: 2,
      target: { range: 320 },
      effects: [
        {
          type: 'beam',
          length: 360,
          width: 14,
          duration: 1.4,
          interval: 0.1,
          effects: [
            { type: 'damage', amount: { base: 4, perLevel: 1 }, damageType: 'fire', procCoefficient: 0.3 },
            { type: 'apply', modifier: 'burning', chance: 0.2 },
          ],
        },
      ],
    },
    star_spiral: {
      meta: {
        role: 'weapon',
        title: 'Star spiral',
        description: 'Three arms of stars that never stop turning.',
        colour: 0xffc94d,
      },
      tags: ['spell'],
      cooldown: 0.16,
      effects: [
        { type: 'fire', projectile: 'star', count: 3, pattern: { type: 'spiral', arms: 3, stepDegrees: 17 } },
      ],
    },
    comets: {
      meta: {
        role: 'weapon',
        title: 'Comets',
        description: 'Wheel outwards from where you stood, through walls.',
        colour: 0xc08bff,
      },
      tags: ['spell'],
      cooldown: 1.8,
      effects: [{ type: 'fire', projectile: 'comet', count: 3, pattern: { type: 'ring' } }],
    },
  },
} as const satisfies Theme;
