import { field } from '@fusillade/ecs-core';
import type { EffectContext } from '@fusillade/skills';
import { builtInEffects } from '../built-in-effects.ts';
import { each, like, options, type Parameter } from './parameters.ts';

const fieldsOf = <Type extends keyof typeof builtInEffects>(type: Type) =>
  builtInEffects[type].fields as (typeof builtInEffects)[Type]['fields'];

const [blast, beam, zone, remove] = [
  fieldsOf('aoe_finish'),
  fieldsOf('beam'),
  fieldsOf('ground_zone'),
  fieldsOf('remove'),
];
const damage = fieldsOf('damage');
const details = options(damage, ['critChance', 'lifeSteal', 'procCoefficient', 'raw']);
const line = options(beam, ['length', 'width', 'pierce', 'hits']);
const modifier = like(fieldsOf('apply').modifier, 'the modifier');
const modifierOrTag: Parameter = (value, ...rest) =>
  typeof value === 'string' ? value : modifier(value, ...rest);

/** What each method takes after `use`. Those that are left out take nothing that could harm the fight. */
export const SIGNATURES: { readonly [Method in keyof EffectContext]?: readonly Parameter[] } = {
  damage: [
    ...each(damage, 'amount'),
    // It is checked against the fight's damage types.
    (type) => type,
    (value, ...rest) => (value === undefined ? value : details(value, ...rest)),
  ],
  heal: each(fieldsOf('heal'), 'amount'),
  addModifier: [modifier, options(fieldsOf('apply'), ['stacks', 'duration'])],
  removeModifier: [modifierOrTag, ...each(remove, 'stacks')],
  cast: each(fieldsOf('cast'), 'skill', 'retarget'),
  sees: each(fieldsOf('cast'), 'skill'),
  seesAlong: each(beam, 'width'),
  run: each(blast, 'effects'),
  runInRadius: each(blast, 'radius', 'effects', 'hits', 'passesWalls'),
  runAlong: [line, ...each(beam, 'effects')],
  repeat: [options(zone, ['interval', 'duration'])],

  explode: [options(blast)],
  swing: [options(fieldsOf('melee_arc'))],
  chain: [options(fieldsOf('chain_lightning'))],
  flashBeam: [line, ...each(beam, 'effects')],
  knockBack: each(fieldsOf('knockback'), 'distance', 'duration'),
  pull: each(fieldsOf('pull'), 'distance'),
  teleport: [],
  dig: each(fieldsOf('crater'), 'radius', 'depth'),
  breakTiles: each(fieldsOf('break_tiles'), 'radius'),
  clearShots: [options(fieldsOf('clear_shots'))],
  reflectShots: [options(fieldsOf('reflect_shots'))],
  refund: [options(fieldsOf('refund'))],
  summon: [options(fieldsOf('summon'))],
  dropPickups: each(fieldsOf('drop'), 'pickup', 'count'),
  requestSpawn: each(fieldsOf('request_spawn'), 'kind', 'count'),

  fire: [like(field.count(''), 'count')],
  startZone: [],
  raiseAura: [],
  runInZone: each(zone, 'effects'),
  sustainBeam: each(zone, 'duration', 'interval'),
};
