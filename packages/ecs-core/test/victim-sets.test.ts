import { expect, test } from 'vitest';
import { NONE } from '../src/index.ts';
import { times, world } from './world.ts';

test('sets of any size keep their own victims while others come and go', () => {
  const {
    core: { victims },
    add,
  } = world();
  const actors = times(700, () => add());
  const sets = [1, 2, 3, 5].map((stride) => ({
    set: victims.create(),
    marked: actors.filter((actor) => actor % stride === 0),
  }));
  for (const { set, marked } of sets) for (const actor of marked) victims.mark(set, actor);
  victims.release(sets[1].set);
  sets[1] = { set: victims.create(), marked: [] };
  for (const { set, marked } of sets)
    expect(actors.filter((actor) => victims.find(set, actor) !== NONE)).toEqual(marked);
});

test('a set lasts until its last reference is released', () => {
  const {
    core: { victims },
    add,
  } = world();
  const actor = add();
  const set = victims.retain(victims.create());
  const mark = victims.mark(set, actor);
  victims.release(set);
  expect(victims.find(set, actor)).toBe(mark);
  victims.release(set);
  expect(victims.create()).toBe(set);
  expect(victims.find(set, actor)).toBe(NONE);
});

test("a mark does not pass to a slot's next tenant", () => {
  const {
    core: { victims, bodies },
    add,
  } = world();
  const actor = add();
  const set = victims.create();
  victims.mark(set, actor);
  bodies.remove(actor);
  expect(add()).toBe(actor);
  expect(victims.find(set, actor)).toBe(NONE);
});

test('a mark lapses at its time, forgiving float error', () => {
  const {
    core: { victims },
    add,
    tick,
  } = world();
  const actor = add();
  const set = victims.create();
  const mark = victims.mark(set, actor);
  victims.Mark.until[mark] = 0.1 + 0.2;
  const found = times(3, () => {
    tick();
    return victims.find(set, actor);
  });
  expect(found).toEqual([mark, mark, NONE]);
});

test('isSpared names just those marked for good, however often and in whatever order it is asked', () => {
  const {
    core: { victims },
    add,
  } = world();
  const actors = times(20, () => add());
  const set = victims.create();
  const spared = (order) => order.filter((actor) => victims.isSpared(set, actor));
  for (const actor of actors.slice(0, 10)) victims.mark(set, actor);
  victims.Mark.until[victims.mark(set, actors[10])] = 5;
  expect(spared(actors)).toEqual(actors.slice(0, 10));
  expect(spared(actors.toReversed())).toEqual(actors.slice(0, 10).toReversed());
});

test.each([
  ['its mark is shortened', ({ victims }, set, actor) => (victims.Mark.until[victims.mark(set, actor)] = 5)],
  [
    'the set is made anew',
    ({ victims }, set) => {
      victims.release(set);
      expect(victims.create()).toBe(set);
    },
  ],
  [
    'the slot has a new tenant',
    ({ bodies }, _set, actor) => {
      bodies.remove(actor);
      expect(bodies.add(1)).toBe(actor);
    },
  ],
  [
    'a restore has changed its mark',
    ({ victims, store }, set, actor) => {
      victims.Mark.until[victims.find(set, actor)] = 5;
      store.restored([]);
    },
  ],
])('isSpared forgets a victim once %s', (_when, change) => {
  const { core, add } = world();
  const actor = add();
  const set = core.victims.create();
  core.victims.mark(set, actor);
  expect(core.victims.isSpared(set, actor)).toBe(true);
  change(core, set, actor);
  expect(core.victims.isSpared(set, actor)).toBe(false);
});
