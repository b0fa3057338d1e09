import { expect, test } from 'vitest';
import { smallWorld } from '../small-world.ts';

test.each([
  ['all', [63]],
  ['enemies', [50, 62, 63]],
])("clearing the shots of %s within 10 of 50 leaves the caster's own at %j", (hits, left) => {
  const { skills, place, cast, shots, events } = smallWorld(
    { effects: [{ type: 'clear_shots', radius: 10, hits }] },
    { radius: 2, others: { pop: { effects: [] } }, onDespawn: [{ skill: 'pop', when: ['removed'] }] },
  );
  for (const x of [50, 62, 63]) place(x);
  cast({ at: { x: 50 } });
  expect(shots().map((shot) => skills.projectiles.shots.Position.x[shot])).toEqual(left);
  expect(events('cast').map(({ skill }) => skill)).toEqual(['only']);
});
