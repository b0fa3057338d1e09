// The scene has content of its own, so that rebalancing the arsenal does not move the figures.
const damage = (amount, damageType) => ({ type: 'damage', amount, damageType });
const fire = (projectile, count, pattern) => ({ type: 'fire', projectile, count, pattern });
const blast = (radius, ...effects) => ({ type: 'aoe_finish', radius, effects });
const stat = (name, terms) => ({ stats: [{ stat: name, ...terms }] });

const projectiles = {
  knife: { path: { type: 'direction', speed: 420 }, radius: 3, lifetime: 2, pierce: 5, onHit: [damage(8)] },
  spore: {
    path: { type: 'sine', speed: 45, amplitude: 10, frequency: 1 },
    radius: 3,
    lifetime: 5,
    pierce: 30,
    onHit: [damage(3), { type: 'apply', modifier: 'poisoned', chance: 0.3 }],
  },
  missile: {
    path: { type: 'homing', speed: 260, turnDegreesPerSecond: 240, range: 300 },
    radius: 4,
    lifetime: 3,
    chains: 1,
    onHit: [damage(14)],
  },
  axe: {
    path: { type: 'boomerang', speed: 380, range: 320 },
    radius: 10,
    pierce: 255,
    onHit: [damage(12), { type: 'knockback', distance: 10 }],
  },
  blade: {
    path: { type: 'circle', orbitRadius: 150, degreesPerSecond: 160, followOwner: true },
    radius: 12,
    lifetime: 3,
    pierce: 255,
    rehitInterval: 0.5,
    onHit: [damage(10)],
  },
  flask: { path: { type: 'arc_mortar', arcTime: 1.2 }, onDespawn: [{ skill: 'splash' }] },
  shard: { path: { type: 'direction', speed: 300 }, radius: 2, lifetime: 0.6, onHit: [damage(5)] },
};

export const weapons = {
  knives: { cooldown: 0.1, target: { range: 500 }, tags: ['steel'], effects: [fire('knife', 8)] },
  spores: { cooldown: 0.1, effects: [fire('spore', 56, { type: 'spiral', arms: 8, stepDegrees: 7 })] },
  missiles: { cooldown: 0.25, effects: [fire('missile', 10, { type: 'ring' })] },
  axes: { cooldown: 1, tags: ['steel'], effects: [fire('axe', 4, { type: 'ring' })] },
  blades: { cooldown: 4.5, tags: ['steel'], effects: [fire('blade', 6, { type: 'ring' })] },
  flasks: {
    cooldown: 0.3,
    target: { mode: 'random', range: 600 },
    effects: [fire('flask', 4, { type: 'scatter', radius: 120 })],
  },
  storm: {
    cooldown: 0.4,
    target: { mode: 'strongest', range: 450 },
    effects: [{ type: 'chain_lightning', range: 90, jumps: 8, effects: [damage(20, 'shock')] }],
  },
  frost: {
    cooldown: 1,
    effects: [
      {
        type: 'aura',
        radius: 150,
        interval: 0.25,
        effects: [damage(2), { type: 'apply', modifier: 'chilled' }],
      },
    ],
  },
};

const followUps = {
  splash: {
    effects: [
      blast(40, damage(15, 'fire')),
      { type: 'ground_zone', radius: 36, duration: 3, interval: 0.5, effects: [damage(4, 'fire')] },
    ],
  },
  arc: { effects: [{ type: 'chain_lightning', range: 70, jumps: 2, effects: [damage(6, 'shock')] }] },
  ignite: { effects: [{ type: 'apply', modifier: 'burning' }] },
  shatter: { effects: [fire('shard', 2, { type: 'ring' })] },
  rupture: { effects: [blast(45, damage(20))] },
};

export const items = {
  whetstone: stat('damage', { add: 2, tags: ['steel'] }),
  gauntlet: stat('damage', { increase: 0.4 }),
  crown: stat('damage', { multiply: 1.2 }),
  quiver: stat('projectileCount', { add: 2 }),
  mirror: stat('doubleShotChance', { add: 0.1 }),
  feather: stat('projectileSpeed', { increase: 0.2 }),
  lens: stat('projectileSize', { increase: 0.2 }),
  needle: stat('pierce', { add: 1 }),
  prism: stat('forks', { add: 1, tags: ['steel'] }),
  candle: stat('area', { increase: 0.2 }),
  hourglass: stat('duration', { increase: 0.2 }),
  tome: stat('castRate', { increase: 0.25 }),
  clover: stat('critChance', { add: 0.1 }),
  skull: stat('critMultiplier', { add: 0.5 }),
  fang: stat('lifeSteal', { add: 0.01 }),
  magnet: { shots: { tags: ['steel'], onHit: [{ type: 'apply', modifier: 'chilled', chance: 0.2 }] } },
  coil: { triggers: [{ on: 'hit', skill: 'arc', chance: 0.02 }] },
  tinder: { triggers: [{ on: 'crit', skill: 'ignite', chance: 0.5 }] },
  geode: { triggers: [{ on: 'kill', skill: 'shatter', chance: 0.5, from: 'other' }] },
  powder: { triggers: [{ on: 'kill', skill: 'rupture', chance: 0.25 }] },
};

const ailments = {
  poisoned: { duration: 3, maxStacks: 5, periodic: { interval: 1, effects: [damage(2)] } },
  burning: { duration: 2, periodic: { interval: 0.5, effects: [damage(3, 'fire')] } },
  chilled: { duration: 1, ...stat('moveSpeed', { multiply: 0.6 }) },
};

export const data = {
  damageTypes: ['fire', 'shock'],
  projectiles,
  skills: { ...weapons, ...followUps },
  modifiers: { ...items, ...ailments },
};
