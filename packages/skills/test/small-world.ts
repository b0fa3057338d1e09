import { Core, Definition, fieldsSchema, NONE } from '@fusillade/ecs-core';
import { Projectiles } from '@fusillade/projectiles';
import { BUILT_IN_STATS, builtInEffects, Fight, skillFields } from '../src/index.ts';

/** A fight at 10 Hz with one skill, whose effects hold no others, and no projectiles. */
export function smallWorld(skillData, { procBudget = 100 } = {}) {
  const skill = new Definition('skill', 'only');
  const reader = {
    definitions: { projectile: new Map(), skill: new Map(), modifier: new Map() },
    kinds: { effect: new Map(builtInEffects.map((kind) => [kind.type, kind])) },
    stats: BUILT_IN_STATS,
  };
  skill.fields = fieldsSchema(skillFields, reader)['~standard'].validate(skillData).value;
  const nodes = [undefined];
  for (const node of [skill, ...skill.fields.effects]) node.id = nodes.push(node) - 1;

  const core = new Core({ seed: 1, tickRate: 10, allies: [] });
  const projectiles = new Projectiles(core, {
    definitions: [],
    maxProjectiles: 0,
    rules: {},
  });
  const catalog = {
    nodes,
    projectiles: [],
    effectKinds: builtInEffects,
    stats: BUILT_IN_STATS,
    resistances: new Map(),
  };
  const fight = new Fight(projectiles, catalog, { procBudget, maxWaitingProcs: 100 });
  const actor = core.bodies.add(core.teams.idOf('player'));
  const { Health } = fight.vitals;
  Health.current[actor] = Health.max[actor] = 100;

  return {
    fight,
    skill,
    actor,
    health: () => Health.current[actor],
    /** One tick of these systems alone. */
    tick(...systems) {
      core.clock.beginTick();
      for (const system of systems) system(fight);
      core.clock.endTick();
    },
    /** Runs `act` with a use of the skill by the actor on itself. */
    using(act) {
      const use = fight.uses.open(fight.casts.begin(actor, skill.id, 1, NONE));
      fight.uses.standAt(use, actor);
      fight.uses.setTarget(use, actor);
      act(use);
      fight.uses.close();
    },
  };
}
