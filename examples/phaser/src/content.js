import { defineContent } from 'fusillade';

export const content = defineContent({
  projectiles: {
    bolt: {
      path: { type: 'direction', speed: 520 },
      radius: 4,
      lifetime: 1.5,
      bounce: { count: 1, elasticity: 1 },
      onHit: [
        { type: 'damage', amount: 10 },
        { type: 'knockback', distance: 6 },
      ],
    },
  },
  skills: {
    blaster: {
      cooldown: 0.18,
      effects: [
        {
          type: 'fire',
          projectile: 'bolt',
          count: 3,
          pattern: { type: 'fan', spacingDegrees: 7 },
          muzzle: { forward: 20 },
        },
      ],
    },
    bite: { cooldown: 0.8, target: { range: 2 }, effects: [{ type: 'damage', amount: 10 }] },
  },
});
