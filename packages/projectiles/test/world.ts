import { Core, Definition, NONE, Part, planMotion } from '@fusillade/ecs-core';
import { Level } from '@fusillade/level';
import { assembleShotSystems, builtInPaths, flightFields, Launch } from '../src/index.ts';

const defaultsOf = (fields) =>
  Object.fromEntries(Object.entries(fields).map(([name, { fallback }]) => [name, fallback]));

/** A world at 10 Hz with one kind of shot, under rules that take notes and call `onHit`. */
export function world(
  { type, ...path },
  { onHit = () => {}, kernels = 'plain', allies = [], ...fields } = {},
) {
  const kind = builtInPaths.find((each) => each.type === type);
  const part = new Part(kind, { ...defaultsOf(kind.fields), ...path }, {});
  const definition = Object.assign(new Definition('projectile', 'shot'), {
    id: 1,
    fields: { ...defaultsOf(flightFields), ...fields, path: part },
  });
  const core = new Core({ seed: 1, tickRate: 10, allies });
  const { agenda, bodies, clock, teams } = core;
  const level = new Level(core);
  const notes = [];
  const note = (shot, what) => notes.push({ shot, ...what, x: shots.Position.x[shot], time: clock.now });
  const rules = {
    hit(shot, target) {
      note(shot, { target });
      onHit(target, core);
      return false;
    },
    mayGoOn: () => true,
    lookedAgain: () => {},
    lookedPastCover: () => {},
    carriedOn() {},
    forked: (shot) => note(shot, { forked: true }),
  };
  const systems = assembleShotSystems(core, level, {
    definitions: [definition],
    maxProjectiles: 10_000,
    kernels,
    rules,
  });
  const { shots, stages, spawner, despawns, contacts, courses } = systems;
  agenda.setTasks([contacts.task, courses.legEnd]);

  function launchFrom(x, y) {
    const launch = new Launch().reset(definition.at(1), 1);
    Object.assign(launch.origin, { x, y });
    launch.heading.x = 1;
    launch.team = teams.idOf('player');
    return launch;
  }

  function fly() {
    stages.indexBodies();
    while (stages.chunk.advance()) {
      stages.move();
      stages.shortlist();
      stages.findContacts();
    }
  }

  function beginTick() {
    clock.beginTick();
    planMotion(core);
  }

  return {
    ...systems,
    core,
    level,
    notes,
    launchFrom,
    beginTick,
    enemy(x, y, radius) {
      const actor = bodies.add(teams.idOf('enemy'));
      bodies.Position.x[actor] = x;
      bodies.Position.y[actor] = y;
      bodies.Body.radius[actor] = radius;
      return actor;
    },
    /** Along +x, at the path's speed unless one is given. */
    shoot(y = 0, x = 0, speed = -1) {
      const launch = Object.assign(launchFrom(x, y), { speed });
      spawner.add(launch);
      return spawner.flush(shots.pools[0], launch).rows[0];
    },
    /** Runs one system, and then whatever it put on the agenda. */
    tick(system = fly) {
      beginTick();
      system();
      while (agenda.runNext()) {
        for (; despawns.shot !== NONE; despawns.release()) note(despawns.shot, { reason: despawns.reason });
      }
      clock.endTick();
    },
  };
}
