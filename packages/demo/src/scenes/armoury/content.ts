import { type Combat, type Content, defineContent } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';

/** The arsenal, and what the enemies fight back with. */
export const content = defineContent({
  ...arsenal,
  projectiles: {
    ...arsenal.projectiles,
    spit: {
      meta: { shape: 'orb', colour: 0xff5470 },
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
});

type Names = typeof content extends Content<infer N> ? N : never;

export type ArmouryCombat = Combat<Names>;
export type SkillName = Names['skill'];
export type ModifierName = Names['modifier'];
