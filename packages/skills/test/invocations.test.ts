import { expect, test } from 'vitest';
import { hurt, smallWorld } from './small-world.ts';

test('a branch starts as a copy, and changes nothing in its parent', () => {
  const { skills, using, actor } = smallWorld({ effects: [] });
  using((use) => {
    use.scale = 3;
    use.spot.x = 7;
    const branch = skills.invocations.branch(use);
    expect([branch.target, branch.scale, branch.spot.x]).toEqual([actor, 3, 7]);
    branch.scale = branch.spot.x = 0;
    skills.invocations.close();
    expect([use.scale, use.spot.x]).toEqual([3, 7]);
  });
  expect(skills.casts.table.rows.size).toBe(0);
});

test('a stored invocation keeps its saved fields, and no others', () => {
  const { skills, skill, using, actor } = smallWorld({ effects: [] });
  const { waiting } = skills.procs;
  using((use) => {
    Object.assign(use, { scale: 3, isSecondary: true, onContact: true }).spot.x = 7;
    const again = waiting.open(waiting.add(use, skill.id));
    expect([again.target, again.scale, again.spot.x, again.isSecondary, again.onContact]).toEqual([
      actor,
      3,
      7,
      true,
      false,
    ]);
    skills.invocations.close();
  });
});

test.each([
  ["its caster's death", ({ strike, actor }) => strike(actor, 100)],
  ['an unequip', ({ skills, actor, skill }) => skills.slots.unequip(actor, skill.id)],
  ['a clear', ({ skills }) => skills.hooks.clear(() => true)],
])('%s ends what a caster keeps up', (_name, act) => {
  const world = smallWorld({ windup: 0.5, effects: [hurt(1)] });
  const target = world.addEnemy(10);
  world.cast({ target });
  expect(world.skills.windups.list()).toHaveLength(1);
  act(world);
  world.run(1);
  expect([world.health(target), world.skills.casts.table.rows.size]).toEqual([100, 0]);
});
