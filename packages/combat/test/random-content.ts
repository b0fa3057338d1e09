import fc from 'fast-check';

/** Skills refer only to later projectiles, and those to skills no earlier than themselves, unless limited. */
const SIZE = 3;
const names = (prefix) => Array.from({ length: SIZE }, (_, i) => `${prefix}${i}`);
export const PROJECTILES = names('shot');
export const SKILLS = names('skill');
export const MODIFIERS = names('modifier');
const TEAMS = ['red', 'blue', 'green'];

const of = fc.constantFrom;
const whole = (min, max) => fc.integer({ min, max });
const list = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength });
/** The optional fields are each there about half of the time. */
const some = (required, optional = {}) =>
  fc
    .record({
      ...required,
      ...Object.fromEntries(
        Object.entries(optional).map(([key, item]) => [key, fc.option(item, { freq: 2 })]),
      ),
    })
    .map((fields) => Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
const kind = (type, required, optional) => some({ type: of(type), ...required }, optional);

const flag = fc.boolean();
const length = of(0, 5, 30, 80, [20, 60], { base: 30, perLevel: 10 });
const seconds = of(0, 0.01, 0.1, 0.25, 0.5, [0.2, 0.4]);
const interval = of(0.1, 0.25, [0.3, 0.15]);
const speed = of(0, 150, 400, 6000);
const hits = of('enemies', 'enemies', 'allies', 'all');
const tags = list(of('fire', 'ice'), 1);
const bounce = some({}, { count: whole(0, 3), elasticity: of(0, 0.75, 1) });
const homing = { turnDegreesPerSecond: of(0, 115, 3600), range: length, lead: flag };

const ballistic = kind(
  'ballistic',
  { gravity: of(0, 400, 2000) },
  { speed, drag: of(0.5, 50), waterDrag: of(0, 8), floater: flag },
);

export const path = fc.oneof(
  { weight: 3, arbitrary: ballistic },
  kind('direction', { speed }, { acceleration: of(-800, 500), maxSpeed: speed, range: length }),
  kind('sine', { speed, amplitude: of(0, -10, 25), frequency: of(0, 3) }),
  kind(
    'circle',
    { orbitRadius: length, degreesPerSecond: of(0, -180, 720) },
    { expansion: of(-60, 40), followOwner: of(true) },
  ),
  kind('homing', { speed }, homing),
  kind('boomerang', { speed, range: of(10, 80) }, { hitsAgain: flag }),
  kind('arc_mortar', { arcTime: of(0.005, 0.3) }),
);

export const pattern = fc.oneof(
  kind('fan', {}, { arcDegrees: of(0, 90, 360) }),
  kind('ring', {}, { radius: length }),
  kind('spread', { degrees: of(0, 40) }),
  kind('scatter', { radius: length }),
  kind('scatter', { radius: of(30), minRadius: of(20) }),
  kind('perpendicular', {}, { spacing: length }),
  kind('burst', { interval: of(0, 0.005, 0.1) }, { size: whole(1, 2) }),
  kind('spiral', { stepDegrees: of(-25, 90) }, { arms: whole(1, 3), interval: of(0.05) }),
  kind('rain', { radius: length }, { duration: seconds, height: length }),
);

/** One of the names from `first` on. Where there is none, any name, with the limit that makes a cycle legal. */
const reference = (key, all, first) =>
  first < SIZE
    ? fc.record({ [key]: of(...all.slice(first)) })
    : fc.record({ [key]: of(...all), maxGenerations: of(1) });
const merged = (...parts) => fc.tuple(...parts).map((objects) => Object.assign({}, ...objects));

const fire = (first) =>
  merged(
    kind(
      'fire',
      {},
      {
        count: of(0, 2, 3, [1, 3]),
        pattern: list(pattern, 2),
        muzzle: some({}, { forward: of(-5, 15), side: of(8), up: of(4) }),
        lead: flag,
        shareVictims: flag,
        arcing: flag,
        lobber: of(false, false, true),
      },
    ),
    reference('projectile', PROJECTILES, first),
  );

/** `ailments` is false within a modifier, since one that spreads itself may rightly never end. */
function effects({ projectile, skill, ailments }, depth = 1) {
  const damage = kind(
    'damage',
    { amount: of(0, 0.1, 7, 30) },
    {
      critChance: of(0.5),
      lifeSteal: of(0.5),
      damageType: of('fire'),
      procCoefficient: of(0, 0.3, 1),
      perSpeed: of(200),
    },
  );
  const choices = [
    damage,
    damage,
    kind('heal', { amount: of(5) }),
    kind('knockback', { distance: of(-20, 0, 40) }, { perSpeed: of(200) }),
    kind('pull', { distance: length }),
    kind('clear_shots', { radius: length }, { hits }),
    fc.oneof(
      kind('crater', { radius: length }, { depth: length }),
      kind('teleport', {}),
      kind('request_spawn', { kind: of('chick') }, { count: whole(0, 2) }),
    ),
  ];
  if (ailments) {
    choices.push(
      kind('apply', { modifier: of(...MODIFIERS) }),
      fire(projectile),
      merged(kind('cast', {}), reference('skill', SKILLS, skill)),
    );
  }
  if (depth > 0) {
    const inner = { effects: effects({ projectile, skill, ailments }, depth - 1) };
    const lasting = { ...inner, radius: length, interval, duration: seconds };
    choices.push(
      kind('aoe_finish', { ...inner, radius: length }, { edgeScale: of(0, 2), airburst: flag, hits }),
      kind('splash', { ...inner, radius: length }, { hits }),
      kind('ground_zone', lasting, { stacks: flag, hits }),
      kind('aura', lasting, { stacks: flag, hits }),
      kind('beam', { ...inner, length }, { width: length, pierce: whole(1, 2), hits }),
      kind('beam', { ...inner, length, interval, duration: seconds }, { degreesPerSecond: of(200), hits }),
      kind('chain_lightning', { ...inner, range: length, jumps: whole(0, 3) }, { falloff: of(0.5, 1), hits }),
      kind('melee_arc', { ...inner, radius: length }, { degrees: of(0, 180, 360), hits }),
    );
  }
  const common = some({}, { chance: of(0.5, 1), to: of('target', 'target', 'self') });
  return list(merged(fc.oneof(...choices), common), 2, 1);
}

/** Drops the fields that others rule out. */
function reconciled({ size, breaks, floats, ...fields }) {
  return {
    ...fields,
    ...(size !== undefined && fields.radius === undefined && { size }),
    ...(breaks && !fields.sticks && !fields.bounce && { breaks }),
    ...(floats && fields.path.type === 'ballistic' && { floats }),
  };
}

const projectile = (i) =>
  some(
    {
      path,
      lifetime: of(0, 0.3, 0.6, 0.6),
      stuckSeconds: seconds,
      onHit: effects({ projectile: i + 1, skill: i + 1, ailments: true }),
    },
    {
      radius: of(2, 12),
      hits,
      pierce: of(2, 255),
      forks: whole(0, 1),
      chains: whole(0, 2),
      rehitInterval: interval,
      pierceFalloff: of(0.5, 1),
      bounce,
      passesWalls: flag,
      clearsTall: flag,
      size: of(0, 10),
      breaks: flag,
      sticks: flag,
      floats: flag,
      item: of('arrow'),
      onDespawn: list(
        merged(reference('skill', SKILLS, i + 1), some({}, { when: of(['removed'], ['spent', 'landed']) })),
        1,
      ),
      onTimer: list(merged(reference('skill', SKILLS, i + 1), some({ interval: of(0.25) })), 1),
    },
  ).map(reconciled);

const skill = (i) =>
  some(
    {
      cooldown: of(0.1, 0.35),
      effects: fc
        .tuple(list(fire(i), 1), effects({ projectile: i, skill: i + 1, ailments: true }))
        .map((lists) => lists.flat()),
    },
    {
      target: some(
        { mode: of('closest', 'furthest', 'flanking', 'weakest', 'strongest', 'random') },
        { range: of(0, 200), minRange: of(10), among: hits, bridgeLimit: of(5) },
      ),
      charges: whole(1, 2),
      ammo: some({ capacity: whole(1, 3) }, { reload: seconds }),
      windup: seconds,
      tags,
    },
  );

const STATS =
  'damage projectileCount doubleShotChance projectileSpeed projectileSize pierce forks chains area duration castRate critChance critMultiplier lifeSteal damageTaken moveSpeed fireResistance';

const modifier = some(
  {
    stats: list(
      some(
        { stat: of(...STATS.split(' ')) },
        { add: of(-2, 0.5, 1), increase: of(-1, 0.25), multiply: of(0, 1.2), tags },
      ),
      3,
    ),
    maxStacks: whole(1, 2),
  },
  {
    duration: seconds,
    periodic: some({ interval, effects: effects({ ailments: false }) }),
    triggers: list(
      some(
        { on: of('hit', 'crit', 'kill', 'cast', 'hurt', 'death'), skill: of(...SKILLS) },
        { chance: of(0.3), cooldown: seconds, from: of('holder', 'other'), tags },
      ),
      2,
    ),
    shots: some(
      {},
      {
        tags,
        homing: some({}, homing),
        bounce,
        onHit: effects({ projectile: 0, skill: 0, ailments: true }, 0),
        onDespawn: list(some({ skill: of(...SKILLS) }), 1),
      },
    ),
    tags,
    immuneTo: tags,
    invulnerable: of(false, false, true),
    intangible: of(false, false, true),
  },
);

const section = (all, make) => fc.record(Object.fromEntries(all.map((name, i) => [name, make(i)])));

/** A copy in which no `fire` asks for an arc of a homing projectile. */
function withSolvableArcs(data) {
  const isHoming = (name) => data.projectiles[name]?.path.type === 'homing';
  const mend = (_, value) =>
    isHoming(value.projectile) ? { ...value, arcing: false, lobber: false } : value;
  return JSON.parse(JSON.stringify(data), mend);
}

/** Valid data for `defineContent`: pattern × path × contact × effects, with modifiers. */
export const randomContent = fc
  .record({
    damageTypes: of(['fire']),
    projectiles: section(PROJECTILES, projectile),
    skills: section(SKILLS, skill),
    modifiers: section(MODIFIERS, () => modifier),
  })
  .map(withSolvableArcs);

const coordinate = of(-60, -25, 0, 0, 20, 45, 70);
const point = fc.record({ x: coordinate, y: coordinate });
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
  { data: grid(of(0, 0, 0, 1)), width: of(4), tileSize: of(35), x: of(-60), y: of(-60) },
  { wallHeight: of(5) },
);

/** A command that builds or changes the level. */
const levelCommand = fc.oneof(
  kind('setTerrain', {}, { options: terrain }),
  kind('setTiles', {}, { options: tiles }),
  kind('addLiquid', { options: merged(block, some({ surface: of(-2, 3, 30) })) }),
  kind('addBox', { options: merged(block, some({}, { height: of(5), team: of(...TEAMS), tall: flag })) }),
  fc.oneof(
    kind('setTile', { column: whole(0, 3), row: whole(0, 3), solid: flag }),
    kind('removeWall', {}),
    kind('removeLiquid', {}),
  ),
);

/** A command as plain data, for `obey`. `who` picks one of the actors ever added, so it may be dead or stale. */
export const randomCommand = merged(
  fc.record({ who: fc.nat(20) }),
  fc.oneof(
    { weight: 5, arbitrary: kind('step', { ticks: whole(1, 10) }) },
    { weight: 3, arbitrary: kind('equip', { name: of(...SKILLS), level }) },
    { weight: 3, arbitrary: kind('addModifier', { name: of(...MODIFIERS), level }) },
    kind('cast', {
      name: of(...SKILLS),
      aim: fc.oneof(of({}), some({ at: point }), some({ direction: point })),
    }),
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
export function obey(combat, actors, { type, who, name, level, ...rest }) {
  const actor = actors[who % actors.length];
  const other = actors[(who + 1) % actors.length];
  const commands = {
    step() {
      for (let i = 0; i < rest.ticks; i++) combat.step();
    },
    equip: () => combat.equip(actor, name, { level }),
    unequip: () => combat.unequip(actor, name),
    addModifier: () => combat.addModifier(actor, name, { level, source: who % 2 ? other : undefined }),
    removeModifier: () => combat.removeModifier(actor, name),
    cast: () => combat.cast(actor, name, rest.aim),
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
    clear: () => combat.clear(rest.options),
  };
  commands[type]();
}
