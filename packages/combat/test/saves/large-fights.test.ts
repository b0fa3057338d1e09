import { arsenal } from 'fusillade/arsenal';
import { expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { dice, seeds } from '../ballistics/tools.ts';

// Maps, shortlists and shorter sums switch on only in a crowd, and each is built afresh after a restore.
const TICKS = 48;
const straight = (speed, more) => ({ path: { type: 'direction', speed }, radius: 2, damage: 1, ...more });
const SHOTS = {
  plain: straight(200),
  fast: straight(3000, { bounce: { count: 2 } }),
  chaining: straight(300, { chains: 1, forks: 1, lifetime: 0.4 }),
  dart: straight(250, { sticks: true, stuckSeconds: 0.2 }),
};
const CONTENT = {
  ...arsenal,
  projectiles: { ...arsenal.projectiles, ...SHOTS },
  modifiers: {
    ...arsenal.modifiers,
    huge: {
      duration: 0.2,
      stats: ['projectileSize', 'projectileSpeed'].map((stat) => ({ stat, multiply: 3 })),
    },
  },
};

/** One tick's commands and its step, which depend on nothing but the seed and the state. */
function playTick(combat, seed) {
  const { between, pick } = dice(1000 * seed + combat.tick);
  const place = () => ({ x: between(0, 400), y: between(0, 400) });
  const anyone = () => pick(...combat.actors()).actor;
  const isFirst = combat.tick === 0;
  if (isFirst) combat.setTiles({ data: new Uint8Array(400), width: 20, tileSize: 20 });
  if (combat.tick === 24 && seed % 2 === 0) {
    const heights = Array.from({ length: 121 }, () => between(-6, 2));
    combat.setTerrain({ heights, width: 11, spacing: 30 });
  }
  for (let i = isFirst ? 12 : 1; i > 0; i--) {
    const { x, y } = place();
    const body = { ...place(), radius: between(2, 15), vx: between(-50, 50) };
    const actor = combat.addActor({ ...body, team: pick('red', 'blue'), health: 60 });
    combat.equip(actor, pick(...Object.keys(arsenal.skills)));
    combat.addWall({ x1: x, y1: y, x2: x + between(-60, 60), y2: y + between(-60, 60) });
    combat.setTile(Math.floor(between(0, 20)), Math.floor(between(0, 20)), true);
  }
  combat.removeWall(pick(...combat.walls()).wall);
  pick(
    () => combat.removeActor(anyone()),
    () => combat.updateActor(anyone(), { ...place(), radius: between(2, 40) }),
    () => combat.addModifier(anyone(), 'huge'),
  )();
  const owner = anyone();
  for (let i = isFirst ? 900 : 50; i > 0; i--) {
    const name = pick('plain', 'plain', ...Object.keys(SHOTS));
    const velocity = { x: between(-200, 200), y: between(-200, 200), z: -20 };
    const aim = name === 'chaining' && i % 40 === 0 ? { z: 3, velocity } : { at: place() };
    combat.spawn(name, { ...place(), ...aim, ...(isFirst ? { team: 'red' } : { owner }) });
  }
  combat.step();
}

test.each(seeds(4))(
  'large fight %i goes on the same from a restore, in its own combat or a new one',
  (seed) => {
    const { between, pick } = dice(seed);
    const options = { seed, tickRate: RATES[seed % RATES.length] };
    const { combat } = arena(CONTENT, options);
    const saves = [];
    const hashes = [];
    while (combat.tick < TICKS) {
      playTick(combat, seed);
      expect(combat.projectileCount).toBeGreaterThan(256);
      saves[combat.tick] = combat.snapshot();
      hashes[combat.tick] = combat.hash();
    }
    for (let round = 0; round < 4; round++) {
      const restored = round % 2 === 0 ? combat : arena(CONTENT, options).combat;
      restored.restore(saves[Math.floor(between(1, pick(10, TICKS)))]);
      while (restored.tick < TICKS) {
        playTick(restored, seed);
        expect(restored.hash(), `tick ${restored.tick}`).toBe(hashes[restored.tick]);
      }
    }
  },
);
