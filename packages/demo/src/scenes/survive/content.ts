import type { ContentData } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';

const bullet = (colour: number, amount: number) =>
  ({
    meta: { shape: 'bullet', colour },
    radius: 5,
    lifetime: 6,
    onHit: [{ type: 'damage', amount }],
  }) as const;

/** What the enemies fight with, ahead of the arsenal from which upgrades are drawn. */
export const content: ContentData = {
  ...arsenal,
  projectiles: {
    spit: { ...bullet(0xff5470, 8), path: { type: 'direction', speed: 150 }, lifetime: 3 },
    petal: { ...bullet(0xff5ca8, 10), path: { type: 'direction', speed: 125 } },
    serpent: { ...bullet(0xff9d3c, 10), path: { type: 'sine', speed: 115, amplitude: 20, frequency: 0.7 } },
    needle: {
      ...bullet(0xff3b3b, 12),
      path: { type: 'direction', speed: 60, acceleration: 170, maxSpeed: 300 },
    },
    ...arsenal.projectiles,
  },
  skills: {
    bite: { cooldown: 0.8, target: { range: 4 }, effects: [{ type: 'damage', amount: 7 }] },
    spit: { cooldown: 2.6, target: { range: 300 }, effects: [{ type: 'fire', projectile: 'spit' }] },
    boss_spiral: {
      cooldown: 0.16,
      effects: [
        { type: 'fire', projectile: 'petal', count: 5, pattern: { type: 'spiral', arms: 5, stepDegrees: 9 } },
      ],
    },
    boss_rings: {
      cooldown: 1,
      effects: [{ type: 'fire', projectile: 'serpent', count: 26, pattern: { type: 'ring', radius: 40 } }],
    },
    boss_fans: {
      meta: { colour: 0xff3b3b },
      cooldown: 1.5,
      windup: 0.5,
      target: { range: 900 },
      effects: [
        {
          type: 'fire',
          projectile: 'needle',
          count: 28,
          muzzle: { forward: 46 },
          pattern: [
            { type: 'burst', interval: 0.14, size: 7 },
            { type: 'fan', spacingDegrees: 17 },
          ],
        },
      ],
    },
    ...arsenal.skills,
  },
};
