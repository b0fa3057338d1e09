import { createCombat, defineContent } from 'fusillade';
import { arsenal } from 'fusillade/arsenal';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { apply, blast, bolt, damage, fire, skill, trigger } from './data.ts';

const airburst = { ...blast(9, damage(1)), airburst: true };
const zone = { type: 'ground_zone', radius: 9, duration: 0.25, interval: 0.1, effects: [damage(1)] };

/** Five enemies stand at the origin, out of the way of shots. */
function crowd(data, procBudget, size = 5) {
  const scene = arena(data, { procBudget });
  for (let i = 0; i < size; i++) scene.enemy(0, 5);
  return { ...scene, hitsByTick: () => countBy(scene.seen('damage'), 'tick') };
}

function countBy(events, key) {
  const counts = {};
  for (const event of events) counts[event[key]] = (counts[event[key]] ?? 0) + 1;
  return counts;
}

const dud = (name) =>
  bolt({ path: { type: 'direction', speed: 0 }, lifetime: 0.01, onDespawn: [{ skill: name }] });

test('despawn blasts wait for the budget, and none is lost', () => {
  const scene = crowd({ projectiles: { dud: dud('boom') }, skills: { boom: skill(airburst) } }, 12);
  for (let i = 0; i < 6; i++) scene.shoot('dud');
  scene.run(0.1);
  // A cast and five victims cost 6, so two fit in a tick.
  expect([scene.hitsByTick(), scene.seen('overflow')]).toEqual([{ 1: 10, 2: 10, 3: 10 }, []]);
});

test('the pulses of zones that shots have left wait too, even past the end of their zones', () => {
  const scene = crowd({ projectiles: { dud: dud('pool') }, skills: { pool: skill(zone) } }, 12);
  for (let i = 0; i < 12; i++) scene.shoot('dud');
  scene.run(1);
  expect(scene.seen('damage')).toHaveLength(12 * 2 * 5);
  expect(Math.max(...Object.values(scene.hitsByTick()))).toBeLessThanOrEqual(15);
  expect(scene.seen('damage').at(-1).time).toBeGreaterThan(scene.seen('zoneEnd').at(-1).time);
});

test("a cast's own blast and zone never wait", () => {
  const scene = crowd({ skills: { smite: skill(blast(9, damage(1)), zone) } }, 1);
  const hero = scene.hero();
  for (let i = 0; i < 3; i++) scene.combat.cast(hero, 'smite', { at: { x: 0, y: 0 } });
  scene.run(1);
  expect(scene.hitsByTick()).toEqual({ 1: 15, 6: 15, 12: 15 });
});

test('an ailment that spreads itself keeps within the budget, and overflow says what it lost', () => {
  const plague = {
    duration: 9,
    periodic: { interval: 0.1, effects: [blast(9, damage(1), apply('plague'))] },
  };
  const scene = crowd({ modifiers: { plague } }, 200, 100);
  const hero = scene.hero({ x: 500 });
  scene.combat.addModifier(scene.combat.actors()[0].actor, 'plague', { source: hero });
  scene.run(3);
  // The blast that uses up the budget is finished.
  expect(Math.max(...Object.values(scene.hitsByTick()))).toBeLessThanOrEqual(200 + 100);
  expect(scene.seen('overflow')[0]).toMatchObject({ limit: 'procBudget', actor: hero });
});

test("the hits of a proc's shots cannot wait, and come off the next tick's budget", () => {
  const data = {
    projectiles: { lance: bolt({ pierce: 255, radius: 9, onHit: [] }) },
    skills: { jab: skill(damage(1)), hurl: skill(fire('lance')) },
    modifiers: { lancer: trigger('hit', 'hurl') },
  };
  const scene = crowd(data, 80, 78);
  const hero = scene.hero();
  scene.combat.addModifier(hero, 'lancer');
  scene.combat.step();
  for (let i = 0; i < 200; i++) scene.combat.cast(hero, 'jab', { target: scene.combat.actors()[0].actor });
  scene.run(0.05);
  // A proc and its shot cost 2, and the shot's 78 hits overspend. A tick then has an eighth of its 80.
  const casts = scene.seen('cast').filter((event) => event.skill === 'hurl');
  expect(countBy(casts, 'tick')).toEqual({ 2: 40, 3: 5, 4: 5 });
});

test('a command does not run the procs that are waiting', () => {
  const scene = crowd({ projectiles: { dud: dud('boom') }, skills: { boom: skill(airburst) } }, 6);
  const victim = scene.enemy(0, 5, { health: 100 });
  for (let i = 0; i < 3; i++) scene.shoot('dud');
  scene.combat.step();
  scene.combat.updateActor(victim, { vx: 0 });
  expect(scene.combat.getActor(victim).health).toBe(99);
  scene.combat.step();
  expect(scene.combat.getActor(victim).health).toBe(98);
});

test('an ordinary fight never waits: every weapon of the arsenal at once, in a crowd of 300', () => {
  const content = defineContent(arsenal);
  const weapons = Object.keys(arsenal.skills).filter((name) => arsenal.skills[name].meta?.role === 'weapon');
  const [usual, unlimited] = [undefined, 1e9].map((procBudget) => {
    const combat = createCombat({ content, procBudget });
    const hero = combat.addActor({ x: 0, y: 0, radius: 12, team: 'player' });
    for (let i = 0; i < 300; i++)
      combat.addActor({ x: 20 * (i % 20) - 190, y: 20 * Math.floor(i / 20) + 30, radius: 9, team: 'enemy' });
    for (const weapon of weapons) combat.equip(hero, weapon, { level: 3 });
    for (let tick = 0; tick < 180; tick++) combat.step();
    return combat.hash();
  });
  expect(weapons.length).toBeGreaterThan(20);
  expect(usual).toBe(unlimited);
});
