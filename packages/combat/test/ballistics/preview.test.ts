import { expect, test } from 'vitest';
import { arena, RATES } from '../arena.ts';
import { ballistic, dice, near, seeds } from './tools.ts';

const PATHS = [
  { type: 'direction', speed: 90, acceleration: -20 },
  { type: 'sine', speed: 60, amplitude: 4, frequency: 2 },
  { type: 'circle', orbitRadius: 5, degreesPerSecond: 200, expansion: 15 },
  { type: 'homing', speed: 60, turnDegreesPerSecond: 120 },
  { type: 'boomerang', speed: 80, range: 30 },
  { type: 'arc_mortar' },
  ballistic({ speed: 60, gravity: 50, drag: 0.2, waterDrag: 3 }),
];

function scene(path, seed) {
  const { between, pick } = dice(seed);
  const thing = {
    path,
    radius: pick(0, 1),
    lifetime: 2.5,
    pierce: pick(1, 3),
    chains: pick(0, 2),
    sticks: pick(false, true),
    floats: path.type === 'ballistic' && pick(false, true),
    bounce: { count: pick(0, 3) },
    onHit: [{ type: 'damage', amount: 1 }],
  };
  const pattern = pick({ type: 'fan' }, { type: 'spread', degrees: 40 }, { type: 'scatter', radius: 9 });
  const fire = { type: 'fire', projectile: 'thing', count: 3, pattern, arcing: path.type === 'ballistic' };
  const fight = arena(
    { projectiles: { thing }, skills: { fling: { cooldown: 1, effects: [fire] } } },
    { tickRate: pick(...RATES) },
  );
  const { combat } = fight;
  combat.setTerrain({
    heights: Array.from({ length: 81 }, () => between(-3, 2.2)),
    width: 9,
    spacing: 12,
    x: -48,
    y: -48,
  });
  combat.setTiles({ data: [[1, 0, 1, 1, 0, 1]], tileSize: 10, x: -30, y: 22 });
  combat.addWall({ x1: 35, y1: -50, x2: 28, y2: 50 });
  combat.addLiquid({ x: -20, y: 0, width: 30, depth: 60, surface: 1.5 });
  for (let i = 0; i < 8; i++)
    fight.enemy(between(-40, 40), between(-40, 40), { radius: 3, invulnerable: i === 0 });
  const caster = fight.hero({ radius: 1, z: 3 });
  fight.run(between(0, 0.2));
  return { ...fight, caster, at: { x: between(-30, 30), y: between(-30, 30) } };
}

/** How each shot so far first stopped, in the terms of a preview. */
function outcomes({ combat, seen }) {
  return seen('spawn').map(({ projectile }) => {
    const own = (event) => seen(event).filter((payload) => payload.projectile === projectile);
    const { x, y, z, reason, state } = own('despawn')[0] ?? combat.getProjectile(projectile);
    return { x, y, z, reason: reason ?? state, hits: own('hit').map(({ target }) => target) };
  });
}
const foretold = ({ end: { x, y, z }, reason, hits }) => ({ x, y, z, reason, hits });

test.each(PATHS)(
  'a preview of a $type path ends exactly where the shot does, and changes nothing',
  (path) => {
    for (const seed of seeds(10)) {
      const [watched, unwatched] = [scene(path, seed), scene(path, seed)];
      const { combat, caster, at } = watched;
      const options = { x: 0, y: 0, z: 3, owner: caster, at };
      const previews = [
        ...combat.previewCast(caster, 'fling', { at }),
        combat.previewSpawn('thing', options),
      ];
      for (const fight of [watched, unwatched]) {
        fight.combat.cast(caster, 'fling', { at });
        fight.combat.spawn('thing', options);
      }
      for (let i = 0; i < 6; i++) {
        combat.previewCast(caster, 'fling', { at });
        watched.run(0.5);
        unwatched.run(0.5);
      }
      // A float rests until its lifetime is over.
      const expected = previews
        .map(foretold)
        .map((end) => (end.reason === 'floating' ? { ...end, reason: 'expired' } : end));
      expect(outcomes(watched), `seed ${seed}`).toEqual(expected);
      expect(watched.order()).toEqual(unwatched.order());
      for (const event of ['despawn', 'damage', 'bounce'])
        expect(watched.seen(event)).toEqual(unwatched.seen(event));
    }
  },
);

test('a preview has a point a tick, stops when its time is up, and is empty out of reach', () => {
  const { combat, hero } = arena({
    projectiles: { rock: { path: ballistic() } },
    skills: { hurl: { effects: [{ type: 'fire', projectile: 'rock', arcing: true }] } },
  });
  const { points, reason } = combat.previewSpawn('rock', {
    x: 0,
    y: 0,
    z: 9,
    team: 'player',
    direction: { x: 1, y: 0 },
    seconds: 1,
  });
  expect(reason).toBe('flying');
  expect(points).toEqual(
    Array.from({ length: 61 }, (_, i) => near({ time: i / 60, x: i / 3, z: 9 - 5 * (i / 60) ** 2 })),
  );
  expect(combat.previewCast(hero(), 'hurl', { at: { x: 41, y: 0 } })).toEqual([]);
  expect([combat.tick, combat.projectileCount]).toEqual([0, 0]);
});

test.each(PATHS)('a preview of a $type path foresees a volley that shares its victims', (path) => {
  const { combat, hero, enemy, run, seen } = arena({
    projectiles: { thing: { path, radius: 1, lifetime: 2 } },
    skills: { fling: { effects: [{ type: 'fire', projectile: 'thing', count: 3, shareVictims: true }] } },
  });
  const caster = hero({ z: 3 });
  enemy(12, 0, { radius: 6 });
  const previews = combat.previewCast(caster, 'fling');
  combat.cast(caster, 'fling');
  run(3);
  expect(outcomes({ combat, seen })).toEqual(previews.map(foretold));
});
