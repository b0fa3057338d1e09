import { expect, test } from 'vitest';
import { commitMotion, planMotion } from '../src/index.ts';
import { world } from './world.ts';

test.each([
  ['an actor goes at its velocity times its pace', { pace: 0.5 }, [50, -10], [6, 1]],
  [
    'a driven actor is swept at its velocity, but left where it is',
    { pace: 0.5, driven: 1 },
    [100, -20],
    [1, 2],
  ],
  ['a dead actor stays still', { alive: 0 }, [0, 0], [1, 2]],
])('%s', (_, fields, motion, destination) => {
  const { core, add } = world();
  const actor = add({ x: 1, y: 2, vx: 100, vy: -20, ...fields });
  const read = ({ x, y }) => [x[actor] + 0, y[actor] + 0];
  planMotion(core);
  expect(read(core.bodies.Motion)).toEqual(motion);
  expect(read(core.bodies.Position)).toEqual([1, 2]);
  commitMotion(core);
  expect(read(core.bodies.Position)).toEqual(destination);
});

test('the previous position is where the last tick began', () => {
  const { core, add, tick } = world();
  const actor = add({ vx: 100 });
  tick();
  tick();
  expect([core.entities.PreviousPosition.x[actor], core.entities.Position.x[actor]]).toEqual([10, 20]);
});

test('an actor that dies within a tick stops where it had got to', () => {
  const { core, add, tick } = world();
  const actor = add({ vx: 100 });
  const die = { run: () => core.bodies.halt(actor) };
  core.agenda.setTasks([die]);
  tick(() => core.agenda.add(die, Float64Array.of(0.025), 0, 0, 0));
  tick();
  expect(core.bodies.Position.x[actor]).toBe(2.5);
});
