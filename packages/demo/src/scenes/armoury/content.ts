import type { ContentData } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';

/** The arsenal, and what the enemies fight back with. */
export const content: ContentData = {
  ...arsenal,
  projectiles: {
    ...arsenal.projectiles,
    spit: {
      meta: { shape: 'bullet', colour: 0xff5470 },
      path: { type: 'direction', speed: 150 },
      radius: 5,
      lifetime: 2.5,
      onHit: [{ type: 'damage', amount: 6, damageType: 'fire' }],
    },
  },
  skills: {
    ...arsenal.skills,
    bite: { cooldown: 0.9, target: { range: 6 }, effects: [{ type: 'damage', amount: 5 }] },
    spit: { cooldown: 2.4, target: { range: 280 }, effects: [{ type: 'fire', projectile: 'spit' }] },
  },
};
