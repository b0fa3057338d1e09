import { SOLID_TILE } from '@fusillade/level';
import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test('it empties the tiles that its sphere touches', () => {
  const { skills, cast, events } = smallWorld({ effects: [{ type: 'break_tiles', radius: 6 }] });
  const { tiles } = skills.level;
  tiles.set({ x: 20, y: -5, columns: 5, rows: 1, tileWidth: 10, tileHeight: 10, top: 10 }, () => SOLID_TILE);
  cast({ at: { x: 45 } });
  expect([0, 1, 2, 3, 4].map((column) => tiles.isSolid(column, 0))).toEqual([
    true,
    false,
    false,
    false,
    true,
  ]);
  expect(events('tileBreak').map(({ x }) => x)).toEqual([35, 45, 55]);
});
