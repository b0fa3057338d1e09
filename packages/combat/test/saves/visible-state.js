/** All that a game can see of a fight, as plain JSON. */
export function visibleState(combat) {
  const { Entity } = combat.components;
  const { projectiles, skills } = combat.content;
  const { revision, ...terrain } = combat.getTerrain() ?? {};
  const equipped = (actor) =>
    Object.keys(skills)
      .map((name) => ({ name, ...combat.getSkill(actor, name) }))
      .filter((skill) => skill.equipped);
  const state = {
    tick: combat.tick,
    actors: combat.actors().map((each) => ({
      ...each,
      modifiers: combat.getModifiers(each.actor),
      skills: equipped(each.actor),
    })),
    projectiles: Object.keys(projectiles).flatMap((name) =>
      [...combat.liveProjectiles(name)].map((entity) => combat.getProjectile(Entity.handle[entity])),
    ),
    zones: combat.zones(),
    beams: combat.beams(),
    windups: combat.windups(),
    walls: combat.walls(),
    liquids: combat.liquids(),
    tiles: combat.getTiles(),
    terrain,
  };
  return JSON.parse(JSON.stringify(state, spell));
}

function spell(_, value) {
  if (ArrayBuffer.isView(value)) return [...value];
  return typeof value === 'number' && !Number.isFinite(value) ? `${value}` : value;
}
