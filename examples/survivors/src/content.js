import { defineContent } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';

export const content = defineContent({
  ...arsenal,
  actors: {
    ...arsenal.actors,
    hero: {
      meta: { colour: 0xff9d3c },
      radius: 12,
      health: 100,
      speed: 150,
      mass: 10,
      pickupRadius: 90,
      invulnerableAfterHit: 0.5,
      keepCorpse: true,
      skills: ['arrow', 'orbiting_blades'],
    },
  },
});

export const map = {
  tileSize: 40,
  data: [
    '########################',
    '#......#........#......#',
    '#......#........#......#',
    '#......................#',
    '#..#......#..#......#..#',
    '#......................#',
    '#......#........#......#',
    '###..###........###..###',
    '#......#........#......#',
    '#......................#',
    '#..#......#..#......#..#',
    '#......................#',
    '#......#........#......#',
    '#......#........#......#',
    '########################',
  ].map((row) => [...row].map((mark) => Number(mark === '#'))),
};

export const home = { x: 480, y: 300 };

/** Where enemies come in. */
export const gates = [80, 880].flatMap((x) => [80, 520].map((y) => ({ x, y })));

/** From a time, one of the types arrives every so many ticks. */
export const waves = [
  { from: 0, every: 70, types: ['bat', 'bat', 'zombie'] },
  { from: 25, every: 45, types: ['bat', 'zombie', 'skeleton_archer'] },
  { from: 55, every: 35, types: ['bat', 'bat', 'zombie', 'skeleton_archer', 'large_slime'] },
  { from: 90, every: 90, types: ['zombie'] },
];

export const boss = { type: 'lich', tick: 90 * 60 };

/** Weapons, which gain a level, and items, which gain a stack. */
export const upgrades = [
  'arrow',
  'orbiting_blades',
  'shotgun',
  'splitting_bolt',
  'turrets',
  'familiar',
  'more_projectiles',
  'whetstone',
];
