import { type Combat, createCombat, defineContent } from 'fusillade';
import { expect, test } from 'vitest';
import { listed } from '../src/game/meta.ts';
import { refit } from '../src/scenes/armoury/hero.ts';
import { Mirror } from '../src/tools/colliders/mirror.ts';
import { Referee } from '../src/tools/colliders/referee.ts';
import { games } from './games.ts';

const content = defineContent({
  projectiles: { bolt: { path: { type: 'direction', speed: 60 }, radius: 5, pierce: 255 } },
});

/** With `hearsHits` false, the engine seems to the referee to miss everything. */
function watch(combat: Combat, hearsHits = true) {
  const mirror = new Mirror(combat);
  const referee = new Referee(combat, mirror);
  if (hearsHits) combat.events.on('hit', (hit) => referee.noteHit(hit));
  function afterTick(): void {
    mirror.update();
    referee.judge();
  }
  return { mirror, referee, afterTick };
}

/** A bolt of radius 5 flies along x, past an actor of radius 20 and height 40. */
function missesOfBolt({ y = 0, z = 0, team = 'enemy', hearsHits = false }): number {
  const combat = createCombat({ content });
  combat.addActor({ x: 50, y: 0, radius: 20, team });
  combat.spawn('bolt', { x: 0, y, z, team: 'player', direction: { x: 1, y: 0 } });
  const { referee, afterTick } = watch(combat, hearsHits);
  for (let tick = 0; tick < 100; tick++) {
    combat.step();
    afterTick();
  }
  return referee.misses.length;
}

test('an overlap with no hit is flagged, once', () => {
  expect(missesOfBolt({})).toBe(1);
  expect(missesOfBolt({ y: 24 })).toBe(1);
});

test('a hit, a graze, a shot overhead and an ally are not flagged', () => {
  expect(missesOfBolt({ hearsHits: true })).toBe(0);
  expect(missesOfBolt({ y: 24.9 })).toBe(0);
  expect(missesOfBolt({ z: 46 })).toBe(0);
  expect(missesOfBolt({ team: 'player' })).toBe(0);
});

test('circles have 64 sides', () => {
  const combat = createCombat({ content });
  combat.addActor({ x: 0, y: 0, radius: 0.3, team: 'enemy' });
  expect(watch(combat).mirror.actors[0].body.vertices).toHaveLength(64);
});

test.each([[[]], [['prism', 'conductor', 'homing_shots', 'rubber_shots', 'shatter_point']]])(
  'Matter sees no overlap that the engine missed, with any weapon and the items %j',
  (items) => {
    const { match, run } = games.armoury();
    const { referee, afterTick } = watch(match.combat);
    match.afterTick.add(afterTick);
    for (const weapon of listed(match.combat.content.skills, 'weapon').keys()) {
      refit(match, { weapons: [weapon], items });
      run(120);
    }
    expect(referee.misses).toEqual([]);
  },
);

test('a mortar shell’s collider is where the shell is drawn', () => {
  const path = { type: 'arc_mortar', arcTime: 1, minHeight: 100, heightMult: 0 } as const;
  const combat: Combat = createCombat({ content: defineContent({ projectiles: { shell: { path } } }) });
  combat.spawn('shell', { x: 0, y: 0, team: 'player', at: { x: 60, y: 0 } });
  for (let tick = 0; tick < 30; tick++) combat.step();
  const [{ from, to }] = new Mirror(combat).shots;
  expect([to.x, to.z, from.z]).toEqual([expect.closeTo(30), expect.closeTo(100), expect.closeTo(100, 0)]);
});

test('tiles are mirrored as walls, for as long as they stand', () => {
  const combat = createCombat({ content });
  const data = [
    [0, 1, 1],
    [1, 0, 1],
  ];
  combat.setTiles({ data, x: 100, y: 200, tileWidth: 10, tileHeight: 20, wallHeight: 7 });
  const mirror = new Mirror(combat);
  const boxes = () =>
    mirror.walls.map(({ body, top }) => {
      const [near, , far] = body.vertices;
      return [near.x, near.y, far.x, far.y, top];
    });
  expect(boxes()).toEqual([
    [110, 200, 130, 220, 7],
    [100, 220, 110, 240, 7],
    [120, 220, 130, 240, 7],
  ]);
  combat.setTile(1, 0, false);
  mirror.update();
  expect(boxes()[0]).toEqual([120, 200, 130, 220, 7]);
});
