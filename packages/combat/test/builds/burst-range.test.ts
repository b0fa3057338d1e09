import { createCombat, defineContent } from 'fusillade';
import { expect, test } from 'vitest';

/** Where three shells land, when their target moves after the first has left. */
function landings(target, movesTo) {
  const pattern = { type: 'burst', interval: 0.2 };
  const content = defineContent({
    projectiles: { shell: { path: { type: 'arc_mortar', arcTime: 0.5 } } },
    skills: { mortar: { target, effects: [{ type: 'fire', projectile: 'shell', count: 3, pattern }] } },
  });
  const combat = createCombat({ content });
  const hero = combat.addActor({ x: 0, y: 0, radius: 10, team: 'player' });
  const foe = combat.addActor({ x: 50, y: 0, radius: 10, team: 'enemy' });
  const places = [];
  combat.events.on('despawn', ({ x, y }) => places.push([x, y]));
  combat.cast(hero, 'mortar');
  combat.updateActor(foe, movesTo);
  for (let tick = 0; tick < 60; tick++) combat.step();
  return places;
}

// The range is from the caster's edge, which is 10 from its centre.
test.each([
  ['as far as the edge of the range', { range: 100 }, 2000, 110],
  ['all the way while it is in range', { range: 100 }, 115, 115],
  ['all the way if the skill has no range', {}, 2000, 2000],
])('a burst of shells follows its target %s', (_name, target, y, landsAt) => {
  const later = [expect.closeTo(0, 9), expect.closeTo(landsAt, 9)];
  expect(landings(target, { x: 0, y })).toEqual([[50, 0], later, later]);
});
