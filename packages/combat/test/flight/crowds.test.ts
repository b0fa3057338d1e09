import { expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { ballistic, dice, seeds } from '../ballistics/tools.ts';

// A crowd of shots is sifted through maps and indexes. A preview flies one shot alone, with none of them.
const PATHS = [
  { type: 'direction', speed: 300 },
  { type: 'direction', speed: 300, acceleration: -100 },
  { type: 'sine', speed: 200, amplitude: 9, frequency: 3 },
  ballistic({ speed: 300, gravity: 60, drag: 0.3 }),
];
const SHOTS = 400;
const LIFETIME = 0.6;

function crowdedLevel(path, seed) {
  const { between, pick } = dice(seed);
  const shot = { path, radius: pick(0, 3), lifetime: LIFETIME, bounce: { count: pick(0, 1) } };
  const fight = arena({ projectiles: { shot } }, { tickRate: pick(...RATES) });
  const { combat } = fight;
  const [left, top] = [pick(-200, 0, -1e7), pick(-200, 1e6)];
  const place = () => ({ x: left + between(0, 400), y: top + between(0, 400) });
  const walls = [];
  function build() {
    const { x, y } = place();
    walls.push(combat.addWall({ x1: x, y1: y, x2: x + between(-90, 90), y2: y + between(-90, 90) }));
    if (hasTiles) combat.setTile(Math.floor(between(0, 20)), Math.floor(between(0, 20)), true);
    fight.enemy(x + 20, y, pick({ radius: between(0, 12) }, { box: { width: 4, depth: 30 } }));
  }

  const hasTiles = pick(true, false);
  if (hasTiles) {
    const data = Array.from({ length: 400 }, () => Number(between(0, 1) < 0.04));
    combat.setTiles({ data, width: 20, tileSize: 20, x: left, y: top });
  }
  if (pick(true, false, false)) {
    const heights = Array.from({ length: 441 }, () => between(-4, 2.5));
    combat.setTerrain({ heights, width: 21, spacing: 20, x: left, y: top });
  }
  if (pick(true, false, false)) fight.enemy(left - 49_960, top + 200, { radius: 50_000 });
  for (let i = 0; i < 8; i++) build();

  const aim = () => ({
    x: between(-300, 300),
    y: between(-300, 300),
    z: path.type === 'ballistic' ? between(0, 20) : 0,
  });
  return {
    ...fight,
    rebuild() {
      combat.removeWall(walls.shift());
      build();
    },
    deal: () => ({ ...place(), z: 2, velocity: aim(), team: 'player' }),
  };
}

test.each(PATHS)('each $type shot of a crowd ends where it would alone, as the level changes', (path) => {
  const reasons = new Set();
  for (const seed of seeds(6)) {
    const { combat, deal, rebuild, run, seen } = crowdedLevel(path, seed);
    const alone = new Map();
    for (let volley = 0; volley < 2; volley++, rebuild()) {
      for (const options of Array.from({ length: SHOTS }, deal)) {
        const { end, reason } = combat.previewSpawn('shot', options);
        alone.set(combat.spawn('shot', options), [reason, end.x, end.y, end.z]);
      }
      run(LIFETIME + 0.05);
    }
    const together = new Map(
      seen('despawn').map(({ projectile, reason, x, y, z }) => [projectile, [reason, x, y, z]]),
    );
    expect(together).toEqual(alone);
    for (const [reason] of together.values()) reasons.add(reason);
  }
  expect([...reasons]).toEqual(expect.arrayContaining(['spent', 'wall', 'expired']));
});

test('a fast shot among many slow ones still meets a wall, after the last actor has left', () => {
  const { combat, enemy, shoot, run, seen } = arena({
    projectiles: {
      fast: { path: { type: 'direction', speed: 12_000 }, radius: 1, lifetime: 0.5 },
      slow: { path: { type: 'direction', speed: 1 }, radius: 1, lifetime: 9 },
    },
  });
  combat.addWall({ x1: 30, y1: -10, x2: 30, y2: 10 });
  combat.addWall({ x1: -900, y1: -900, x2: -900, y2: -890 });
  const actor = enemy(0, 500);
  for (let i = 0; i < SHOTS; i++) shoot('fast', { y: 100 });
  run(0.6);
  combat.removeActor(actor);
  for (let i = 0; i < SHOTS; i++) shoot('slow', { y: 100 });
  run(1);
  shoot('fast');
  run(0.1);
  expect(seen('despawn').at(-1)).toMatchObject({ name: 'fast', reason: 'wall', x: expect.closeTo(29, 6) });
});
