import fc from 'fast-check';
import { flag, kind, list, merged, of, some, whole } from './arbitraries.ts';

/** Skills refer only to later projectiles, and those to skills no earlier than themselves, unless limited. */
const SIZE = 3;
const names = (prefix) => Array.from({ length: SIZE }, (_, i) => `${prefix}${i}`);
export const PROJECTILES = names('shot');
export const SKILLS = names('skill');
export const MODIFIERS = names('modifier');

const length = of(0, 5, 30, 80, [20, 60], { base: 30, perLevel: 10 });
const seconds = of(0, 0.01, 0.1, 0.25, 0.5, [0.2, 0.4]);
const interval = of(0.1, 0.25, [0.3, 0.15]);
const speed = of(0, 150, 400, 6000);
const hits = of('enemies', 'enemies', 'allies', 'all', 'others');
const falloff = of([1, 0.37, 0], [2]);
const tags = list(of('fire', 'ice'), 1);
const ownReading = of(
  'self.healthShare',
  'self.shield',
  'self.speed',
  'self.stacks.modifier1',
  'self.tag.ice',
  'stacks',
);
const anyReading = fc.oneof(
  ownReading,
  of(
    'target.missingHealth',
    'target.stat.armor',
    'target.tag.fire',
    'target.tagged.ice',
    'distance',
    'behind',
    'triggerDamage',
    'overkill',
    'critical',
    'charge',
  ),
);
const shotReading = fc.oneof(anyReading, of('flown', 'hits'));
const byReading = (reading, value) =>
  fc.dictionary(reading, value, { minKeys: 1, maxKeys: 2, noNullPrototype: true });
const tests = (reading) =>
  byReading(reading, of(true, false, false, { below: 0.9 }, { atLeast: 1 }, { atMost: [50, 90] }));
/** Mostly left out, so that fights stay busy. */
const condition = (reading) =>
  fc.oneof({ weight: 2, arbitrary: of(undefined) }, tests(reading), list(tests(reading), 2, 1));
const derived = (reading, max) =>
  some({ per: byReading(reading, of(-0.1, 0.5, [0.1, 1])), max: of(max) }, { base: of(max / 2) });
const bounce = some({}, { count: whole(0, 3), elasticity: of(0, 0.75, 1) });
const homing = { turnDegreesPerSecond: of(0, 115, 3600), range: length, lead: flag };

const ballistic = kind(
  'ballistic',
  { gravity: of(0, 400, 2000) },
  { speed, drag: of(0.5, 50), waterDrag: of(0, 8), floater: flag },
);

export const path = fc.oneof(
  { weight: 3, arbitrary: ballistic },
  kind('parabola', { speed, gravity: some({}, { x: of(-300), y: of(400, 2000) }) }, { drag: of(0.5, 50) }),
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
  kind('fan', {}, { arcDegrees: of(0, 90, 360), count: of(2) }),
  kind('ring', {}, { radius: length, count: of(3) }),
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

const fire = (first) =>
  merged(
    kind(
      'fire',
      {},
      {
        count: fc.oneof(of(0, 2, 3, [1, 3]), derived(anyReading, 4)),
        pattern: list(pattern, 2),
        muzzle: some({}, { forward: of(-5, 15), side: of(8), up: of(4) }),
        lead: flag,
        shareVictims: flag,
        maxLive: whole(1, 4),
        arcing: flag,
        lobber: of(false, false, true),
      },
    ),
    reference('projectile', PROJECTILES, first),
  );

/** `ailments` is false within a modifier, since one that spreads itself may rightly never end. */
function effects({ projectile, skill, ailments }, depth = 1) {
  const reading = ailments ? shotReading : anyReading;
  const damage = kind(
    'damage',
    { amount: fc.oneof(of(0, 0.1, 7, 30), of(7, 30), derived(reading, 40)) },
    {
      critChance: of(0.5),
      lifeSteal: of(0.5),
      damageType: of('fire'),
      procCoefficient: of(0, 0.3, 1),
      perSpeed: of(200),
      raw: flag,
      pure: flag,
    },
  );
  const choices = [
    damage,
    damage,
    fc.oneof(
      kind('heal', { amount: of(5) }),
      kind('remove', { modifier: of(...MODIFIERS) }, { stacks: whole(0, 1) }),
      kind('remove', { tag: of('fire') }),
    ),
    kind('knockback', { distance: of(-20, 0, 40) }, { perSpeed: of(200), duration: seconds }),
    kind('pull', { distance: length }),
    fc.oneof(
      kind('clear_shots', { radius: length }, { hits, max: whole(0, 2) }),
      kind('reflect_shots', { radius: length }, { degrees: of(90) }),
      kind('break_tiles', { radius: length }),
      kind('refund', { seconds: of(0.05) }, { tags }),
    ),
    fc.oneof(
      kind('crater', { radius: length }, { depth: length }),
      kind('teleport', {}),
      kind('request_spawn', { kind: of('chick') }, { count: whole(0, 2) }),
    ),
  ];
  if (ailments) {
    choices.push(
      kind('apply', { modifier: of(...MODIFIERS) }, { stacks: whole(0, 3), duration: seconds }),
      fire(projectile),
      merged(kind('cast', {}, { retarget: flag }), reference('skill', SKILLS, skill)),
    );
  }
  if (depth > 0) {
    const inner = { effects: effects({ projectile, skill, ailments }, depth - 1) };
    const lasting = { ...inner, radius: fc.oneof(length, derived(reading, 80)), interval, duration: seconds };
    choices.push(
      kind(
        'aoe_finish',
        { ...inner, radius: length },
        { edgeScale: of(0, 2), airburst: flag, hits, passesWalls: flag },
      ),
      kind('splash', { ...inner, radius: length }, { hits, falloff }),
      kind('ground_zone', lasting, { stacks: flag, hits, passesWalls: flag, onEntry: flag, falloff }),
      kind('aura', lasting, { stacks: flag, hits, onEntry: flag }),
      kind('beam', { ...inner, length }, { width: length, pierce: whole(1, 2), hits }),
      kind('beam', { ...inner, length, interval, duration: seconds }, { degreesPerSecond: of(200), hits }),
      kind('chain_lightning', { ...inner, range: length, jumps: whole(0, 3) }, { falloff: of(0.5, 1), hits }),
      kind('melee_arc', { ...inner, radius: length }, { degrees: of(0, 180, 360), hits, falloff }),
    );
  }
  const common = some(
    {},
    {
      if: condition(reading),
      chance: fc.oneof(of(0.5, 1), derived(reading, 1)),
      to: of('target', 'target', 'self'),
    },
  );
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
      ignoreStats: of(['projectileCount', 'damage']),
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
        {
          range: of(0, 200),
          minRange: of(10),
          count: of(2),
          among: hits,
          bridgeLimit: of(5),
          if: condition(anyReading),
        },
      ),
      charges: whole(1, 2),
      ammo: some({ capacity: whole(1, 3) }, { reload: seconds }),
      windup: seconds,
      interruptible: flag,
      ignoreStats: of(['castRate', 'area']),
      charge: of({ seconds: 0.1 }),
      if: condition(anyReading),
      tags,
    },
  );

const STATS =
  'damage projectileCount doubleShotChance projectileSpeed projectileSize pierce forks chains area duration castRate critChance critMultiplier lifeSteal damageTaken moveSpeed fireResistance blockChance armor maxHealth knockbackTaken healingTaken reloadRate rerolls';
const MOMENTS = 'hit hit crit kill cast hurt death lethal block shieldBreak healed gained expired';

/** The stats that readings depend on are left out, since they could form a circle. */
const conditionalLine = fc.oneof(
  some(
    { stat: of('castRate', 'area', 'projectileCount', 'healingTaken'), increase: derived(ownReading, 1) },
    { if: condition(ownReading) },
  ),
  some(
    {
      stat: of('damage', 'critChance', 'damageTaken', 'armor', 'blockChance'),
      add: derived(shotReading, 0.5),
    },
    { if: condition(shotReading), multiply: derived(ownReading, 2) },
  ),
  some(
    { stat: of('damage', 'damageTaken', 'armor'), add: derived(of('incoming'), 0.5) },
    { if: condition(of('incoming', 'damageType.physical')) },
  ),
);

const trigger = merged(
  some(
    { on: of(...MOMENTS.split(' ')) },
    {
      chance: of(0.3, { per: { stacks: 0.5 } }),
      cooldown: seconds,
      from: of('holder', 'other'),
      tags,
      if: condition(ownReading),
      consume: of(false, false, true),
      retarget: flag,
    },
  ),
  // Effects may read the damage, which a cast does not have.
  fc.oneof(
    some({ skill: of(...SKILLS) }),
    some({ on: of(...MOMENTS.replace('cast ', '').split(' ')), effects: effects({ ailments: false }) }),
  ),
  of({}, {}, { every: 2 }, { on: 'hurt', everyDamage: 10 }, { on: 'lethal', consume: true }),
);

const modifier = some(
  {
    stats: list(
      fc.oneof(
        conditionalLine,
        some(
          { stat: of(...STATS.split(' ')) },
          { add: of(-2, 0.5, 1), increase: of(-1, 0.25), multiply: of(0, 1.2), tags },
        ),
      ),
      3,
    ),
    maxStacks: whole(1, 2),
  },
  {
    duration: seconds,
    periodic: some({ interval, effects: effects({ ailments: false }) }),
    triggers: list(trigger, 2),
    if: condition(of('self.stacks.modifier1', 'self.tag.ice', 'stacks')),
    stacking: of('shared', 'independent'),
    absorb: merged(
      of({ amount: 12 }, { hits: 1 }),
      some({}, { damageTypes: of(['fire']), rechargeAfter: seconds, rechargePerSecond: of(0, 5) }),
    ),
    shots: some(
      {},
      {
        tags,
        if: condition(ownReading),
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
