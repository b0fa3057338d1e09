import { expect, test } from 'vitest';
import { hurt, smallWorld, stat } from './small-world.ts';

test("a hit runs its shot's effects, and then those that an item adds", () => {
  const { skills, place, addEnemy, give, events } = smallWorld(
    { effects: [] },
    { onHit: [hurt(5)], modifiers: { barbs: { shots: { onHit: [hurt(2)] } } } },
  );
  const plain = place(10);
  give('barbs');
  for (const shot of [plain, place(10)]) skills.hitEffects.hit(shot, addEnemy(10));
  expect(events('damage').map(({ amount }) => amount)).toEqual([5, 5, 2]);
});

test("an item's effect reads the shot's speed, behind items that add nothing to a hit or do not read it", () => {
  const modifiers = {
    rubber: { shots: { bounce: { count: 1 } } },
    barbs: { shots: { onHit: [hurt(2)] } },
    weight: { shots: { onHit: [hurt(3, { perSpeed: 50 })] } },
  };
  const { skills, place, addEnemy, give, events } = smallWorld(
    { effects: [] },
    { path: { type: 'direction', speed: 200 }, onHit: [hurt(5)], modifiers },
  );
  for (const name of Object.keys(modifiers)) give(name);
  skills.hitEffects.hit(place(10), addEnemy(10));
  expect(events('damage').map(({ amount }) => amount)).toEqual([5, 2, (3 * 200) / 50]);
});

test('a hit on an invulnerable actor does nothing, and says so', () => {
  const { skills, place, addEnemy, give, healths } = smallWorld(
    { effects: [] },
    { onHit: [hurt(5)], modifiers: { shell: { invulnerable: true } } },
  );
  const enemies = [addEnemy(10), addEnemy(10)];
  give('shell', enemies[1]);
  expect(enemies.map((enemy) => skills.hitEffects.hit(place(10), enemy))).toEqual([false, true]);
  expect(healths(enemies)).toEqual([95, 100]);
});

test("a shot is made with its cast's stats, and holds the cast until it ends", () => {
  const { skills, place, give } = smallWorld(
    { effects: [] },
    { radius: 2, modifiers: { big: stat('projectileSize', { increase: 0.5 }) } },
  );
  give('big');
  const shot = place(10);
  expect([skills.projectiles.shots.Projectile.radius[shot], skills.casts.table.rows.size]).toEqual([3, 1]);
  skills.payloads.discard(shot);
  expect(skills.casts.table.rows.size).toBe(0);
});
