import { commitMotion, planMotion } from '@fusillade/ecs-core';
import { expect, test } from 'vitest';
import { Aim } from '../src/index.ts';
import { smallWorld } from './small-world.ts';

const pushActors = (skills) => skills.pushes.moveAll();
const scheduleTimers = (skills) => skills.core.agenda.scheduleTimers();

function settle(skills) {
  while (skills.procs.runNext(skills.performer));
}

function runAgenda(skills) {
  do settle(skills);
  while (skills.core.agenda.runNext());
  skills.procs.endTick();
}

const sting = { type: 'damage', amount: 1, to: 'self' };

test('pushActors adds a push that decays exponentially, and is complete in the end', () => {
  const { skills, skill, actor, tick } = smallWorld({
    effects: [{ type: 'knockback', distance: 100, to: 'self' }],
  });
  const { core } = skills;
  const move = () =>
    tick(
      () => planMotion(core),
      pushActors,
      runAgenda,
      () => commitMotion(core),
    );
  skills.casting.castByHand(actor, skill, 1, new Aim());
  move();
  expect(core.bodies.Position.x[actor]).toBeCloseTo(100 * (1 - Math.exp(-12 * 0.1)), 9);
  for (let i = 0; i < 10; i++) move();
  expect(core.bodies.Position.x[actor]).toBeCloseTo(100, 9);
  expect(core.store.tables.get('Push').rows.size).toBe(0);
});

test('runAgenda runs a windup only in the tick for which scheduleTimers lists it', () => {
  const { skills, skill, actor, tick, health } = smallWorld({ windup: 0.2, effects: [sting] });
  skills.casting.castByHand(actor, skill, 1, new Aim());
  tick(scheduleTimers, runAgenda);
  expect(health()).toBe(100);
  tick(scheduleTimers, () => expect(health()).toBe(100), runAgenda);
  expect(health()).toBe(99);
});

test('an equipped skill with a short cooldown casts several times in one tick', () => {
  const { skills, skill, actor, tick, health } = smallWorld({ cooldown: 0.025, effects: [sting] });
  skills.slots.equip(actor, skill.id, 1);
  tick(scheduleTimers, runAgenda);
  expect(health()).toBe(96);
});

test('settle stops at the budget, which only the end of a tick renews', () => {
  const { skills, skill, tick, using, health } = smallWorld({ effects: [sting] }, { procBudget: 2 });
  for (let i = 0; i < 5; i++) using((use) => skills.procs.enqueue(use, skill.id));
  settle(skills);
  settle(skills);
  const healths = [health()];
  for (let i = 0; i < 3; i++) {
    tick(runAgenda);
    healths.push(health());
  }
  expect(healths).toEqual([98, 98, 96, 95]);
  expect(skills.casts.table.rows.size).toBe(0);
});

test('a cast lives as long as any of its descendants', () => {
  const { skills, skill, actor } = smallWorld({ effects: [] });
  const { casts } = skills;
  const first = casts.begin(actor, skill.id, 1, skill.id);
  const child = casts.derive(first, skill.id, skill.id);
  casts.release(first);
  expect([
    casts.table.rows.size,
    casts.descendsFrom(child, skill.id),
    casts.descendsFrom(first, skill.id),
  ]).toEqual([2, true, false]);
  casts.release(child);
  expect(casts.table.rows.size).toBe(0);
});
