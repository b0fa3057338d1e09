import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test('a request names what, how many, for whom and where, unless it is for none', () => {
  const { cast, events } = smallWorld({
    effects: [
      { type: 'request_spawn', kind: 'coin', count: 3 },
      { type: 'request_spawn', kind: 'gem', count: 0 },
    ],
  });
  cast({ at: { x: 5, y: 7 } });
  expect(events('spawnRequest')).toMatchObject([{ kind: 'coin', count: 3, team: 'player', x: 5, y: 7 }]);
});
