import { builtInMoves } from '@fusillade/crowd';
import {
  ContentNode,
  Core,
  commitMotion,
  Definition,
  fieldsSchema,
  NONE,
  planMotion,
  Reading,
  ReadingIndex,
  Vector,
} from '@fusillade/ecs-core';
import { Level } from '@fusillade/level';
import { assembleShotSystems, builtInPaths } from '@fusillade/projectiles';
import { expect } from 'vitest';
import {
  AIM_ACTOR,
  AIM_DIRECTION,
  AIM_POINT,
  Aim,
  actorFields,
  assembleSkillSystems,
  BUILT_IN_STATS,
  builtInEffects,
  builtInPatterns,
  modifierFields,
  OWN,
  pickupFields,
  projectileFields,
  skillFields,
} from '../src/index.ts';

export const hurt = (amount, more) => ({ type: 'damage', amount, ...more });
export const stat = (name, line) => ({ stats: [{ stat: name, ...line }] });
export const STUN = stat('castRate', { multiply: 0 });
export const near = (values) => values.map((value) => expect.closeTo(value, 6));

const byType = (kinds) => new Map(kinds.map((kind) => [kind.type, kind]));

/** Numbers the definitions, and then every node within them. */
function nodesOf(definitions) {
  const nodes = new Set([undefined, ...definitions]);
  function visit(value) {
    if (value instanceof ContentNode) nodes.add(value);
    else if (typeof value === 'object' && value !== null) Object.values(value).forEach(visit);
  }
  for (const node of nodes) visit(node?.fields);
  return [...nodes].map((node, id) => node && Object.assign(node, { id }));
}

/** All that a value reads, as bits of `Reads`. */
function readsOf(value) {
  if (value instanceof Reading) return value.reads;
  if (typeof value !== 'object' || value === null || value instanceof ContentNode) return 0;
  return Object.values(value).reduce((bits, item) => bits | readsOf(item), 0);
}

/** Notes what a modifier reads, as loading content does. */
function withReads(fields) {
  for (const line of fields.stats) line.reads = readsOf(line);
  const readsHolder = (readsOf([fields.if, fields.stats]) & OWN) !== 0;
  return { ...fields, readsHolder, needsPolling: readsHolder };
}

/** Every timer within some systems. No test here depends on the order of ties, which is the tick's to give. */
function tasksIn(systems) {
  const parts = new Set([systems]);
  for (const part of parts) {
    for (const value of Object.values(part))
      if (typeof value === 'object' && value !== null && !ArrayBuffer.isView(value)) parts.add(value);
  }
  return [...parts].filter((part) => part.rank === -1 && typeof part.run === 'function');
}

function aimOf({ at, direction, target }, { Entity }) {
  const aim = new Aim();
  if (target) return Object.assign(aim, { kind: AIM_ACTOR, target: Entity.handle[target] });
  if (at || direction) aim.kind = at ? AIM_POINT : AIM_DIRECTION;
  Object.assign(aim.vector, at ?? direction);
  return aim;
}

/**
 * A fight at 10 Hz with one skill, named `only`, and one projectile, named `shot`, which only `fly` moves.
 * It may have `others`, which are more skills, and `modifiers`, `actors` and `pickups`. Added actors are points with 100 health.
 */
export function smallWorld(
  skillData,
  { procBudget = 100, others = {}, modifiers = {}, actors = {}, pickups = {}, ...shotData } = {},
) {
  const define = (section, data) =>
    new Map(Object.keys(data).map((name) => [name, new Definition(section, name)]));
  const skillsData = { only: skillData, ...others };
  const definitions = {
    projectile: define('projectile', { shot: shotData }),
    skill: define('skill', skillsData),
    modifier: define('modifier', modifiers),
    actor: define('actor', actors),
    pickup: define('pickup', pickups),
  };
  const skill = definitions.skill.get('only');
  const projectile = definitions.projectile.get('shot');
  const reader = {
    definitions,
    kinds: {
      effect: byType(builtInEffects),
      path: byType(builtInPaths),
      pattern: byType(builtInPatterns),
      move: byType(builtInMoves),
    },
    readings: new ReadingIndex(BUILT_IN_STATS, definitions.modifier),
    stats: BUILT_IN_STATS,
  };
  function read(fields, data) {
    const { value, issues } = fieldsSchema(fields, reader)['~standard'].validate(data);
    if (issues) throw new Error(issues[0].message);
    return value;
  }
  for (const [name, each] of definitions.skill) each.fields = read(skillFields, skillsData[name]);
  for (const [name, each] of definitions.modifier)
    each.fields = withReads(read(modifierFields, modifiers[name]));
  for (const [name, each] of definitions.actor) each.fields = read(actorFields, actors[name]);
  for (const [name, each] of definitions.pickup) each.fields = read(pickupFields, pickups[name]);
  projectile.fields = read(projectileFields, { path: { type: 'direction', speed: 1 }, ...shotData });
  const catalog = {
    nodes: nodesOf(Object.values(definitions).flatMap((section) => [...section.values()])),
    projectiles: [projectile],
    effectKinds: builtInEffects,
    stats: BUILT_IN_STATS,
    moveKinds: builtInMoves,
    resistances: new Map(),
    reads: readsOf([...definitions.modifier.values()].map(({ fields }) => fields)),
  };

  const core = new Core({ seed: 1, tickRate: 10, allies: [] });
  const level = new Level(core);
  const options = { definitions: [projectile], maxProjectiles: 10, kernels: 'plain', rules: {} };
  const projectiles = assembleShotSystems(core, level, options);
  const skills = assembleSkillSystems(core, level, projectiles, catalog, {
    kernels: 'plain',
    procBudget,
    procReserve: 0,
    maxWaitingProcs: 100,
    maxActors: 100,
    maxPickups: 100,
  });
  core.agenda.setTasks(tasksIn(skills));
  const { Health } = skills.vitals;

  function addActor(team, x, y = 0) {
    const added = core.bodies.add(core.teams.idOf(team));
    core.bodies.Position.x[added] = x;
    core.bodies.Position.y[added] = y;
    core.bodies.jumped(added);
    Health.current[added] = Health.max[added] = 100;
    return added;
  }
  const actor = addActor('player', 0);

  function settle() {
    while (
      skills.pileSweeps.chargeNext() ||
      skills.despawnSkills.castNext() ||
      skills.modifiers.cleansing.checkNext() ||
      skills.grantedSkills.updateNext() ||
      skills.followers.retuneNext() ||
      skills.procs.runNext(skills.performer) ||
      skills.summons.arriveNext()
    );
  }
  /** Gives a command, and then runs all that follows from it at once. */
  function settled(result) {
    settle();
    return result;
  }
  const heard = [];

  return {
    core,
    skills,
    skill,
    actor,
    health: (of = actor) => Health.current[of],
    addEnemy: (x, y) => addActor('enemy', x, y),
    addAlly: (x, y) => addActor('player', x, y),
    healths: (actors) => actors.map((each) => Health.current[each]),
    position(of = actor) {
      const { x, y, z } = new Vector().read(core.bodies.Position, of);
      return [x, y, z];
    },
    /** From y = −100 to 100. */
    addWall: (x) =>
      level.walls.add({
        x1: x,
        y1: -100,
        x2: x,
        y2: 100,
        thickness: 0,
        top: Infinity,
        team: NONE,
        tall: false,
      }),
    /** Casts the skill by hand, with an aim `at`, `direction` or `target`. It returns a refusal, if there is one. */
    cast: (aim = {}) => settled(skills.casting.castByHand(actor, skill, 1, aimOf(aim, core.entities))),
    give: (name, holder = actor, level = 1) =>
      settled(skills.modifiers.add(holder, definitions.modifier.get(name), level, NONE)),
    /** Damage from the game, in the name of `source`. */
    strike: (target, amount, source = NONE) => settled(skills.damage.dealByGame(target, amount, source)),
    /** An enemy of one of the `actors`. */
    addDefined(name, x) {
      const definition = definitions.actor.get(name);
      const added = skills.definedActors.create(definition, 1, core.teams.idOf('enemy'));
      core.bodies.Position.x[added] = x;
      core.bodies.jumped(added);
      skills.definedActors.start(added, definition.at(1), 1);
      settle();
      return added;
    },
    settle,
    shots: () => [...projectiles.shots.family.rows],
    /** The payloads of one event so far. */
    events(name) {
      core.log.deliver({ listenerCount: () => 1, emit: (...event) => heard.push(event) });
      return heard.filter(([each]) => each === name).map(([, payload]) => payload);
    },
    /** Ticks of the actors' motion and the skills' timers. */
    run(seconds) {
      for (let ticks = Math.round(seconds * 10); ticks > 0; ticks--) {
        core.clock.beginTick();
        skills.definedActors.clearCorpses();
        skills.modifiers.watcher.pollAll();
        skills.walking.steerAll();
        planMotion(core);
        skills.pushes.moveAll();
        core.agenda.scheduleTimers();
        do settle();
        while (core.agenda.runNext());
        skills.procs.endTick();
        commitMotion(core);
        skills.teleports.arriveAll();
        core.clock.endTick();
      }
    },
    /** One tick, in which shots move and find their contacts, and then `act` runs. The contacts wait on the agenda. */
    fly(act) {
      const { stages } = projectiles;
      core.clock.beginTick();
      stages.indexBodies();
      while (stages.chunk.advance()) {
        stages.move();
        stages.shortlist();
        stages.findContacts();
      }
      core.agenda.scheduleTimers();
      core.agenda.sort();
      act(skills);
      skills.procs.endTick();
      core.clock.endTick();
    },
    /** Makes a shot that heads along +x. */
    place(x, owner = actor) {
      const cast = skills.casts.begin(owner, NONE, 1, projectile.id);
      const launch = skills.payloads.prepare(projectile, cast);
      launch.origin.x = x;
      launch.heading.x = 1;
      projectiles.spawner.add(launch);
      const [shot] = skills.payloads.flush(projectiles.shots.pools[0], launch, { cast }).shots.rows;
      skills.casts.release(cast);
      return shot;
    },
    /** One tick of these systems alone. */
    tick(...systems) {
      core.clock.beginTick();
      for (const system of systems) system(skills);
      core.clock.endTick();
    },
    /** Runs `act` with an invocation of the skill by the actor on itself. */
    using(act) {
      const use = skills.invocations.open(skills.casts.begin(actor, skill.id, 1, skill.id));
      skills.invocations.standAt(use, actor);
      skills.invocations.setTarget(use, actor);
      act(use);
      skills.invocations.close();
    },
  };
}
