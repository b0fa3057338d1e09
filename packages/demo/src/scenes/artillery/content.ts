import type { ContentData, SkillData } from 'fusillade';

/** `speed` is the launch speed at full power. */
const path = { type: 'ballistic', speed: 640, gravity: 300 } as const;

const blast = (
  colour: number,
  radius: number,
  amount: number,
  crater: { radius: number; depth: number },
): SkillData => ({
  meta: { colour },
  effects: [
    { type: 'aoe_finish', radius, edgeScale: 0.3, hits: 'all', effects: [{ type: 'damage', amount }] },
    { type: 'crater', ...crater },
  ],
});

export const content: ContentData = {
  projectiles: {
    shell: {
      meta: { role: 'ammunition', title: 'Shell', shape: 'shell', colour: 0xffc94d, trail: true },
      path,
      radius: 4,
      onDespawn: [{ skill: 'shell_blast' }],
    },
    bomber: {
      meta: { role: 'ammunition', title: 'Bomber', shape: 'shell', colour: 0xff5470, trail: true },
      path,
      radius: 5,
      onTimer: [{ skill: 'drop_bomblet', interval: 0.3 }],
      onDespawn: [{ skill: 'bomblet_blast' }],
    },
    digger: {
      meta: { role: 'ammunition', title: 'Digger', shape: 'shell', colour: 0x4dffd2, trail: true },
      path,
      radius: 6,
      onDespawn: [{ skill: 'digger_blast' }],
    },
    bomblet: {
      meta: { shape: 'orb', colour: 0xff7a33, trail: true },
      path: { ...path, speed: 120 },
      radius: 3,
      onDespawn: [{ skill: 'bomblet_blast' }],
    },
  },
  skills: {
    shell_blast: blast(0xffa23d, 62, 60, { radius: 44, depth: 30 }),
    digger_blast: blast(0x4dffd2, 80, 25, { radius: 78, depth: 70 }),
    bomblet_blast: blast(0xff7a33, 40, 22, { radius: 24, depth: 14 }),
    drop_bomblet: { effects: [{ type: 'fire', projectile: 'bomblet' }] },
  },
};
