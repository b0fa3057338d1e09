import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { bolt, column, damage, fire, skill } from './data.ts';

/** An enemy 300 away shoots at the hero, who turns the shot back after some seconds. */
function reflected(shot, seconds) {
  const { combat, hero, enemy, run, seen } = arena({
    projectiles: { shot: { damage: 10, ...shot } },
    skills: { parry: skill({ type: 'reflect_shots', radius: 200 }), drip: skill() },
  });
  const [me, shooter] = [hero(), enemy(300, 0, { radius: 25 })];
  combat.spawn('shot', { x: 300, y: 0, owner: shooter, direction: { x: -1, y: 0 } });
  run(seconds);
  combat.cast(me, 'parry');
  run(9);
  return { seen, shooter };
}

test.each([2.5, 2.6, 2.75, 2.85])('a weaving shot that is turned after %f s gets home', (seconds) => {
  const path = { type: 'sine', speed: 100, amplitude: 20, frequency: 1 };
  const { seen, shooter } = reflected({ path }, seconds);
  expect(column(seen('damage'), 'target')).toEqual([shooter]);
});

test("a shot's timer goes on for the time that it gains", () => {
  const path = { type: 'direction', speed: 100, range: 200 };
  const { seen } = reflected({ path, onTimer: [{ skill: 'drip', interval: 0.5 }] }, 1.8);
  // It turns 180 from the shooter's centre, and meets its edge 1.55 s later.
  const drips = seen('cast').filter((cast) => cast.skill === 'drip');
  expect(column(drips, 'time')).toEqual([0.5, 1, 1.5, 2, 2.5, 3]);
});

test('a shot that falls within the plane retraces its arc', () => {
  const { seen, shooter } = reflected({ path: { type: 'parabola', speed: 100, gravity: { y: 30 } } }, 2);
  expect(column(seen('damage'), 'target')).toEqual([shooter]);
});

test('a charged shot keeps its charge', () => {
  const { combat, hero, enemy, run, seen } = arena({
    projectiles: { arrow: bolt({ onHit: [damage({ per: { charge: 40 } })] }) },
    skills: {
      bow: { cooldown: 9, charge: { seconds: 1 }, target: {}, effects: [fire('arrow')] },
      parry: skill({ type: 'reflect_shots', radius: 200 }),
    },
  });
  const [me, archer] = [hero(), enemy(300, 0, { radius: 9 })];
  combat.equip(archer, 'bow');
  run(1.25);
  combat.cast(me, 'parry');
  run(1);
  expect(seen('damage')).toMatchObject([{ target: archer, amount: 40 }]);
});

test('a shot that splits keeps count of its generations', () => {
  const onDespawn = [{ skill: 'split', maxGenerations: 2 }];
  const { combat, hero, shoot, run, seen } = arena({
    projectiles: { seed: { path: { type: 'direction', speed: 10 }, lifetime: 0.25, onDespawn } },
    skills: {
      split: skill(fire('seed', { count: 3, pattern: { type: 'ring' } })),
      parry: skill({ type: 'reflect_shots', radius: 200 }),
    },
  });
  shoot('seed', { x: 100, team: 'enemy' });
  run(0.3);
  combat.cast(hero(), 'parry');
  run(3);
  expect([seen('reflect').length, seen('spawn').length]).toEqual([3, 1 + 3 + 9]);
});

test("a shot with no charge of its own has the parry's", () => {
  const { combat, hero, enemy, shoot, run, seen } = arena({
    projectiles: { arrow: bolt({ onHit: [damage({ base: 10, per: { charge: 10 } })] }) },
    skills: {
      parry: { cooldown: 9, charge: { seconds: 0.25 }, effects: [{ type: 'reflect_shots', radius: 200 }] },
    },
  });
  combat.equip(hero(), 'parry');
  shoot('arrow', { x: 300, owner: enemy(300, 0, { radius: 9 }), direction: { x: -1, y: 0 } });
  run(1);
  expect(column(seen('damage'), 'amount')).toEqual([20]);
});

test('shots that turn each other do not add up their generations', () => {
  const onTimer = [{ skill: 'parry', interval: 0.1, maxGenerations: 50 }];
  const { combat, shoot, run } = arena({
    projectiles: { orb: { path: { type: 'direction', speed: 1 }, onTimer } },
    skills: { parry: skill({ type: 'reflect_shots', radius: 200 }) },
  });
  for (let i = 0; i < 60; i++) {
    shoot('orb', { team: i % 2 ? 'player' : 'enemy' });
    run(0.03);
  }
  // Each of 60 shots is turned 16 times at most, and a cast takes under 200 bytes.
  expect(combat.snapshot().length).toBeLessThan(60 * 16 * 3 * 200);
});
