import { builtInEffects, defineEffect, definePattern, parseContent } from 'fusillade';
import { expect, test } from 'vitest';
import { saying, straight } from './problems.ts';

function warningsIn(data, kinds) {
  const warnings = [];
  parseContent(JSON.stringify(data), { kinds, onWarning: (warning) => warnings.push(warning) });
  return warnings;
}

const bow = (shot, fire = {}, target = { range: 300 }) => ({
  projectiles: { shot: { path: straight(), lifetime: 2, ...shot } },
  skills: {
    bow: { target, effects: [{ type: 'fire', projectile: 'shot', ...fire }] },
    blast: { effects: [{ type: 'aoe_finish', radius: 1, effects: [] }] },
    airburst: { effects: [{ type: 'aoe_finish', radius: 1, effects: [], airburst: true }] },
  },
});
const fused = (skill, shot) => bow({ lifetime: 3, onDespawn: [{ skill, when: ['expired'] }], ...shot });
const zone = (fields) => ({
  skills: { s: { effects: [{ type: 'ground_zone', radius: 1, effects: [], ...fields }] } },
});
const tagged = (tag) => ({
  skills: { s: { tags: ['spell'], effects: [] } },
  modifiers: { m: { stats: [{ stat: 'damage', add: 1, tags: [tag] }] } },
});
const curing = (effect, ward = {}) => ({
  skills: { s: { tags: ['spell'], effects: [effect].flat() } },
  modifiers: { poison: { tags: ['toxin'] }, ward },
});
const perTagged = (tag) => ({ type: 'damage', amount: { per: { [`target.tagged.${tag}`]: 1 } } });
const poisoning = (own, ...durations) => ({
  skills: { s: { effects: durations.map((duration) => ({ type: 'apply', modifier: 'm', duration })) } },
  modifiers: { m: { duration: own, periodic: { interval: 2, effects: [] } } },
});
const ignoring = (...ignoreStats) => ({ skills: { s: { ignoreStats, effects: [] } } });
const RANGE = 'skills.bow.target.range';

test.each([
  ['actors.bat.move', 'no "speed"', { actors: { bat: { radius: 1, move: { type: 'chase' } } } }],
  [RANGE, 'as far as 300, but "shot" reaches only 200.', bow({})],
  [RANGE, 'only 215.', bow({ radius: 5 }, { muzzle: { forward: 10 } })],
  [RANGE, 'only 250.', bow({}, { pattern: { type: 'ring', radius: 50 } })],
  ['skills.s.effects[0].duration', 'after 1 s, before its first interval of 2 s', poisoning(5, 1)],
  ['modifiers.m.duration', 'after 1 s', poisoning(1, 5, undefined)],
  [RANGE, 'only 80.', bow({ path: straight({ range: 80 }) })],
  // It stops after 1 s, having averaged 50 a second.
  [RANGE, 'only 50.', bow({ path: straight({ acceleration: -100 }) })],
  // 0.5 s at an average of 125, then 1.5 s at 150.
  [RANGE, 'only 287.5.', bow({ path: straight({ acceleration: 100, maxSpeed: 150 }) })],
  [RANGE, 'at level 3, it aims as far as 250', bow({}, {}, { range: [100, 200, 250] })],
  [RANGE, 'only 200.', bow({ onDespawn: [{ skill: 'blast' }] })],
  ['projectiles.shot.onDespawn[0].when', 'aoe_finish of "blast" does not go off', fused('blast')],
  ['skills.bow.target.minRange', 'never pick', bow({}, {}, { range: 10, minRange: 20 })],
  [
    'skills.s.effects[0].duration',
    'after 1 s, before its first interval of 2 s',
    zone({ duration: 1, interval: 2 }),
  ],
  [
    'modifiers.m.duration',
    'first interval',
    { modifiers: { m: { duration: 1, periodic: { interval: 2, effects: [] } } } },
  ],
  [
    'projectiles.shot.damage',
    'ignored',
    bow({ lifetime: 3, damage: 5, onHit: [{ type: 'heal', amount: 1 }] }),
  ],
  ['projectiles.shot.damage', 'touches no actor', bow({ path: { type: 'arc_mortar' }, damage: 5 })],
  [
    'projectiles.shot.onHit',
    'touches no actor',
    bow({ path: { type: 'arc_mortar' }, onHit: [{ type: 'damage', amount: 5 }] }),
  ],
  ['skills.s.ignoreStats[1]', '"armor" belongs', ignoring('damage', 'armor')],
  ['skills.s.ignoreStats[0]', '"physicalResistance" belongs', ignoring('physicalResistance')],
  ['modifiers.m.stats[0]', 'as it is', { modifiers: { m: { stats: [{ stat: 'damage' }] } } }],
  ['modifiers.m.stats[0].tags[0]', '"spell"?', tagged('spells')],
  ['modifiers.ward.stats[0].tags[0]', 'no skill has', curing([], tagged('toxin').modifiers.m)],
  ['modifiers.ward.immuneTo[1]', '"toxin"?', curing([], { immuneTo: ['toxin', 'toxic'] })],
  ['modifiers.ward.immuneTo[0]', "a modifier's name", curing([], { immuneTo: ['poison'] })],
  ['modifiers.ward.immuneTo[0]', 'no modifier has', curing([], { immuneTo: ['spell'] })],
  ['skills.s.effects[0].tag', '"toxin"?', curing({ type: 'remove', tag: 'toxins' })],
  ['skills.s.effects[0].tags[0]', 'no skill has', curing({ type: 'refund', seconds: 1, tags: ['toxin'] })],
  ['skills.s.effects[0]', '"toxin"?', curing(perTagged('toxic'))],
  [
    'skills.s.effects[0]',
    '"toxin"?',
    curing({ type: 'damage', amount: 1, if: { 'target.tagged.toxic': { atLeast: 1 } } }),
  ],
])('%s: %s', (path, message, data) => {
  expect(warningsIn(data)).toMatchObject([{ path, message: saying(message), line: 1 }]);
});

test.each([
  ['a shot that just reaches', bow({ lifetime: 3, damage: [1, 2] })],
  ['a skill with no range', bow({}, {}, {})],
  ['a shell', bow({ path: { type: 'arc_mortar' } })],
  [
    'a shell that splashes',
    bow({ path: { type: 'arc_mortar' }, onHit: [{ type: 'splash', radius: 9, effects: [] }] }),
  ],
  ['rain', bow({}, { pattern: { type: 'rain', radius: 10 } })],
  ['an airburst', bow({ onDespawn: [{ skill: 'airburst' }] })],
  ['a splash with an airburst', bow({ onHit: [{ type: 'splash', radius: 9, effects: [], airburst: true }] })],
  ['a fuse with an airburst', fused('airburst')],
  ['a sticky bomb', fused('blast', { sticks: true })],
  ['a short-sighted homing shot', bow({ path: { type: 'homing', speed: 200, range: 10 } })],
  ['a ring that starts far enough out', bow({}, { pattern: { type: 'ring', radius: 100 } })],
  ['a zone whose duration is a reading', zone({ duration: { per: { charge: 3 } }, interval: 1 })],
  ['a short ailment that is always applied for longer', poisoning(1, 5)],
  ['a zone of one pulse', zone({ duration: 1, interval: 1 })],
  ['ignoring the stats of a cast', { ...ignoring('reloadRate', 'area', 'luck'), stats: ['luck'] }],
  ['a tag that a skill has', tagged('spell')],
  [
    'tags that the right things have',
    curing(
      [{ type: 'remove', tag: 'toxin' }, { type: 'refund', seconds: 1, tags: ['spell'] }, perTagged('toxin')],
      { immuneTo: ['toxin'] },
    ),
  ],
  [
    'a tag that a game may give an actor',
    curing({ type: 'damage', amount: { per: { 'target.tag.elite': 1 } } }),
  ],
])('there is none for %s', (_, data) => {
  expect(warningsIn(data)).toEqual([]);
});

test('two volleys that fall equally short get one warning', () => {
  const data = bow({});
  data.skills.bow.effects.push(data.skills.bow.effects[0]);
  expect(warningsIn(data)).toHaveLength(1);
});

test('an effect that is spread from a built-in one gets its warnings, and no others', () => {
  const kinds = ['fire', 'ground_zone', 'damage'].map((type) =>
    defineEffect({ ...builtInEffects[type], type: `own_${type}`, about: 'A copy.' }),
  );
  const data = bow({ damage: 5, onHit: [{ type: 'own_damage', amount: 5 }] }, { type: 'own_fire' });
  Object.assign(data.skills, zone({ type: 'own_ground_zone', duration: 1, interval: 2 }).skills);
  expect(warningsIn(data, kinds).map(({ path }) => path)).toEqual([RANGE, 'skills.s.effects[0].duration']);
});

test.each([
  [true, []],
  [false, [RANGE]],
])("a game's own pattern with falls: %s has the warnings %j", (falls, paths) => {
  const hail = definePattern({ type: 'hail', about: 'Hail.', fields: {}, falls, place() {} });
  expect(warningsIn(bow({}, { pattern: { type: 'hail' } }), [hail]).map(({ path }) => path)).toEqual(paths);
});
