// One fight with every built-in path, pattern and effect, on a level with every kind of obstacle.
// It imports nothing, so that it serves both the source's tests and scripts that use the built package.

const hurt = (amount, more) => ({ type: 'damage', amount, ...more });
const fire = (projectile, more) => ({ type: 'fire', projectile, muzzle: { up: 20 }, ...more });
const weapon = (cooldown, ...effects) => ({ cooldown, target: { range: 600 }, effects });

export const BUSY_CONTENT = {
  damageTypes: ['fire'],
  projectiles: {
    bullet: {
      path: { type: 'direction', speed: 420, acceleration: 60 },
      radius: 3,
      lifetime: 1.5,
      pierce: 2,
      chains: 1,
      bounce: { count: 2 },
      onHit: [hurt(4, { critChance: 0.3 }), { type: 'apply', modifier: 'burning', chance: 0.5 }],
    },
    wave: {
      path: { type: 'sine', speed: 160, amplitude: 18, frequency: 1.7 },
      size: 8,
      lifetime: 2,
      forks: 1,
      onHit: [hurt(3), { type: 'cast', skill: 'zap' }],
    },
    orb: {
      path: { type: 'circle', orbitRadius: 60, degreesPerSecond: 190, followOwner: true },
      radius: 8,
      lifetime: 3,
      pierce: 255,
      rehitInterval: 0.4,
      onHit: [hurt(2)],
    },
    shell: {
      path: { type: 'arc_mortar', arcTime: 0.9 },
      onDespawn: [{ skill: 'blast' }, { skill: 'embers' }],
    },
    missile: {
      path: { type: 'homing', speed: 170, turnDegreesPerSecond: 140 },
      radius: 4,
      lifetime: 2.5,
      onHit: [hurt(6), { type: 'knockback', distance: 25 }],
      onTimer: [{ skill: 'jam', interval: 0.45 }],
    },
    axe: { path: { type: 'boomerang', speed: 300, range: 170 }, radius: 7, pierce: 255, onHit: [hurt(5)] },
    arrow: {
      path: { type: 'ballistic', speed: 330, gravity: 400, drag: 0.2, waterDrag: 4 },
      sticks: true,
      stuckSeconds: 5,
      item: 'arrow',
      damage: 1,
    },
    flask: {
      path: { type: 'ballistic', gravity: 900 },
      onHit: [{ type: 'splash', radius: 45, effects: [hurt(7)] }],
    },
    hatchet: {
      path: { type: 'parabola', speed: 300, gravity: { y: 200 }, drag: 0.2 },
      radius: 5,
      lifetime: 2,
      bounce: { count: 2 },
      damage: 3,
    },
    pearl: { path: { type: 'ballistic', speed: 120, gravity: 400 }, onHit: [{ type: 'teleport' }] },
    bobber: { path: { type: 'ballistic', speed: 40, gravity: 400, waterDrag: 6 }, floats: true, lifetime: 8 },
  },
  skills: {
    rifle: {
      ...weapon(0.5, fire('bullet', { count: 4, lead: true, pattern: { type: 'burst', interval: 0.11 } })),
      ammo: { capacity: 3, reload: 0.8 },
    },
    shotgun: weapon(0.9, fire('bullet', { count: 5, pattern: { type: 'spread', degrees: 40 } })),
    waves: weapon(0.8, fire('wave', { count: 3, shareVictims: true, pattern: { type: 'fan' } })),
    orbs: { cooldown: 3, effects: [fire('orb', { count: 3, pattern: { type: 'ring' } })] },
    mortar: weapon(1.1, fire('shell', { count: 2, pattern: { type: 'scatter', radius: 40 } })),
    missiles: weapon(1.3, fire('missile', { count: 2, pattern: { type: 'perpendicular' } })),
    axes: weapon(1, fire('axe', { count: 2, pattern: { type: 'spiral', stepDegrees: 37, interval: 0.1 } })),
    volley: weapon(1.2, fire('arrow', { count: 5, pattern: { type: 'rain', radius: 70, duration: 0.9 } })),
    flask: weapon(1.4, fire('flask', { arcing: true })),
    hatchets: weapon(0.8, fire('hatchet', { arcing: true })),
    mines: {
      ...weapon(
        0.6,
        fire('hatchet', {
          maxLive: 6,
          pattern: [
            { type: 'ring', count: 2 },
            { type: 'fan', count: 2 },
          ],
        }),
      ),
      target: { count: 2 },
    },
    parry: {
      cooldown: 0.7,
      effects: [
        { type: 'reflect_shots', radius: 90 },
        { type: 'refund', skill: 'mines', seconds: 0.1 },
        { type: 'knockback', distance: -4, duration: 0.5, to: 'self' },
        { type: 'aura', radius: 120, interval: 0.6, onEntry: true, falloff: [1, 0.2], effects: [hurt(1)] },
      ],
    },
    longbow: {
      ...weapon(0.2, fire('bullet', { count: { base: 1, per: { charge: 2 } } })),
      charge: { seconds: 0.9 },
      ignoreStats: ['damage'],
    },
    blink: { effects: [fire('pearl')] },
    blast: {
      effects: [
        { type: 'aoe_finish', radius: 55, effects: [hurt(8), { type: 'pull', distance: 12 }] },
        { type: 'crater', radius: 45, depth: 2 },
        { type: 'break_tiles', radius: 10 },
      ],
    },
    embers: {
      effects: [
        { type: 'ground_zone', radius: 40, duration: 1.5, interval: 0.3, stacks: false, effects: [hurt(1)] },
      ],
    },
    halo: {
      cooldown: 2,
      effects: [
        { type: 'aura', radius: 90, interval: 0.5, hits: 'allies', effects: [{ type: 'heal', amount: 3 }] },
      ],
    },
    laser: weapon(1.5, {
      type: 'beam',
      length: 300,
      width: 6,
      duration: 1.4,
      interval: 0.2,
      effects: [hurt(1)],
    }),
    zap: { effects: [{ type: 'chain_lightning', range: 120, jumps: 2, falloff: 0.3, effects: [hurt(3)] }] },
    jam: { effects: [{ type: 'clear_shots', radius: 25 }] },
    cleave: { ...weapon(0.7, { type: 'melee_arc', radius: 70, effects: [hurt(5)] }), windup: 0.6 },
    loot: { effects: [{ type: 'request_spawn', kind: 'coin' }] },
  },
  modifiers: {
    burning: {
      duration: 2,
      maxStacks: 3,
      periodic: { interval: 0.4, effects: [hurt(1, { damageType: 'fire' })] },
    },
    might: { stats: [{ stat: 'damage', increase: 0.25 }], shots: { bounce: { count: 1 } } },
    greed: { triggers: [{ on: 'hit', skill: 'loot', chance: 0.2, cooldown: 0.5 }] },
    cruelty: {
      stats: [
        {
          stat: 'damage',
          increase: { per: { flown: 0.002, 'self.missingHealth': 0.001 } },
          if: [{ behind: true }, { 'target.tag.brute': true }],
        },
        { stat: 'castRate', increase: 0.1, if: { 'self.speed': false } },
        { stat: 'rerolls', add: 1 },
      ],
      triggers: [
        {
          on: 'hit',
          every: 9,
          effects: [
            hurt({ per: { triggerDamage: 0.5 } }),
            { type: 'apply', modifier: 'bleeding', stacks: 2 },
          ],
        },
        { on: 'hurt', everyDamage: 30, skill: 'axes', retarget: true },
      ],
    },
    bleeding: {
      stacking: 'independent',
      duration: 1,
      periodic: { interval: 0.3, effects: [hurt(0.5)] },
      triggers: [
        { on: 'gained', if: { stacks: { atLeast: 2 } }, effects: [{ type: 'remove', modifier: 'burning' }] },
        { on: 'expired', effects: [hurt({ per: { stacks: 1 } })] },
      ],
    },
    hide: {
      absorb: { amount: 15, rechargeAfter: 0.5, rechargePerSecond: 10 },
      stats: [
        { stat: 'armor', add: 0.5 },
        { stat: 'blockChance', add: 0.1 },
        { stat: 'maxHealth', add: { per: { 'self.stat.armor': -60 } } },
      ],
      triggers: [{ on: 'lethal', consume: true, effects: [{ type: 'heal', to: 'self', amount: 10 }] }],
    },
  },
};

/** The budget is small enough that procs have to wait. */
export const BUSY_OPTIONS = { seed: 'busy', procBudget: 3, allies: [['heroes', 'pets']] };

const grid = (columns, rows, cell) =>
  Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => cell(column, row)));

function buildLevel(combat) {
  const corner = { x: -300, y: -300 };
  combat.setTerrain({ ...corner, spacing: 50, heights: grid(13, 13, (x, y) => (x * 7 + y * 3) % 5) });
  combat.setTiles({ ...corner, tileSize: 50, data: grid(12, 12, (x, y) => +(x % 11 === 0 || y % 11 === 0)) });
  combat.addLiquid({ x: -200, y: 120, width: 120, depth: 100, surface: 15 });
  combat.addWall({ x1: 40, y1: -160, x2: 90, y2: -90 });
  combat.addWall({ x1: -20, y1: 110, x2: 120, y2: 110, oneWay: { x: 0, y: -1 } });
  combat.addBox({ x: 150, y: 150, width: 40, depth: 30 });
}

function addHeroes(combat) {
  const loadouts = [
    ['heroes', 'rifle', 'waves', 'orbs', 'mortar', 'halo'],
    ['heroes', 'shotgun', 'missiles', 'volley', 'laser', 'mines', 'parry'],
    ['pets', 'axes', 'flask', 'hatchets', 'cleave'],
  ];
  return loadouts.map(([team, ...skills], i) => {
    const body = { x: -60, y: 60 * (i - 1), radius: 12, height: 40, pickupRadius: 20 };
    // A beam runs at its caster's feet, so this one hovers above the bumps.
    if (skills.includes('laser')) body.z = 5;
    const hero = combat.addActor({ ...body, team, health: 900, maxHealth: 1000, kind: 'hero' });
    for (const skill of skills) combat.equip(hero, skill);
    combat.addModifier(hero, 'might');
    combat.addModifier(hero, 'greed');
    combat.addModifier(hero, 'cruelty');
    return hero;
  });
}

function addMonster(combat, n) {
  const place = { x: 60 + ((n * 53) % 150), y: ((n * 97) % 300) - 150, vx: -14, vy: (n % 5) - 2 };
  const monster = combat.addActor({ ...place, radius: 14, height: 40, team: 'monsters', health: 150 });
  if (n % 3 === 0) {
    combat.updateActor(monster, { tags: ['brute'] });
    combat.addModifier(monster, 'hide');
  }
  combat.equip(monster, n % 2 ? 'cleave' : 'waves');
}

/** Sets the fight up, and returns a function that gives one tick's commands and steps. */
export function startBusyFight(combat) {
  buildLevel(combat);
  const heroes = addHeroes(combat);
  for (const slot of ['left', 'right']) combat.equip(heroes[1], 'longbow', { slot });
  combat.addModifier(heroes[1], 'greed', { slot: 'left' });
  for (let n = 0; n < 6; n++) addMonster(combat, n);

  return () => {
    const { tick } = combat;
    if (tick % 30 === 0) {
      for (const { actor, alive } of combat.actors()) if (!alive) combat.removeActor(actor);
      addMonster(combat, 6 + tick / 30);
    }
    if (tick % 120 === 0) {
      const side = tick % 240 === 0 ? 1 : -1;
      combat.cast(heroes[2], 'blink', { direction: { x: side, y: 0 } });
      combat.updateActor(heroes[0], { vy: 20 * side });
      combat.setTile(6, 3, side > 0);
      combat.spawn('bobber', { x: -160, y: 170, z: 25, owner: heroes[1], direction: { x: 1, y: 0 } });
    }
    combat.step();
  };
}
