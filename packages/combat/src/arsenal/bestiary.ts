import type { Theme } from './meta.ts';

const HOSTILE = 0xff5470;
const part = { role: 'part', colour: HOSTILE } as const;
const chase = { type: 'chase' } as const;

/** A number that grows by a fifth of itself with each level. */
const growing = (base: number) => ({ base, perLevel: base / 5 });

const bite = (amount: number) =>
  ({
    meta: part,
    cooldown: 1,
    target: { range: 26 },
    effects: [{ type: 'damage', amount: growing(amount) }],
  }) as const;

/** Enemies, what they fight with, and what they leave behind. */
export const bestiary = {
  actors: {
    bat: {
      meta: { role: 'enemy', title: 'Bat', description: 'A quick and frail chaser.', colour: 0xb48cff },
      radius: 9,
      health: growing(30),
      speed: 110,
      mass: 0.5,
      move: chase,
      skills: ['monster_bite'],
      modifiers: ['carries_gem'],
      tags: ['flying'],
    },
    zombie: {
      meta: { role: 'enemy', title: 'Zombie', description: 'A slow and sturdy chaser.', colour: 0x8fb573 },
      radius: 13,
      health: growing(80),
      speed: 55,
      move: chase,
      skills: ['monster_bite'],
      modifiers: ['carries_gem'],
    },
    skeleton_archer: {
      meta: {
        role: 'enemy',
        title: 'Skeleton archer',
        description: 'Keeps its distance, and shoots.',
        colour: 0xe8e2cf,
      },
      radius: 11,
      health: growing(45),
      speed: 70,
      move: { type: 'keep_distance', min: 150, max: 250 },
      skills: ['monster_shot'],
      modifiers: ['carries_gem'],
    },
    large_slime: {
      meta: {
        role: 'enemy',
        title: 'Large slime',
        description: 'Splits in two when it dies, and so do those.',
        colour: 0x5fe0a0,
      },
      radius: 22,
      health: growing(120),
      speed: 45,
      mass: 4,
      move: chase,
      skills: ['monster_maul'],
      modifiers: ['splits_to_slimes'],
    },
    slime: {
      meta: { role: 'enemy', title: 'Slime', description: 'Splits in two when it dies.', colour: 0x5fe0a0 },
      radius: 14,
      health: growing(50),
      speed: 60,
      mass: 2,
      move: chase,
      skills: ['monster_bite'],
      modifiers: ['splits_to_small_slimes'],
    },
    small_slime: {
      meta: {
        role: 'enemy',
        title: 'Small slime',
        description: 'What is left of a slime.',
        colour: 0x5fe0a0,
      },
      radius: 8,
      health: growing(20),
      speed: 85,
      move: chase,
      skills: ['monster_bite'],
      modifiers: ['carries_gem'],
    },
    lich: {
      meta: {
        role: 'boss',
        title: 'Lich',
        description:
          'Fires rings from afar. Below two thirds of its health it calls bats, and below one third it charges.',
        colour: 0xd96bff,
      },
      radius: 24,
      health: growing(2400),
      speed: 60,
      mass: 30,
      move: { type: 'keep_distance', min: 160, max: 280 },
      skills: ['lich_ring'],
      modifiers: ['lich_calling', 'lich_fury', 'carries_hoard'],
      tags: ['boss'],
    },
  },
  pickups: {
    gem: { meta: { title: 'Gem', colour: 0x59d8ff, experience: 1 }, radius: 4 },
    large_gem: { meta: { title: 'Large gem', colour: 0xffd24d, experience: 10 }, radius: 7 },
    heart: {
      meta: { title: 'Heart', colour: HOSTILE },
      radius: 6,
      lifetime: 30,
      effects: [{ type: 'heal', amount: 20 }],
    },
  },
  projectiles: {
    monster_bolt: {
      meta: { shape: 'orb', colour: HOSTILE },
      path: { type: 'direction', speed: 190, range: 420 },
      radius: 5,
      onHit: [{ type: 'damage', amount: growing(8) }],
    },
  },
  skills: {
    monster_bite: bite(5),
    monster_maul: { ...bite(14), target: { range: 40 } },
    monster_shot: {
      meta: part,
      cooldown: 2,
      windup: 0.4,
      target: { range: 320 },
      effects: [{ type: 'fire', projectile: 'monster_bolt' }],
    },
    lich_ring: {
      meta: part,
      cooldown: 2.5,
      windup: 0.5,
      target: { range: 400 },
      effects: [{ type: 'fire', projectile: 'monster_bolt', count: 14, pattern: { type: 'ring' } }],
    },
    lich_call: { meta: part, cooldown: 5, effects: [{ type: 'summon', actor: 'bat', count: 4, max: 12 }] },
    split_to_slimes: { meta: part, effects: [{ type: 'summon', actor: 'slime', count: 2, to: 'self' }] },
    split_to_small_slimes: {
      meta: part,
      effects: [{ type: 'summon', actor: 'small_slime', count: 2, to: 'self' }],
    },
    drop_gem: {
      meta: part,
      effects: [
        { type: 'drop', pickup: 'gem', to: 'self' },
        { type: 'drop', pickup: 'heart', to: 'self', chance: 0.02 },
      ],
    },
    drop_hoard: {
      meta: part,
      effects: [
        { type: 'drop', pickup: 'large_gem', count: 5, to: 'self' },
        { type: 'drop', pickup: 'heart', to: 'self' },
      ],
    },
  },
  modifiers: {
    carries_gem: { meta: part, triggers: [{ on: 'death', skill: 'drop_gem' }] },
    carries_hoard: { meta: part, triggers: [{ on: 'death', skill: 'drop_hoard' }] },
    splits_to_slimes: { meta: part, triggers: [{ on: 'death', skill: 'split_to_slimes' }] },
    splits_to_small_slimes: { meta: part, triggers: [{ on: 'death', skill: 'split_to_small_slimes' }] },
    lich_calling: { meta: part, if: { 'self.healthShare': { below: 2 / 3 } }, skills: ['lich_call'] },
    lich_fury: {
      meta: part,
      if: { 'self.healthShare': { below: 1 / 3 } },
      move: chase,
      skills: ['monster_maul'],
      stats: [
        { stat: 'moveSpeed', multiply: 2 },
        { stat: 'castRate', multiply: 1.5 },
      ],
    },
  },
} as const satisfies Theme;
