import { Core, Definition, Part, planMotion } from '@fusillade/ecs-core';
import {
  builtInPaths,
  flightFields,
  flyProjectiles,
  Launch,
  Projectiles,
  Sweep,
  spawn,
} from '../src/index.ts';

const defaultsOf = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, { fallback }]) => [name, fallback]));

export const core = () => new Core({ seed: 1, tickRate: 10, allies: [['player', 'pets']] });

export function sweepOf(start, end, fields = {}) {
  const sweep = Object.assign(new Sweep(), fields);
  Object.assign(sweep.start, start);
  Object.assign(sweep.end, end);
  return sweep;
}

/** A world at 10 Hz with one kind of shot, under rules that only take notes and answer with `resolve`. */
export function world({ type, ...path }, { resolve = () => 'stop', ...fields } = {}) {
  const kind = builtInPaths.find((each) => each.type === type);
  const part = new Part(kind, { ...defaultsOf(kind.fields), ...path }, {});
  const definition = Object.assign(new Definition('projectile', 'shot'), {
    id: 1,
    fields: { ...defaultsOf(flightFields), ...fields, path: part },
  });
  const notes = [];
  const note = (shot, what) =>
    notes.push({ shot, ...what, x: projectiles.Position.x[shot], time: clock.now });
  const rules = {
    resolve(contact) {
      note(contact.shot, { target: contact.target });
      return resolve(contact, projectiles);
    },
    ended: (shot, reason) => note(shot, { reason }),
    cloned: (shot) => note(shot, { cloned: true }),
  };
  const projectiles = new Projectiles(core(), { definitions: [definition], maxProjectiles: 1000, rules });
  const { agenda, bodies, clock, teams } = projectiles.core;
  return {
    projectiles,
    notes,
    enemy(x, y, radius) {
      const actor = bodies.add(teams.idOf('enemy'));
      bodies.Position.x[actor] = x;
      bodies.Position.y[actor] = y;
      bodies.Body.radius[actor] = radius;
      return actor;
    },
    /** Along +x from (0, y). */
    shoot(y = 0) {
      const launch = new Launch().reset(definition.at(1), 1);
      launch.origin.y = y;
      launch.heading.x = 1;
      launch.team = teams.idOf('player');
      return spawn(projectiles, projectiles.pools[0], launch);
    },
    /** Runs one system, and then whatever it put on the agenda. */
    tick(system = flyProjectiles) {
      clock.beginTick();
      planMotion(projectiles.core);
      system(projectiles);
      while (agenda.runNext());
      clock.endTick();
    },
  };
}
