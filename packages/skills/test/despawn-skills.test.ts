import { expect, test } from 'vitest';
import { smallWorld } from './small-world.ts';

const hurt = [{ type: 'damage', amount: 10 }];

/** A shot at (50, 0) that has never flown, and an enemy of 100 health 5 from it. */
function shotWith(effect, when) {
  const world = smallWorld({ effects: [effect] }, { onDespawn: [{ skill: 'only', when }] });
  return { ...world, shot: world.place(50), enemy: world.addEnemy(55), bystander: world.addEnemy(0) };
}

test('a despawn entry becomes a blast where the shot was, and the shot is then freed', () => {
  const { skills, shot, enemy, bystander, health } = shotWith({
    type: 'aoe_finish',
    radius: 8,
    effects: hurt,
  });
  const { despawns, shots } = skills.projectiles;
  despawns.add(shot, 'landed');
  expect(health(enemy)).toBe(100);
  expect([skills.despawnSkills.castNext(), skills.despawnSkills.castNext()]).toEqual([true, false]);
  expect([health(enemy), health(bystander)]).toEqual([90, 100]);
  expect([shots.family.rows.size, skills.casts.table.rows.size]).toEqual([0, 0]);
});

test('a despawn entry becomes a zone, which pulses there for its duration', () => {
  const zone = { type: 'ground_zone', radius: 8, duration: 0.5, interval: 0.2, effects: hurt };
  const { skills, shot, enemy, bystander, health, tick } = shotWith(zone);
  const { agenda } = skills.core;
  skills.projectiles.despawns.add(shot, 'expired');
  skills.despawnSkills.castNext();
  expect(skills.zones.live.rows.size).toBe(1);
  for (let i = 0; i < 10; i++) {
    tick(() => {
      agenda.scheduleTimers();
      while (agenda.runNext());
    });
  }
  expect([health(enemy), health(bystander), skills.zones.live.rows.size]).toEqual([80, 100, 0]);
});

test.each([
  ['wall', 90],
  ['expired', 100],
])('a skill that asks only for walls answers a despawn by %s with a health of %d', (reason, left) => {
  const { skills, shot, enemy, health } = shotWith({ type: 'aoe_finish', radius: 8, effects: hurt }, [
    'wall',
  ]);
  skills.projectiles.despawns.add(shot, reason);
  skills.despawnSkills.castNext();
  expect(health(enemy)).toBe(left);
});
