import { observe, onAdd, onRemove, query } from 'bitecs';
import fc from 'fast-check';
import { createCombat, defineContent } from 'fusillade';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { obey, randomActor, randomCommand } from '../random-commands.ts';
import { PROJECTILES, randomContent } from '../random-content.ts';

const data = { projectiles: { bolt: { path: { type: 'direction', speed: 60 }, lifetime: 0.04 } } };
const ascending = (numbers) => [...numbers].sort((a, b) => a - b);

test('one shot answers as one, from its spawn to its end', () => {
  const { combat, shoot, hero, run } = arena(data);
  const { Live, Projectile, Body, Entity } = combat.components;
  const handles = (component) =>
    Array.from(query(combat.world, [Live, component]), (eid) => Entity.handle[eid]);
  const [actor, shot] = [hero(), shoot('bolt')];
  expect([handles(Projectile), handles(Body)]).toEqual([[shot], [actor]]);
  run(0.05);
  combat.removeActor(actor);
  expect([handles(Projectile), handles(Body)]).toEqual([[], []]);
});

test("an observer hears of a shot's end once, though its entity then goes to an actor", () => {
  const { combat, shoot, hero, run } = arena(data);
  const { Live, Projectile } = combat.components;
  let removals = 0;
  observe(combat.world, onRemove(Live, Projectile), () => removals++);
  hero();
  for (let i = 0; i < 20; i++) shoot('bolt');
  run(1);
  for (let i = 0; i < 300; i++) hero();
  expect(removals).toBe(20);
});

test('a loop over a query reaches every actor, though it removes them and spawns shots', () => {
  const { combat, shoot, hero, run } = arena(data);
  const { Live, Body, Entity } = combat.components;
  const { world } = combat;
  const wave = Array.from({ length: 600 }, () => hero());
  for (const actor of wave.slice(100)) combat.removeActor(actor);
  run(0.1);
  for (const eid of query(world, [Live, Body])) {
    combat.removeActor(Entity.handle[eid]);
    for (let i = 0; i < 8; i++) shoot('bolt');
  }
  expect(combat.actors()).toEqual([]);
});

test('queries and observers follow every command, step and restore, and change no hash', () => {
  const fights = fc.tuple(
    randomContent,
    randomActor,
    fc.array(randomCommand, { minLength: 40, maxLength: 60 }),
  );
  let shotsSeen = 0;
  const property = fc.property(fights, ([content, first, commands]) => {
    const [combat, unwatched] = [0, 1].map(() =>
      createCombat({ content: defineContent(content), maxProjectiles: 300 }),
    );
    const { world } = combat;
    const { Live, Projectile, Body } = combat.components;
    const observed = new Set();
    observe(world, onAdd(Live, Projectile), (eid) => observed.add(eid));
    observe(world, onRemove(Live, Projectile), (eid) => observed.delete(eid));
    const [actors, others] = [combat, unwatched].map((fight) => [fight.addActor(first)]);
    const start = combat.snapshot();
    function expectTruth() {
      const shots = ascending(PROJECTILES.flatMap((name) => [...combat.liveProjectiles(name)]));
      expect([ascending(query(world, [Live, Projectile])), ascending(observed)]).toEqual([shots, shots]);
      expect(ascending(query(world, [Live, Body]))).toEqual(
        ascending(combat.actors().map(({ entity }) => entity)),
      );
      shotsSeen += shots.length;
    }
    for (const command of commands) {
      obey(combat, actors, command);
      obey(unwatched, others, command);
      expectTruth();
    }
    expect(combat.hash()).toBe(unwatched.hash());
    combat.restore(start);
    expectTruth();
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
  expect(shotsSeen).toBeGreaterThan(100);
});

test('an entity that ends and is used again within a step is seen to leave and to arrive', () => {
  const { combat, hero } = arena({
    ...data,
    skills: { gun: { cooldown: 0.045, effects: [{ type: 'fire', projectile: 'bolt' }] } },
  });
  const { Live, Projectile } = combat.components;
  const log = [];
  combat.equip(hero(), 'gun');
  observe(combat.world, onAdd(Live, Projectile), (eid) => log.push(['add', eid]));
  observe(combat.world, onRemove(Live, Projectile), (eid) => log.push(['remove', eid]));
  for (let tick = 0; tick < 3; tick++) combat.step();
  const [eid] = combat.liveProjectiles('bolt');
  expect(log).toEqual(['add', 'remove', 'add'].map((what) => [what, eid]));
});

test('an observer may read the fight, and its commands are refused without harm', () => {
  const { combat, shoot } = arena(data);
  const { Live, Entity } = combat.components;
  const names = [];
  const stop = observe(combat.world, onAdd(Live), (eid) => {
    names.push(combat.getProjectile(Entity.handle[eid]).name);
    combat.clear();
  });
  expect(() => shoot('bolt')).toThrow('observer');
  stop();
  combat.step();
  expect([names, combat.projectileCount]).toEqual([['bolt'], 1]);
});

test('a restore that gives the handles of shots to actors is heard once, and queries follow it', () => {
  const { combat, shoot, hero } = arena(data);
  const { Live, Projectile, Body } = combat.components;
  const empty = combat.snapshot();
  for (let i = 0; i < 3; i++) hero();
  const withActors = combat.snapshot();
  combat.restore(empty);
  for (let i = 0; i < 3; i++) shoot('bolt');
  let removals = 0;
  observe(combat.world, onRemove(Live, Projectile), () => removals++);
  combat.restore(withActors);
  const counts = [Projectile, Body].map((component) => query(combat.world, [Live, component]).length);
  expect([removals, ...counts]).toEqual([3, 0, 3]);
});
