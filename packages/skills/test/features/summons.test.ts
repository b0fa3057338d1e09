import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test("a summon is on its caster's team, and goes at its time or to make room", () => {
  const { cast, run, events } = smallWorld(
    { effects: [{ type: 'summon', actor: 'imp', max: 1, duration: 1 }] },
    { actors: { imp: { radius: 1 } } },
  );
  cast({ at: { x: 20 } });
  run(0.5);
  cast({ at: { x: 40 } });
  run(2);
  expect(events('actorRemoved')).toMatchObject([
    { team: 'player', x: 20, reason: 'replaced', time: expect.closeTo(0.5, 6) },
    { team: 'player', x: 40, reason: 'expired', time: expect.closeTo(1.5, 6) },
  ]);
});
