// One fight with every built-in move, summons, loot and game data, among tiles and a slanting wall.
// It imports nothing, so that it serves both the source's tests and scripts that use the built package.

const hurt = (amount) => ({ type: 'damage', amount });
const walker = (move, more) => ({ radius: 9, health: 30, speed: 80, move, modifiers: ['rich'], ...more });
const call = (actor, more) => ({ type: 'summon', actor, to: 'self', ...more });

export const CROWD_CONTENT = {
  skills: {
    nova: {
      cooldown: 0.7,
      effects: [
        {
          type: 'aoe_finish',
          radius: 90,
          effects: [
            hurt(11),
            { type: 'knockback', distance: 40 },
            { type: 'apply', modifier: 'fear', chance: 0.3 },
          ],
        },
      ],
    },
    pets: {
      cooldown: 1.3,
      effects: [call('wisp', { max: 2, inherit: true }), call('hound', { duration: 2 })],
    },
    sting: { cooldown: 0.4, target: { range: 120 }, effects: [hurt(2)] },
    spill: { effects: [{ type: 'drop', pickup: 'gem', count: 2, to: 'self' }] },
  },
  modifiers: {
    fear: { duration: 0.8, move: { type: 'flee' }, skills: ['sting'] },
    rich: { triggers: [{ on: 'death', skill: 'spill' }] },
    magnet: {
      stats: [
        { stat: 'pickupRadius', add: 25 },
        { stat: 'damage', increase: 0.5 },
      ],
    },
  },
  actors: {
    bat: walker({ type: 'chase' }),
    crate: walker({ type: 'chase' }, { radius: undefined, box: { width: 26, depth: 14 }, mass: 3 }),
    archer: walker({ type: 'keep_distance', min: 60, max: 110 }, { skills: ['sting'] }),
    rat: walker({ type: 'wander' }),
    wisp: { radius: 4, speed: 150, move: { type: 'orbit', distance: 35 }, skills: ['sting'] },
    hound: { radius: 7, speed: 120, move: { type: 'follow', distance: 30 } },
  },
  pickups: { gem: { radius: 3, lifetime: 6, effects: [{ type: 'heal', amount: 1 }] } },
};

const ENEMIES = ['bat', 'bat', 'crate', 'archer', 'rat'];

/** Sets the fight up, and returns a function that gives one tick's commands and steps. */
export function startBusyCrowd(combat) {
  const isSolid = (column, row) => column % 13 === 0 || row % 13 === 0 || (column % 4 === 2 && row % 3 === 0);
  const data = Array.from({ length: 14 }, (_, row) =>
    Array.from({ length: 14 }, (_, column) => +isSolid(column, row)),
  );
  combat.setTiles({ tileSize: 32, data });
  combat.addWall({ x1: 110, y1: 130, x2: 290, y2: 170 });
  const body = { x: 230, y: 240, radius: 11, health: 500, maxHealth: 900, solid: true, pickupRadius: 15 };
  const hero = combat.addActor({ ...body, team: 'heroes', skills: ['nova', 'pets'], modifiers: ['magnet'] });
  const place = () => ({ x: 40 + 370 * combat.random(), y: 40 + 370 * combat.random() });
  const addEnemy = (n) =>
    combat.addActor({ type: ENEMIES[n % 5], team: 'monsters', ...place(), data: { n } });
  for (let n = 0; n < 20; n++) addEnemy(n);
  // Two on the very same point.
  for (let n = 0; n < 2; n++) combat.addActor({ type: 'bat', team: 'monsters', x: 50, y: 50 });

  return () => {
    const { tick } = combat;
    if (tick % 12 === 0) addEnemy(tick / 12);
    if (tick % 50 === 0) {
      combat.updateActor(hero, { vx: 160 * combat.random() - 80, vy: 160 * combat.random() - 80 });
      combat.setTile(7, 9, tick % 100 === 0);
      combat.setData('wave', { number: tick / 50 });
    }
    combat.step();
  };
}

/** The same with 600 more, who are enough for the SIMD kernels: a pile on one point, giants, flyers and fixed ones among them. */
export function startPackedCrowd(combat) {
  const step = startBusyCrowd(combat);
  const oddities = [{ radius: 45 }, { z: 10 }, { z: 40 }, { mass: 'fixed' }, { mass: 0 }];
  for (let n = 0; n < 600; n++) {
    const place =
      n < 80 ? { x: 370, y: 50 } : { x: 40 + 370 * combat.random(), y: 40 + 370 * combat.random() };
    combat.addActor({
      type: ENEMIES[n % 5],
      team: 'monsters',
      ...place,
      ...(n % 35 === 0 && oddities[(n / 35) % 5]),
    });
  }
  return step;
}
