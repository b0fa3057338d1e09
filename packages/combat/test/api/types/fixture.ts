// Compiled by ../types.test.ts, and never run.
import {
  type Combat,
  type ContentData,
  createCombat,
  defineContent,
  defineEffect,
  definePath,
  definePattern,
  field,
} from '../../../src/index.ts';

const content = defineContent({
  stats: ['luck'],
  damageTypes: ['fire'],
  projectiles: {
    arrow: {
      path: { type: 'direction', speed: { base: 600, perLevel: 50 } },
      onHit: [{ type: 'damage', amount: [10, 20], damageType: 'fire' }],
      onDespawn: [{ skill: 'blast', when: ['wall'] }],
      meta: { sprite: 'arrow.png' },
    },
  },
  skills: {
    bow: { effects: [{ type: 'fire', projectile: 'arrow', pattern: { type: 'ring' } }] },
    blast: { effects: [{ type: 'aoe_finish', radius: 9, effects: [{ type: 'apply', modifier: 'charm' }] }] },
  },
  modifiers: {
    charm: {
      stats: [
        { stat: 'luck', add: 1 },
        { stat: 'fireResistance', add: 1 },
      ],
      triggers: [{ on: 'kill', skill: 'blast' }],
    },
  },
});

defineContent({
  damageTypes: ['fire'],
  projectiles: {
    // @ts-expect-error A misspelt skill.
    a: { path: { type: 'arc_mortar' }, onDespawn: [{ skill: 'bwo' }] },
    // @ts-expect-error A misspelt path.
    b: { path: { type: 'directon', speed: 1 } },
    // @ts-expect-error A misspelt field.
    c: { path: { type: 'arc_mortar' }, lifetme: 1 },
    // @ts-expect-error Another path's field.
    d: { path: { type: 'arc_mortar', speed: 1 } },
    // @ts-expect-error A missing field.
    e: { path: { type: 'direction' } },
  },
  skills: {
    // @ts-expect-error A misspelt projectile.
    bow: { effects: [{ type: 'fire', projectile: 'z' }] },
    // @ts-expect-error A misspelt modifier, in a nested effect.
    nested: { effects: [{ type: 'aoe_finish', radius: 1, effects: [{ type: 'apply', modifier: 'z' }] }] },
    // @ts-expect-error A misspelt damage type.
    burn: { effects: [{ type: 'damage', amount: 1, damageType: 'fier' }] },
  },
  modifiers: {
    // @ts-expect-error A misspelt stat.
    might: { stats: [{ stat: 'damge', add: 1 }] },
    // @ts-expect-error A misspelt skill, in a trigger.
    echo: { triggers: [{ on: 'hit', skill: 'bwo' }] },
  },
});

// @ts-expect-error There are no projectiles at all.
defineContent({ skills: { bow: { effects: [{ type: 'fire', projectile: 'arrow' }] } } });

const combat = createCombat({ content });
const hero = combat.addActor({ x: 0, y: 0, radius: 1, team: 'player' });
combat.spawn(content.ProjectileID.arrow, { x: 0, y: 0, owner: hero, direction: { x: 1, y: 0 } });
combat.getStat(hero, 'luck', 0, { skill: 'bow' }) satisfies number;
combat.events.on('damage', (event) => event.cause satisfies string[]);
combat satisfies Combat;
// @ts-expect-error A misspelt skill.
combat.cast(hero, 'bwo');
// @ts-expect-error A misspelt projectile.
combat.liveProjectiles('arow');
// @ts-expect-error A misspelt ProjectileID.
combat.liveProjectiles(content.ProjectileID.arow);
// @ts-expect-error A misspelt modifier.
combat.addModifier(hero, 'chram');
// @ts-expect-error A misspelt stat.
combat.getStat(hero, 'lukc', 0);
// @ts-expect-error A misspelt event.
combat.events.on('kil', () => {});
// @ts-expect-error Another event's field.
combat.events.on('kill', (event) => event.amount);
// @ts-expect-error Neither a radius nor a box.
combat.addActor({ x: 0, y: 0, team: 'player' });
// @ts-expect-error Only a refusal has a reason.
combat.cast(hero, 'bow').reason;

const parsed = createCombat({ content: defineContent(JSON.parse('{}')) });
parsed.cast(hero, 'anything');
parsed.addModifier(hero, 'anything');
parsed.liveProjectiles('anything');
parsed.getStat(hero, 'anything', 0);
createCombat({ content: defineContent(JSON.parse('{}') as ContentData) }).cast(hero, 'anything');

const pack = {
  projectiles: { dart: { path: { type: 'direction', speed: 1 } } },
  skills: { blow: { effects: [{ type: 'fire', projectile: 'dart' }] } },
} as const satisfies ContentData;
const spread = createCombat({
  content: defineContent({
    ...pack,
    skills: { ...pack.skills, twice: { effects: [{ type: 'cast', skill: 'blow' }] } },
  }),
});
spread.cast(hero, 'twice');
// @ts-expect-error Spreading keeps the names.
spread.cast(hero, 'bow');

const kinds = [
  definePath({
    type: 'drift',
    about: '',
    fields: { slide: field.offset('') },
    state: ['slide'],
    start(shot, _launch, { slide }, { state }) {
      state.slide[shot] = slide;
    },
    locate(shot, pose, { state }) {
      // @ts-expect-error A misspelt column.
      pose.side = state.slid[shot];
    },
  }),
  definePattern({
    type: 'stairs',
    about: '',
    fields: { step: field.length('').optional() },
    place(shot, { step }) {
      // @ts-expect-error It may have been left out.
      shot.side = step;
    },
  }),
  defineEffect({
    type: 'twice',
    about: '',
    fields: { effects: field.effects(''), mark: field.modifier('').optional() },
    apply: (use, { effects }, context) => context.run(use, effects),
  }),
];

defineContent(
  {
    projectiles: {
      good: { path: { type: 'drift', slide: [1, 2] } },
      // @ts-expect-error The wrong type for a custom field.
      bad: { path: { type: 'drift', slide: 'far' } },
    },
    skills: {
      good: {
        effects: [
          {
            type: 'twice',
            chance: 0.5,
            effects: [{ type: 'fire', projectile: 'good', pattern: { type: 'stairs' } }],
          },
        ],
      },
      // @ts-expect-error A misspelt name in a custom field.
      bad: { effects: [{ type: 'twice', effects: [], mark: 'z' }] },
    },
  },
  { kinds },
);

defineContent({ projectiles: { a: { path: { type: 'drift', slide: 1 } } } }, { kinds: [kinds[0], kinds[1]] });

// @ts-expect-error The kind was not passed.
defineContent({ projectiles: { a: { path: { type: 'drift', slide: 1 } } } });

// The names in events lead back to the content.
const heard = createCombat({ content });
heard.events.on('stick', ({ name }) => content.inspect(name).sounds.stick);
heard.events.on('cast', ({ skill }) => content.skills[skill].meta);
heard.events.on('modifierStart', ({ target, modifier }) => heard.removeModifier(target, modifier));
// @ts-expect-error No projectile has this name.
heard.events.on('hit', ({ name }) => name === 'arow');
content.inspect(content.ProjectileID.arrow);
export const plain: Combat = heard;

// Handles, spawns and meta.
{
  const fight = createCombat({ content });
  const place = { x: 0, y: 0 };
  const actor = fight.addActor({ ...place, radius: 1, team: 'a' });
  const shot = fight.spawn('arrow', { ...place, owner: actor, direction: place }) ?? 0;
  const stored: number = actor;
  fight.removeActor(stored);
  fight.despawn(stored);
  // @ts-expect-error A projectile is no actor.
  fight.removeActor(shot);
  // @ts-expect-error Nor is an actor a wall.
  fight.removeWall(actor);
  fight.events.on('hit', ({ projectile, target }) => {
    fight.getActor(target);
    // @ts-expect-error The same holds for the handles in events.
    fight.getActor(projectile);
  });
  // @ts-expect-error It has no team or owner.
  fight.spawn('arrow', { ...place, direction: place });
  // @ts-expect-error It has no aim.
  fight.spawn('arrow', { ...place, team: 'a' });
  // @ts-expect-error It has two.
  fight.spawn('arrow', { ...place, team: 'a', at: place, direction: place });
  // @ts-expect-error These have no team or owner.
  fight.spawnMany('arrow', { count: 0, x: [], y: [], vx: [], vy: [] });

  fight.windups()[0].skill satisfies 'bow' | 'blast';
  content.projectiles.arrow.meta.sprite satisfies string;
  fight.content.projectiles.arrow.meta.sprite satisfies string;
  // @ts-expect-error A misspelt field of meta.
  content.projectiles.arrow.meta.sprit;
}

// Actors and pickups have names too.
const wild = defineContent({
  skills: {
    call: {
      effects: [
        { type: 'summon', actor: 'bat' },
        { type: 'drop', pickup: 'gem' },
      ],
    },
  },
  modifiers: { fear: { move: { type: 'flee' }, skills: [{ skill: 'call', level: 2 }] } },
  actors: {
    bat: { radius: 1, mass: 'fixed', move: { type: 'chase' }, skills: ['call'], modifiers: ['fear'] },
    archer: { extends: 'bat', move: { type: 'keep_distance', min: 1, max: 2 } },
    // @ts-expect-error No skill has this name.
    bad: { radius: 1, skills: ['cal'] },
  },
  pickups: { gem: { radius: 1 } },
});
const outdoors = createCombat({ content: wild });
outdoors.addActor({ type: 'archer', x: 0, y: 0, team: 'a' });
// @ts-expect-error No actor has this name.
outdoors.addActor({ type: 'bta', x: 0, y: 0, team: 'a' });
// @ts-expect-error No pickup has this name.
outdoors.drop('gme', { x: 0, y: 0 });
outdoors.events.on('pickup', ({ pickup }) => pickup && wild.pickups[pickup].meta);
export const anyWild: Combat = outdoors;

const shove = defineEffect({
  type: 'knockback',
  about: 'Mine.',
  fields: { force: field.number('Force.') },
  apply() {},
});
defineContent({ skills: { push: { effects: [{ type: 'knockback', force: 1 }] } } }, { kinds: [shove] });
// @ts-expect-error The built-in knockback has been replaced.
defineContent({ skills: { push: { effects: [{ type: 'knockback', distance: 1 }] } } }, { kinds: [shove] });
