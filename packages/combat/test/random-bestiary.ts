// Random content and commands again, with actors, summons and loot woven in.
import fc from 'fast-check';
import { flag, kind, list, merged, of, some, whole } from './arbitraries.ts';
import { point, randomCommand, TEAMS } from './random-commands.ts';
import { MODIFIERS, PROJECTILES, randomContent, SKILLS } from './random-content.ts';

export const ACTORS = ['actor0', 'actor1'];
export const PICKUPS = ['pickup0', 'pickup1'];
/** Low enough that summons and drops run into them. */
export const BESTIARY_LIMITS = { maxActors: 20, maxPickups: 20 };

const seconds = of(0, 0.05, 0.3);
const to = of('target', 'self');

const move = fc.oneof(
  { weight: 2, arbitrary: kind('chase', {}) },
  kind('keep_distance', { min: of(0, 20), max: of(20, 60) }),
  kind('flee', {}),
  kind('follow', { distance: of(0, 30) }),
  kind('orbit', { distance: of(0, 30) }),
  kind('wander', {}, { interval: of(0.05) }),
);

const actor = merged(
  of({ radius: 0 }, { radius: 6 }, { radius: [15, 20] }, { box: { width: 20, depth: 8 } }),
  some(
    { speed: of(0, 100, 100, 5000), health: of(1, 30, [20, 200]) },
    {
      move,
      solid: flag,
      mass: of(0, 5, 'fixed'),
      passesWalls: flag,
      skills: list(of(...SKILLS), 1, 1),
      modifiers: list(of(...MODIFIERS, { modifier: MODIFIERS[1], stacks: 2, level: 2 }), 1, 1),
      keepCorpse: flag,
      targetable: of(true, true, false),
      intangible: of(false, false, true),
      pickupRadius: of(0, 60),
    },
  ),
);

const summon = kind(
  'summon',
  { actor: of(...ACTORS) },
  { count: whole(0, 3), duration: seconds, max: whole(1, 2), inherit: flag, to },
);
const drop = kind('drop', { pickup: of(...PICKUPS) }, { count: whole(0, 3), to });
const spawns = list(fc.oneof(summon, drop), 1);

const pickup = some(
  { radius: of(0, 5) },
  {
    lifetime: seconds,
    flightTime: seconds,
    effects: list(
      fc.oneof(
        summon,
        kind('damage', { amount: of(1000), to: of('self') }),
        kind('apply', { modifier: of(...MODIFIERS), to: of('self') }),
        kind('cast', { skill: of(...SKILLS) }),
      ),
      2,
    ),
  },
);

const modifierExtras = some({}, { move, skills: list(of(...SKILLS), 1), onDeath: spawns });

const each = (names, item) => fc.record(Object.fromEntries(names.map((name) => [name, item])));
const amend = (section, change) =>
  Object.fromEntries(Object.entries(section).map(([name, was]) => [name, { ...was, ...change(was, name) }]));

/** Valid data for `defineContent`. */
export const randomBestiary = fc
  .record({
    base: randomContent,
    actors: each(ACTORS, actor),
    pickups: each(PICKUPS, pickup),
    added: each([...SKILLS, ...PROJECTILES], spawns),
    extras: each(MODIFIERS, modifierExtras),
  })
  .map(({ base, actors, pickups, added, extras }) => ({
    ...base,
    actors,
    pickups,
    skills: amend(base.skills, ({ effects }, name) => ({ effects: [...effects, ...added[name]] })),
    projectiles: amend(base.projectiles, ({ onHit }, name) => ({ onHit: [...onHit, ...added[name]] })),
    modifiers: amend(base.modifiers, ({ triggers = [] }, name) => {
      const { onDeath, ...rest } = extras[name];
      return {
        ...rest,
        triggers: onDeath?.length ? [...triggers, { on: 'death', effects: onDeath }] : triggers,
      };
    }),
  }));

const typedActor = merged(point, some({ type: of(...ACTORS), team: of(...TEAMS) }, { level: whole(1, 2) }));

/** For `obey`. */
export const randomBestiaryCommand = fc.oneof(
  { weight: 4, arbitrary: randomCommand },
  merged(
    fc.record({ who: fc.nat(20) }),
    fc.oneof(
      { weight: 3, arbitrary: kind('addActor', { fields: typedActor }) },
      kind('updateActor', { fields: some({}, { solid: flag, speed: of(0, 200), pickupRadius: of(0, 90) }) }),
      kind('drop', { name: of(...PICKUPS), at: point }),
      fc.oneof(kind('removePickup', {}), kind('adopt', {})),
    ),
  ),
);
