import { ContentNode, Core, Definition, fieldsSchema, NONE } from '@fusillade/ecs-core';
import { Level } from '@fusillade/level';
import { assembleShotSystems, builtInPaths } from '@fusillade/projectiles';
import {
  assembleSkillSystems,
  BUILT_IN_STATS,
  builtInEffects,
  projectileFields,
  skillFields,
} from '../src/index.ts';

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

/** A fight at 10 Hz with one skill, named `only`, and one projectile, which no system here flies. */
export function smallWorld(skillData, { procBudget = 100, ...shotData } = {}) {
  const skill = new Definition('skill', 'only');
  const projectile = new Definition('projectile', 'shot');
  const reader = {
    definitions: { projectile: new Map(), skill: new Map([['only', skill]]), modifier: new Map() },
    kinds: { effect: byType(builtInEffects), path: byType(builtInPaths) },
    stats: BUILT_IN_STATS,
  };
  const read = (fields, data) => fieldsSchema(fields, reader)['~standard'].validate(data).value;
  skill.fields = read(skillFields, skillData);
  projectile.fields = read(projectileFields, { path: { type: 'direction', speed: 1 }, ...shotData });
  const catalog = {
    nodes: nodesOf([projectile, skill]),
    projectiles: [projectile],
    effectKinds: builtInEffects,
    stats: BUILT_IN_STATS,
    resistances: new Map(),
  };

  const core = new Core({ seed: 1, tickRate: 10, allies: [] });
  const level = new Level(core);
  const options = { definitions: [projectile], maxProjectiles: 10, kernels: 'plain', rules: {} };
  const projectiles = assembleShotSystems(core, level, options);
  const skills = assembleSkillSystems(core, level, projectiles, catalog, {
    procBudget,
    maxWaitingProcs: 100,
  });
  core.agenda.setTasks([
    skills.pushes.task,
    skills.zones.pulses.alarm,
    skills.windups.pending.alarm,
    skills.slots.alarm,
  ]);
  const { Health } = skills.vitals;

  function addActor(team, x) {
    const added = core.bodies.add(core.teams.idOf(team));
    core.bodies.Position.x[added] = x;
    core.bodies.jumped(added);
    Health.current[added] = Health.max[added] = 100;
    return added;
  }
  const actor = addActor('player', 0);

  return {
    skills,
    skill,
    actor,
    health: (of = actor) => Health.current[of],
    addEnemy: (x) => addActor('enemy', x),
    /** Makes a shot of the actor's. */
    place(x) {
      const cast = skills.casts.begin(actor, NONE, 1, projectile.id);
      const launch = skills.payloads.prepare(projectile, cast);
      launch.origin.x = x;
      launch.heading.x = 1;
      projectiles.spawner.add(launch);
      const [shot] = skills.payloads.flush(projectiles.shots.pools[0], launch, { cast }).rows;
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
      const use = skills.invocations.open(skills.casts.begin(actor, skill.id, 1, NONE));
      skills.invocations.standAt(use, actor);
      skills.invocations.setTarget(use, actor);
      act(use);
      skills.invocations.close();
    },
  };
}
