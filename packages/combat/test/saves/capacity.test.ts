import { expect, test } from 'vitest';
import { arena } from '../arena.ts';

const path = { type: 'sine', speed: 60, amplitude: 1, frequency: 1 };
const data = (reserve = 0) => ({ projectiles: { bolt: { path, reserve }, dart: { path } } });

function crowd({ shoot, enemy }, shots) {
  for (let i = 0; i < shots; i++) shoot(i % 3 ? 'bolt' : 'dart', { y: i });
  for (let i = 0; i < shots / 10; i++) enemy(-50, i);
}

test('after a rollback, handles, order and hash are as if the pools had never grown', () => {
  const [grown, plain] = [arena(data()), arena(data())];
  for (const fight of [grown, plain]) crowd(fight, 10);
  const bytes = grown.combat.snapshot();
  crowd(grown, 3000);
  grown.run(0.05);
  grown.combat.restore(bytes);

  const [actual, expected] = [grown, plain].map((fight) => {
    crowd(fight, 600);
    fight.run(0.05);
    const { combat } = fight;
    return [fight.shoot('dart'), fight.hero(), [...combat.liveProjectiles('bolt')], combat.hash()];
  });
  expect(actual).toEqual(expected);
});

test('a large save opens in a combat that has never grown', () => {
  const [large, fresh] = [arena(data()), arena(data())];
  crowd(large, 3000);
  fresh.combat.restore(large.combat.snapshot());
  for (const fight of [large, fresh]) fight.run(0.05);
  expect([fresh.combat.projectileCount, fresh.combat.actors().length]).toEqual([3000, 300]);
  expect(fresh.combat.hash()).toBe(large.combat.hash());
});

test('a handle from the abandoned future is stale', () => {
  const { combat, shoot, hero } = arena(data());
  const bytes = combat.snapshot();
  const [actor, shot] = [hero(), shoot('bolt')];
  combat.restore(bytes);
  expect([combat.getActor(actor), combat.getProjectile(shot)]).toEqual([undefined, undefined]);
  expect(new Set(combat.components.Entity.handle)).toEqual(new Set([0]));
});

test("a snapshot's size follows what is live, and not what was reserved or once alive", () => {
  function sizeWith(shots, { reserve, peak = 0 } = {}) {
    const fight = arena(data(reserve));
    for (let i = 0; i < peak; i++) fight.shoot('bolt');
    fight.combat.clear();
    for (let y = 0; y < shots; y++) fight.shoot('bolt', { y });
    fight.combat.step();
    return fight.combat.snapshot().length;
  }
  const [few, more, most] = [100, 200, 300].map((shots) => sizeWith(shots));
  expect(more).toBeGreaterThan(few);
  expect(most - more).toBe(more - few);
  expect(sizeWith(100, { reserve: 5000 })).toBe(few);
  expect(sizeWith(100, { peak: 5000 })).toBe(few);
});
