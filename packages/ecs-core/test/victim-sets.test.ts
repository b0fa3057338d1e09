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
