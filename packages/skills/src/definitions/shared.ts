import type { Move } from '@fusillade/crowd';
import {
  conditionField,
  DAMAGE_GROUPS,
  field,
  type Kind,
  type Part,
  partField,
  type SettingsOf,
  statField,
} from '@fusillade/ecs-core';

export const maxGenerationsField = field
  .fixed('How many times it may act in one line of descent. It is what makes a cycle legal.', 1, 100)
  .optional();

/** What every effect takes, besides its own fields. */
export const commonEffectFields = {
  if: conditionField('It happens only if this holds. `target` is the one that it would have without `to`.'),
  chance: field.fraction('The probability that it happens.').default(1),
  to: field.choice('`self` turns it on the caster.', ['target', 'self']).default('target'),
  maxGenerations: maxGenerationsField,
};

/** The `speed` of an invocation that has no shot behind it. */
export const NO_SPEED = -1;

/** Damage before any stat. */
export interface BaseDamage {
  readonly amount: number;
  readonly damageType?: string | undefined;
  /** It skips the caster's `damage` stat. */
  readonly raw?: boolean | undefined;
  /** It gives the target no chance to block. */
  readonly pure?: boolean | undefined;
}

/** What content needs to know of a kind of effect. `EffectKind` adds its behaviour. */
export interface EffectTraits extends Kind {
  readonly needsTarget?: boolean;
  readonly spreads?: boolean;
  readonly shatters?: boolean;
  readonly onlyNamesSkills?: boolean;
  baseDamage?(settings: never, speed: number): BaseDamage;
}

export type CommonEffectSettings = SettingsOf<typeof commonEffectFields>;
export interface EffectPart extends Part<EffectTraits, CommonEffectSettings> {}

/** A list of effects, which run in order. */
export const effectsField = (about: string) =>
  field.list(partField<'effect', EffectPart>('effect', about, commonEffectFields));
export const moveField = (about: string) => partField<'move', Move>('move', about).optional();
export const retargetField = field.flag(
  'The skill picks by its own `target`, from where it is cast, and is not cast if it finds nobody.',
);
export const NO_TAGS: readonly string[] = [];
export const tagsField = (about: string) => field.list(field.text(about)).default([]);
export const LEAST_PER_SPEED = 1e-9;
export const perSpeedField = (about: string) => field.speed(about, { min: LEAST_PER_SPEED }).optional();
export const hitsField = field.choice('Whom it affects.', DAMAGE_GROUPS).default('enemies');
export const falloffField = field
  .list(
    field.number(
      'What multiplies damage and healing, at even steps from the centre to the edge, and linearly between.',
      { min: 0, max: 100 },
    ),
  )
  .default([]);
export const ignoreStatsField = field
  .list(statField('Stats that leave it alone, and all that it fires or casts.'))
  .default([]);
export const airburstField = field.flag('It goes off even if its projectile expired without a hit.');

export const passesWallsField = field.flag('Walls, boxes and tiles shield nobody from it.');

/** Whether two lists of tags have one in common. */
export function shareTag(some: readonly string[], others: readonly string[]): boolean {
  for (let i = 0; i < some.length; i++) if (others.includes(some[i])) return true;
  return false;
}

/** Whether something limited to `wanted` tags, or not limited at all, applies to a skill with `tags`. */
export function suitsTags(wanted: readonly string[], tags: readonly string[]): boolean {
  return wanted.length === 0 || shareTag(wanted, tags);
}

/** Whether a list of hit effects breaks its projectile. */
export function shatters(effects: readonly EffectPart[]): boolean {
  for (let i = 0; i < effects.length; i++) if (effects[i].kind.shatters) return true;
  return false;
}

/** The amount that an effect deals by itself at a level, before speed, readings and stats. */
export function baseAmountOf(effect: EffectPart, level: number): number {
  return effect.kind.baseDamage?.(effect.at(level), NO_SPEED).amount ?? 0;
}
