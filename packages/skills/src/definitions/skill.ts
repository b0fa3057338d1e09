import {
  conditionField,
  DAMAGE_GROUPS,
  Definition,
  eitherField,
  field,
  MAX_LENGTH,
  MAX_LEVEL,
  referenceField,
  type SettingsOf,
} from '@fusillade/ecs-core';
import { effectsField, ignoreStatsField, tagsField } from './shared.ts';

const TARGET_MODES = ['closest', 'furthest', 'flanking', 'weakest', 'strongest', 'random'] as const;

/** How far ahead a volley goes when it is aimed at no point. */
export const FALLBACK_DISTANCE = 200;

const targetFields = {
  mode: field
    .choice("Which to pick. `flanking` is nearest to square with the caster's facing.", TARGET_MODES)
    .default('closest'),
  range: field
    .length(
      "Between the bodies' edges, so 0 is contact. No limit if left out. An arcing skill reaches what its arc does.",
    )
    .default(MAX_LENGTH),
  count: field
    .count('Its effects run on up to this many different actors, for one cooldown.', { min: 1, max: 1000 })
    .default(1),
  minRange: field.length('Nothing nearer can be aimed at.').default(0),
  bridgeLimit: field
    .length('Rules out actors that are `onBridge` and this far or more above the caster.')
    .optional(),
  among: field.choice('Whom to pick from. It never picks the caster.', DAMAGE_GROUPS).default('enemies'),
  if: conditionField('It picks only an actor for which this holds.'),
  fallbackDistance: field
    .length('With no point to aim at, a volley goes this far ahead, or 0.8 × `range` if that is less.')
    .default(FALLBACK_DISTANCE),
};

export const skillFields = {
  effects: effectsField('What it does.'),
  target: field
    .object('How it picks a target. Without this it follows the aim or facing.', targetFields)
    .optional(),
  if: conditionField('Unless this holds once it is aimed, a cast is refused as `condition`.'),
  cooldown: field.seconds('The time to regain a charge. 0 is once a tick when equipped.').default(0),
  charges: field.count('Casts that it can store up.', { min: 1 }).default(1),
  ammo: field
    .object('Each cast takes a round.', {
      capacity: field.count('Rounds when full.', { min: 1, max: 1e9 }),
      reload: field
        .seconds('The time to refill once empty. If left out, only `combat.reload` refills it.')
        .optional(),
    })
    .optional(),
  windup: field
    .seconds('The delay before its effects, at a `castRate` of 1. The aim is fixed when it starts.')
    .default(0),
  ignoreStats: ignoreStatsField,
  charge: field
    .object('It is begun by `hold`, and goes off at `release`. Equipped, it lets go when full.', {
      seconds: field.interval('Until the `charge` reading is 1, at a `castRate` of 1.'),
    })
    .optional(),
  interruptible: field
    .flag('A stun or an unequip cancels its windup, the rest of its burst and its sustained beam.')
    .default(true),
  tags: tagsField('Labels by which modifiers and triggers single it out.'),
};

export type TargetSettings = SettingsOf<typeof targetFields>;
export interface SkillSettings extends SettingsOf<typeof skillFields> {}
export interface SkillDefinition extends Definition<SkillSettings> {}

export const isSkill = (node: unknown): node is SkillDefinition =>
  node instanceof Definition && node.section === 'skill';

export const skillField = (about: string) => referenceField<'skill', SkillDefinition>('skill', about);

/** Skills to equip: each a name, or a name and a level. */
export const skillsField = (about: string) =>
  field
    .list(
      eitherField(
        skillField(''),
        field.object(about, {
          skill: skillField('Which one.'),
          level: field.count('Its own level.', { min: 1, max: MAX_LEVEL }).optional(),
        }),
      ),
    )
    .default([]);

export type SkillEntry = SettingsOf<{ skills: ReturnType<typeof skillsField> }>['skills'][number];

export const skillOf = (entry: SkillEntry): SkillDefinition => ('skill' in entry ? entry.skill : entry);
export const levelOf = (entry: SkillEntry): number | undefined =>
  'skill' in entry ? entry.level : undefined;
