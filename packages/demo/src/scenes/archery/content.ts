import type { ContentData, SkillData } from 'fusillade';

export const QUIVER = 12;
export const TOOLS = ['arrow', 'bobber', 'grenade', 'pearl'] as const;
export type Tool = (typeof TOOLS)[number];

const GRAVITY = 520;

const throws = (projectile: Tool, cooldown: number): SkillData => ({
  cooldown,
  effects: [{ type: 'fire', projectile, muzzle: { up: 28 } }],
});

export const content: ContentData = {
  projectiles: {
    arrow: {
      meta: { shape: 'arrow', colour: 0xffe2a8 },
      path: { type: 'ballistic', speed: 680, gravity: GRAVITY, drag: 0.15, waterDrag: 7 },
      radius: 3.5,
      sticks: true,
      stuckSeconds: 40,
      item: 'arrow',
      onHit: [{ type: 'damage', amount: 5, perSpeed: 100 }],
    },
    bobber: {
      meta: { shape: 'bullet', colour: 0xff5470 },
      path: { type: 'ballistic', speed: 440, gravity: GRAVITY, drag: 0.3, waterDrag: 6 },
      radius: 4,
      lifetime: 3600,
      pierce: 255,
      floats: true,
      item: 'bobber',
    },
    grenade: {
      meta: { shape: 'shell', colour: 0x9be84f, trail: true },
      path: { type: 'ballistic', speed: 560, gravity: GRAVITY, drag: 0.1, waterDrag: 4 },
      radius: 5,
      lifetime: 3,
      bounce: { elasticity: 0.55, count: 20 },
      onDespawn: [{ skill: 'grenade_blast' }],
    },
    pearl: {
      meta: { shape: 'orb', colour: 0xc08bff, trail: true },
      path: { type: 'ballistic', speed: 700, gravity: GRAVITY, drag: 0.1, waterDrag: 3 },
      radius: 5,
      onHit: [{ type: 'teleport' }],
    },
  },
  skills: {
    arrow: { ...throws('arrow', 0.2), ammo: { capacity: QUIVER } },
    bobber: throws('bobber', 0.6),
    grenade: throws('grenade', 0.6),
    pearl: throws('pearl', 1),
    grenade_blast: {
      meta: { colour: 0x9be84f },
      effects: [
        {
          type: 'aoe_finish',
          radius: 85,
          edgeScale: 0.4,
          airburst: true,
          effects: [{ type: 'damage', amount: 60 }],
        },
      ],
    },
  },
};
