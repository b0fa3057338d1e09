import fc from 'fast-check';
import { flag, kind, merged, of, some, whole } from './arbitraries.ts';
import { MODIFIERS, PROJECTILES, SKILLS } from './random-content.ts';

export const TEAMS = ['red', 'blue', 'green'];

const coordinate = of(-60, -25, 0, 0, 20, 45, 70);
export const point = fc.record({ x: coordinate, y: coordinate });
const level = whole(1, 3);

export const randomActor = merged(
  point,
  of({ radius: 0 }, { radius: 8 }, { radius: 20 }, { box: { width: 30, depth: 10 } }),
  some(
    { team: of(...TEAMS), health: of(1, 40, 500, 500) },
    {
      vx: coordinate,
      vy: coordinate,
      driven: flag,
      tags: of([], ['fire', 'ice']),
      invulnerableAfterHit: of(0, 0, 0.1),
      z: of(0, 0, 10),
      pickupRadius: of(0, 60),
      onBridge: flag,
      aircraft: of(false, false, true),
    },
  ),
);

const grid = (cell) => fc.array(cell, { minLength: 16, maxLength: 16 });
const block = merged(point, some({ width: of(10, 200), depth: of(10, 200) }));
const terrain = some(
  { heights: grid(of(-15, 0, 0, 6)), spacing: of(40), x: of(-60), y: of(-60) },
  { width: of(4), bedrock: of(-20) },
);
const tiles = some(
  { data: grid(of(0, 0, 0, 0, 1, 2)), width: of(4), tileSize: of(35), x: of(-60), y: of(-60) },
  { wallHeight: of(5), oneWay: of({ 2: { x: 0, y: -1 } }) },
);

/** A command that builds or changes the level. */
const levelCommand = fc.oneof(
  kind('setTerrain', {}, { options: terrain }),
  kind('setTiles', {}, { options: tiles }),
  kind('addLiquid', { options: merged(block, some({ surface: of(-2, 3, 30) })) }),
  kind('addBox', {
    options: merged(
      block,
      some({}, { height: of(5), team: of(...TEAMS), tall: flag, oneWay: of({ x: 1, y: -2 }) }),
    ),
  }),
  fc.oneof(
    kind('setTile', { column: whole(0, 3), row: whole(0, 3), solid: flag }),
    kind('removeWall', {}),
    kind('removeLiquid', {}),
  ),
);

/** A command as plain data, for `obey`. `who` picks one of the actors ever added, so it may be dead or stale. */
export const randomCommand = merged(
  fc.record({ who: fc.nat(20), slot: of(undefined, undefined, 'left') }),
  fc.oneof(
    { weight: 5, arbitrary: kind('step', { ticks: whole(1, 10) }) },
    { weight: 3, arbitrary: kind('equip', { name: of(...SKILLS), level }) },
    { weight: 3, arbitrary: kind('addModifier', { name: of(...MODIFIERS), level }) },
    kind('cast', {
      name: of(...SKILLS),
      aim: fc.oneof(of({}), some({ at: point }), some({ direction: point })),
    }),
    fc.oneof(kind('hold', { name: of(...SKILLS) }), kind('release', { name: of(...SKILLS) })),
    kind('spawn', { name: of(...PROJECTILES), from: point, at: point }),
    kind('addActor', { fields: randomActor }),
    kind('updateActor', {
      fields: some({}, { x: coordinate, vy: coordinate, aim: point, team: of(...TEAMS) }),
    }),
    kind('addWall', { from: point, to: point }),
    { weight: 2, arbitrary: levelCommand },
    fc.oneof(
      kind('unequip', { name: of(...SKILLS) }),
      kind('removeModifier', { name: of(...MODIFIERS) }),
      kind('damage', { amount: of(3, 1000) }),
      kind('removeActor', {}),
      kind('despawn', { name: of(...PROJECTILES) }),
      kind('clear', { options: some({}, { team: of(...TEAMS) }) }),
    ),
  ),
);

/** Gives a random command. `actors` is every handle so far, and must not be empty. */
export function obey(combat, actors, { type, who, name, level, slot, ...rest }) {
  const actor = actors[who % actors.length];
  const other = actors[(who + 1) % actors.length];
  const commands = {
    step() {
      for (let i = 0; i < rest.ticks; i++) combat.step();
    },
    equip: () => combat.equip(actor, name, { level, slot }),
    unequip: () => combat.unequip(actor, name, { slot }),
    addModifier: () => combat.addModifier(actor, name, { level, slot, source: who % 2 ? other : undefined }),
    removeModifier: () => combat.removeModifier(actor, name, { slot }),
    cast: () => combat.cast(actor, name, { ...rest.aim, slot }),
    hold: () => combat.content.skills[name].charge && combat.hold(actor, name, { slot }),
    release: () => combat.content.skills[name].charge && combat.release(actor, name, { slot }),
    spawn: () => combat.spawn(name, { ...rest.from, at: rest.at, owner: actor }),
    despawn: () => combat.despawn(combat.components.Entity.handle[combat.liveProjectiles(name)[0] ?? 0]),
    addActor: () => actors.push(combat.addActor(rest.fields)),
    updateActor: () => combat.updateActor(actor, rest.fields),
    removeActor: () => combat.removeActor(actor),
    addWall: () => combat.addWall({ x1: rest.from.x, y1: rest.from.y, x2: rest.to.x, y2: rest.to.y }),
    addBox: () => combat.addBox(rest.options),
    removeWall: () => combat.removeWall(combat.walls()[0]?.wall ?? 0),
    setTerrain: () => combat.setTerrain(rest.options ?? null),
    setTiles: () => combat.setTiles(rest.options ?? null),
    setTile: () => combat.getTiles() && combat.setTile(rest.column, rest.row, rest.solid),
    addLiquid: () => combat.addLiquid(rest.options),
    removeLiquid: () => combat.removeLiquid(combat.liquids()[0]?.liquid ?? 0),
    damage: () => combat.damage(actor, rest.amount, { source: other }),
    drop: () => combat.drop(name, rest.at),
    removePickup: () => combat.removePickup(combat.pickups()[0]?.pickup ?? 0),
    // Later commands may then pick a summon.
    adopt: () => actors.push(combat.actors().findLast(({ summoner }) => summoner)?.actor ?? actor),
    clear: () => combat.clear(rest.options),
  };
  commands[type]();
}
