// Release 0.1.0 wrote this save 0.5 s into a fight in which every actor cast at 0. Never write it again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { column } from '../builds/data.ts';

const read = (name) => readFileSync(new URL(`version-1-casting/${name}`, import.meta.url));

/** The fight, and its actor of one `kind`. */
function open(kind) {
  const scene = arena(JSON.parse(read('content.json')));
  expect(scene.combat.restore(read('save.bin'))).toEqual({ dropped: [] });
  const { actor } = scene.combat.actors().find((each) => each.kind === kind);
  const own = (event) => scene.seen(event).filter(({ caster, owner }) => (caster ?? owner) === actor);
  return { ...scene, actor, times: (event) => column(own(event), 'time') };
}

test.each([
  ['cooling', 'goes on', 4],
  ['hasted', 'goes on at its rate', 2],
  ['stunned', 'waits out the stun', 5],
  // 0.5 s of 40 had passed, and the rest is at the present rate.
  ['chilled', 'is no longer stretched by a chill that is over', 4.45],
  ['locked', 'is no longer endless', 4.5],
])('the cooldown of the %s actor %s', (kind, _, time) => {
  const { run, times } = open(kind);
  run(5);
  expect(times('cast')[0]).toBe(time);
});

test('a cooldown from a cast by hand keeps its level, and follows a new rate', () => {
  const { combat, actor } = open('levelled');
  expect(combat.getSkill(actor, 'nova').cooldownLeft).toBeCloseTo(1.5);
  combat.addModifier(actor, 'haste');
  expect(combat.getSkill(actor, 'nova').cooldownLeft).toBeCloseTo(0.75);
});

test.each([
  [[], [1], [0.6, 0.8]],
  [['haste'], [0.75], [0.55, 0.65]],
  [['stun'], [], []],
])('given %j, the windup ends at %j and the burst fires at %j', (modifiers, blasts, shots) => {
  const [winding, bursting] = [open('winding'), open('bursting')];
  for (const { combat, actor, run } of [winding, bursting]) {
    for (const modifier of modifiers) combat.addModifier(actor, modifier);
    run(1);
  }
  const slams = winding.seen('blast').filter(({ skill }) => skill === 'slam');
  expect([column(slams, 'time'), bursting.times('spawn')]).toEqual([blasts, shots]);
});

test('an actor that changed team in mid-burst does not shoot itself', () => {
  const { combat, actor, run, times } = open('turncoat');
  run(1);
  expect([times('spawn'), combat.getActor(actor).health]).toEqual([[0.6, 0.8], 1000]);
});

test('a gun that a lower capacity had jammed fires again', () => {
  const { combat, actor, run, times } = open('jammed');
  expect(combat.getSkill(actor, 'gun').ammo).toBe(1);
  run(1.35);
  expect(times('cast')).toEqual([0.5, 1.5, 1.6, 1.7, 1.8]);
});

test('a burn holds against a weaker one', () => {
  const { combat, actor, run, seen } = open('burning');
  combat.addModifier(actor, 'burn', { level: 1 });
  run(6);
  expect(column(seen('damage'), 'amount')).toEqual([20, 20, 20, 1, 1]);
});
