import { createGunner, defineContent, launchVelocity, solveArc } from 'fusillade';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { ballistic, ORIGIN } from './tools.ts';

test.each([
  [{ path: ballistic({ drag: 51 }) }, 'path.drag'],
  [{ path: ballistic({ waterDrag: -1 }) }, 'path.waterDrag'],
  [{ path: ballistic({ gravity: -1 }) }, 'path.gravity'],
  [{ path: ballistic({ speed: 1_000_001 }) }, 'path.speed'],
  [{ lifetime: 3601 }, 'lifetime'],
  [{ stuckSeconds: 3601 }, 'stuckSeconds'],
  [{ bounce: { elasticity: 1.1 } }, 'bounce.elasticity'],
  [{ size: 1, radius: 1 }, 'size'],
  [{ breaks: true, sticks: true }, 'sticks'],
  [{ path: { type: 'direction', speed: 1 }, floats: true }, 'floats'],
])('content with %j is refused at %s', (fields, path) => {
  expect(() => defineContent({ projectiles: { rock: { path: ballistic(), ...fields } } })).toThrow(
    `projectiles.rock.${path}:`,
  );
});

const ARC = { from: ORIGIN, to: ORIGIN, speed: 1, gravity: 1 };
const SHOT = { x: 0, y: 0, team: 'player' };

test.each([
  [/speed.*1000001/, (combat) => combat.spawn('rock', { ...SHOT, velocity: { x: 1_000_001, y: 0 } })],
  [/seconds/, (combat) => combat.previewSpawn('rock', { ...SHOT, at: ORIGIN, seconds: -1 })],
  [/heights\[1\]/, (combat) => combat.setTerrain({ heights: [[1, 2], [3]], spacing: 1 })],
  [/heights\[2\]/, (combat) => combat.setTerrain({ heights: [1, 2, Number.NaN], spacing: 1 })],
  [/heights/, (combat) => combat.setTerrain({ heights: [], spacing: 1 })],
  [/spacing/, (combat) => combat.setTerrain({ heights: [1], spacing: 0 })],
  [/at most 4194304/, (combat) => combat.setTerrain({ heights: new Uint8Array(4_194_305), spacing: 1 })],
  [
    /at most 4194304/,
    (combat) => combat.setTiles({ data: Array(2049).fill(new Uint8Array(2048)), tileSize: 1 }),
  ],
  [/data\[1\]/, (combat) => combat.setTiles({ data: [[1], [1, 0]], tileSize: 1 })],
  [/multiple of the width/, (combat) => combat.setTiles({ data: [1, 0, 1], width: 2, tileSize: 1 })],
  [/tileSize/, (combat) => combat.setTiles({ data: [[1]] })],
  [/solid/, (combat) => combat.setTiles({ data: [[-1, 0]], tileSize: 1 })],
  [/column/, (combat) => combat.setTile(2, 0, true)],
  [/width/, (combat) => combat.addBox({ x: 0, y: 0, width: -1, depth: 1 })],
  [/bottom/, (combat) => combat.addLiquid({ x: 0, y: 0, width: 1, depth: 1, surface: 1, bottom: 2 })],
  [/drag/, () => solveArc({ ...ARC, drag: 51 })],
  [/gravity/, () => solveArc({ ...ARC, gravity: Number.NaN })],
  [/power/, () => launchVelocity({ angleDegrees: 45, power: 101, maxSpeed: 1 })],
  [/difficulty/, () => createGunner({ gravity: 1, maxSpeed: 1, difficulty: 2 })],
])('an error names %s, and nothing changes', (message, call) => {
  const { combat } = arena({ projectiles: { rock: { path: ballistic() } } });
  combat.setTerrain({ heights: [1, 2], spacing: 1 });
  combat.setTiles({ data: [[0, 1]], tileSize: 1 });
  const survey = () =>
    structuredClone([
      combat.getTerrain(),
      combat.getTiles(),
      combat.walls(),
      combat.liquids(),
      combat.projectileCount,
    ]);
  const before = survey();
  expect(() => call(combat)).toThrow(
    expect.objectContaining({ name: 'FusilladeError', message: expect.stringMatching(message) }),
  );
  expect(survey()).toEqual(before);
});

test('a cast that stats would take past the top speed is refused', () => {
  const { combat, hero } = arena({
    projectiles: { rock: { path: ballistic({ speed: 1e6 }) } },
    skills: { hurl: { effects: [{ type: 'fire', projectile: 'rock' }] } },
    modifiers: { haste: { stats: [{ stat: 'projectileSpeed', multiply: 2 }] } },
  });
  const gun = hero();
  expect(combat.cast(gun, 'hurl').ok).toBe(true);
  combat.addModifier(gun, 'haste');
  expect([combat.cast(gun, 'hurl').ok, combat.projectileCount]).toEqual([false, 1]);
});

test.each([
  ['zero gravity', { gravity: 0 }, { x: 9, y: 0, z: 3 }],
  ['zero distance', {}, ORIGIN],
  ['zero distance and no speed', { speed: undefined }, ORIGIN],
  ['a target overhead', { drag: 0.1 }, { x: 0, y: 0, z: 9 }],
  ['a just-reachable target', {}, { x: 40, y: 0, z: 0 }],
])('%s gives a finite flight', (_, path, at) => {
  for (const lobber of [false, true]) {
    const { shoot, run, seen } = arena({ projectiles: { rock: { path: ballistic(path), lifetime: 5 } } });
    shoot('rock', { at, arcing: true, lobber });
    run(5);
    expect(seen('despawn').map(({ x, y, z }) => Number.isFinite(x + y + z))).toEqual([true]);
  }
});
