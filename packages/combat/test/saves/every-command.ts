export const SMALL_CONTENT = {
  projectiles: { bolt: { path: { type: 'direction', speed: 60 }, damage: 5 } },
  skills: {
    wand: { cooldown: 0.5, ammo: { capacity: 3 }, effects: [{ type: 'fire', projectile: 'bolt' }] },
    prayer: { charge: { seconds: 1 }, effects: [{ type: 'heal', amount: 1 }] },
  },
  pickups: { gem: { radius: 1 } },
  modifiers: { might: { stats: [{ stat: 'damage', add: 1 }] } },
};

const EAST = { x: 1, y: 0 };

/** Gives every call something to work on. */
export function setUp(combat) {
  const hero = combat.addActor({ x: 0, y: 0, radius: 5, team: 'a', health: 50, maxHealth: 100 });
  const foe = combat.addActor({ x: 90, y: 0, radius: 5, team: 'b', health: 50 });
  combat.addModifier(hero, 'might');
  combat.equip(hero, 'wand');
  combat.hold(hero, 'prayer', { slot: 'left' });
  combat.step();
  const [entity] = combat.liveProjectiles('bolt');
  const { volley } = combat.getProjectile(combat.components.Entity.handle[entity]);
  combat.setTiles({ data: [[0, 1]], tileSize: 10, y: 50 });
  return {
    hero,
    foe,
    volley,
    shot: combat.spawn('bolt', { x: 0, y: 20, team: 'a', direction: EAST }),
    wall: combat.addWall({ x1: 0, y1: 30, x2: 9, y2: 30 }),
    gem: combat.drop('gem', { x: 0, y: -90 }),
    pond: combat.addLiquid({ x: 0, y: 90, width: 5, depth: 5, surface: 1 }),
  };
}

/** A use of each call that changes a fight, in an order in which all can be given. */
export const EVERY_COMMAND = {
  addActor: (combat) => combat.addActor({ x: 5, y: 70, box: { width: 2, depth: 3 }, team: 'c' }),
  updateActor: (combat, { hero }) => combat.updateActor(hero, { aim: { at: { x: 3, y: 4 } }, vx: -0 }),
  damage: (combat, { hero, foe }) => combat.damage(foe, 1, { source: hero }),
  heal: (combat, { hero }) => combat.heal(hero, 1),
  removeActor: (combat, { foe }) => combat.removeActor(foe),
  spawn: (combat, { hero }) => combat.spawn('bolt', { x: 0, y: 0, owner: hero, direction: EAST }),
  spawnMany: (combat, { hero }) =>
    combat.spawnMany('bolt', {
      count: 2,
      x: Float32Array.of(0.1, 2),
      y: [0, 1],
      vx: [9, 8],
      vy: [0, -0],
      owner: hero,
    }),
  despawn: (combat, { shot }) => combat.despawn(shot),
  despawnVolley: (combat, { volley }) => combat.despawnVolley(volley),
  clear: (combat) => combat.clear(),
  cast: (combat, { hero }) => combat.cast(hero, 'prayer'),
  hold: (combat, { hero }) => combat.hold(hero, 'prayer', { slot: 'right' }),
  release: (combat, { hero }) => combat.release(hero, 'prayer', { slot: 'left' }),
  equip: (combat, { hero }) => combat.equip(hero, 'prayer', { level: 2 }),
  unequip: (combat, { hero }) => combat.unequip(hero, 'wand'),
  reload: (combat, { hero }) => combat.reload(hero, 'wand', undefined),
  addModifier: (combat, { hero }) => combat.addModifier(hero, 'might'),
  removeModifier: (combat, { hero }) => combat.removeModifier(hero, 'might'),
  addWall: (combat) => combat.addWall({ x1: 0, y1: 40, x2: 9, y2: 40, height: Infinity }),
  addBox: (combat) => combat.addBox({ x: 0, y: -40, width: 2, depth: 2 }),
  removeWall: (combat, { wall }) => combat.removeWall(wall),
  setTiles: (combat) => combat.setTiles({ data: Uint8Array.of(0, 1, 1, 0), width: 2, tileSize: 8, y: 50 }),
  setTile: (combat) => combat.setTile(0, 0, true),
  setTerrain: (combat) => combat.setTerrain({ heights: [Float64Array.of(-1, -2), [-3, -4]], spacing: 50 }),
  addLiquid: (combat) => combat.addLiquid({ x: 20, y: 90, width: 5, depth: 5, surface: 1 }),
  removeLiquid: (combat, { pond }) => combat.removeLiquid(pond),
  drop: (combat) => combat.drop('gem', { x: 9, y: -90 }),
  removePickup: (combat, { gem }) => combat.removePickup(gem),
  random: (combat) => combat.random(),
  setData: (combat) => combat.setData('wave', [1]),
};
