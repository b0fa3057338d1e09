import { expect, it } from 'vitest';
import { decode, rewrite } from '../saves/byte-format.js';
import { addBat, addHero, fightOf, run } from './tools.ts';

/** A wall across a large map, so that the way round it takes a wave over most of the ground. */
function farChase() {
  const combat = fightOf();
  const data = Array.from({ length: 400 }, (_, row) =>
    Array.from({ length: 400 }, (_, column) => +(column === 200 && row < 397)),
  );
  combat.setTiles({ tileSize: 32, data });
  addHero(combat, { x: 12000, y: 100, vy: 50 });
  addBat(combat, 100, 100);
  return combat;
}

const pagesOf = (save) => Object.keys(decode(save).tables).filter((name) => name.startsWith('FlowCell:'));

const combat = farChase();
run(combat, 0.05);
const early = combat.snapshot();
run(combat, 2);
const late = combat.snapshot();
run(combat, 1);

it('a field of several pages goes on the same in a new fight, and after a rollback to fewer pages', () => {
  expect(pagesOf(early).length).toBeLessThan(pagesOf(late).length);
  expect(pagesOf(late).length).toBeGreaterThan(1);
  const other = fightOf();
  other.restore(late);
  run(other, 1);
  expect(other.hash()).toBe(combat.hash());

  other.restore(early);
  expect(Buffer.compare(other.snapshot(), early)).toBe(0);
  run(other, 3);
  expect(other.hash()).toBe(combat.hash());
});

it.each(['FlowCell:100000', 'FlowCell:-1', 'FlowCell:01', 'Body:0'])(
  'a save with a page %s is refused',
  (name) => {
    const forged = rewrite(late, ({ tables }) => {
      tables[name] = tables['FlowCell:0'];
    });
    const other = fightOf();
    const before = other.snapshot();
    expect(() => other.restore(forged)).toThrow(expect.objectContaining({ code: 'invalid_save' }));
    expect(Buffer.compare(other.snapshot(), before)).toBe(0);
  },
);
