import fc from 'fast-check';
import { Core, commitMotion, planMotion } from '../src/index.ts';

/** A small world, with short ways to add a body and to run a tick. */
export function world(options = {}) {
  const core = new Core({ seed: 1, tickRate: 10, allies: [], ...options });
  const { bodies, clock, teams } = core;
  return {
    core,
    add({ x = 0, y = 0, z = 0, vx = 0, vy = 0, team = 'enemy', ...body } = {}) {
      const actor = bodies.add(teams.idOf(team));
      const write = (columns, values) => {
        for (const [name, value] of Object.entries(values)) columns[name][actor] = value;
      };
      write(bodies.Position, { x, y, z });
      write(bodies.Velocity, { x: vx, y: vy });
      write(bodies.Body, body);
      bodies.jumped(actor);
      return actor;
    },
    /** `plan` may add to the agenda, which is then run. */
    tick(plan = () => {}) {
      clock.beginTick();
      planMotion(core);
      plan();
      while (core.agenda.runNext());
      commitMotion(core);
      clock.endTick();
    },
  };
}

export const check = (numRuns, ...property) => fc.assert(fc.property(...property), { seed: 2, numRuns });

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

export const ascending = (numbers) => [...numbers].sort((a, b) => a - b);
