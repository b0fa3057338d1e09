import fc from 'fast-check';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';

const path = { type: 'direction', speed: 60 };
const data = {
  projectiles: {
    bolt: { path, radius: { base: 1, perLevel: 1 }, damage: 5, lifetime: 0.05 },
    lance: { path, damage: 5, pierce: 2 },
    ball: { path, damage: 5, bounce: { count: 1 } },
    flare: { path, onTimer: [{ skill: 'pop', interval: 0.02 }] },
  },
  skills: {
    pop: { effects: [{ type: 'aoe_finish', radius: 30, effects: [{ type: 'damage', amount: 1 }] }] },
  },
  modifiers: { might: { stats: [{ stat: 'projectileSpeed', increase: 0.5 }] } },
};

const number = fc.oneof(fc.integer({ min: -30, max: 30 }), fc.constantFrom(0, -0));
const rarely = (usual, ...others) =>
  fc.oneof({ arbitrary: fc.constant(usual), weight: 6 }, fc.constantFrom(...others));
const shot = fc.record({
  name: rarely('bolt', 'lance', 'ball', 'flare'),
  side: rarely('owner', 'player', 'enemy'),
  level: rarely(1, 2),
  x: number,
  y: number,
  z: rarely(0, 3),
  kind: fc.constantFrom('at', 'direction', 'velocity'),
  course: fc.record({ x: number, y: number, z: rarely(0, -0, 5) }),
  copies: fc.integer({ min: 1, max: 3 }),
  next: rarely('spawn', 'step', 'grow', 'rewind', 'preview', 'despawn'),
});

// Any other command, such as `hash`, sends the next spawn the long way.
test('spawns in a row leave the fight just as the same spawns with other commands between them', () => {
  const property = fc.property(fc.array(shot, { maxLength: 40, size: 'max' }), (shots) => {
    const [inRow, apart] = [false, true].map((isApart) => {
      const { combat, hero, enemy, run, seen } = arena(data, { maxProjectiles: 30 });
      const owner = hero();
      enemy(20, 0, { radius: 10 });
      const start = combat.snapshot();
      const handles = shots.map(({ name, side, kind, course, copies, next, ...rest }) => {
        const options = { ...rest, [kind]: course, ...(side === 'owner' ? { owner } : { team: side }) };
        const made = Array.from({ length: copies }, () => {
          if (isApart) combat.hash();
          return combat.spawn(name, options);
        });
        if (next === 'step') combat.step();
        if (next === 'grow') combat.addModifier(owner, 'might');
        if (next === 'rewind') combat.restore(start);
        if (next === 'preview') combat.previewSpawn('ball', options);
        if (next === 'despawn') combat.despawn(made[0] ?? 0);
        return made;
      });
      const save = combat.snapshot();
      const hash = combat.hash();
      combat.restore(save);
      run(0.2);
      return [
        handles,
        hash,
        combat.hash(),
        ...['spawn', 'hit', 'damage', 'overflow'].map((name) => seen(name)),
      ];
    });
    expect(inRow).toEqual(apart);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test('each of a row of spawns flies from its own place, at its own speed or else the path’s', () => {
  const { combat } = arena(data);
  const courses = [{ velocity: { x: 0, y: 120 } }, { direction: { x: -5, y: 0 } }, { at: { x: 5, y: 4 } }];
  const shots = courses.map((course, x) => combat.spawn('bolt', { x, y: 0, team: 'player', ...course }));
  combat.step();
  expect(shots.map(combat.getProjectile)).toMatchObject(
    [
      [0, 2],
      [0, 0],
      [2.6, 0.8],
    ].map(([x, y]) => ({ x: expect.closeTo(x, 12), y: expect.closeTo(y, 12) })),
  );
});

test('a row of spawns that begins in a listener and goes on after the step announces each in the next step', () => {
  const { combat, seen } = arena(data);
  const fire = (x) => combat.spawn('bolt', { x, y: 0, team: 'player', direction: { x: 1, y: 0 } });
  combat.events.on('spawn', ({ x }) => x === 1 && [2, 3].forEach(fire));
  fire(1);
  combat.step();
  fire(4);
  combat.step();
  expect(seen('spawn').map(({ x, tick }) => [x, tick])).toEqual([
    [1, 1],
    [2, 2],
    [3, 2],
    [4, 2],
  ]);
});
