import type { DamageGroup, Random } from '@fusillade/ecs-core';
import type { DamageDetails } from '../damage/damage-info.ts';
import type { ModifierDefinition } from '../definitions/modifier.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { SkillDefinition } from '../definitions/skill.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Dose } from '../modifiers/applications.ts';

/** A horizontal line from `use.origin` along `use.heading`. */
export interface Line {
  readonly length: number;
  /** It scales with the `area` stat. */
  readonly width: number;
  /** How many actors end it, as the base of the `pierce` stat; 255 for no limit. */
  readonly pierce: number;
  readonly hits: DamageGroup;
}

/** In seconds. */
export interface Repetition {
  /** The time between pulses, and before the first. */
  readonly interval: number;
  /** It scales with the `duration` stat. */
  readonly duration: number;
}

/** The part of an effect's context that the core gives. Actors are entity ids here, not handles. */
export interface CoreContext<State extends string = string> {
  /** The effect's own columns, by actor. Growth replaces the arrays, so read them from here in each call. */
  readonly state: Record<State, Float64Array>;
  readonly Health: { current: Float64Array; max: Float64Array };
  /** The fight's seeded generator. Any other source of chance breaks replays. */
  readonly random: Random;

  /** The actor that cast it, or 0 if there is none or it has been removed. */
  casterOf(use: EffectInvocation): number;
  /** A stat, built in or the game's, as the cast froze it. */
  stat(use: EffectInvocation, name: string, base: number): number;
  /** What the cast's `area` stat multiplies lengths by. */
  areaScale(use: EffectInvocation): number;
  /** Damages `use.target` by the ordinary rules: stats, criticals, resistances, events and triggers. */
  damage(use: EffectInvocation, amount: number, damageType?: string, details?: DamageDetails): void;
  heal(use: EffectInvocation, amount: number): void;
  /** Puts one or more stacks of a modifier on `use.target`, at the cast's level. */
  addModifier(use: EffectInvocation, modifier: ModifierDefinition, dose?: Dose): void;
  /** Takes stacks, or all of them, off `use.target`: of one modifier, or of each that has a tag. */
  removeModifier(use: EffectInvocation, modifierOrTag: ModifierDefinition | string, stacks?: number): void;
  /** Casts a skill from here, once the effects that are running have finished. With `retarget` it picks its own target. */
  cast(use: EffectInvocation, skill: SkillDefinition, retarget?: boolean): void;
  /** Whether a skill cast from here would get past the level to an actor. Undefined if none of its effects travels. */
  sees(use: EffectInvocation, skill: SkillDefinition, actor: number): boolean | undefined;
  /** Whether an area that spreads from `use.origin` gets past the walls to an actor. */
  seesInArea(use: EffectInvocation, actor: number): boolean;
  /** Whether a line of this width, from `use.origin` straight to an actor, gets past the level. */
  seesAlong(use: EffectInvocation, width: number, actor: number): boolean;
  /** Turns `use.heading` to where its target now is, or to the point that it is aimed at. */
  faceTarget(use: EffectInvocation): void;
  /** As `faceTarget`, but one that stays with its caster and has no target first takes up the caster's standing `aim`. */
  followAim(use: EffectInvocation): void;
  /** Runs a list of effects from one of its own fields. */
  run(use: EffectInvocation, effects: readonly EffectPart[]): void;
  /** Runs a list of effects on each actor within `radius` of `use.spot`, but for those behind walls unless it `passesWalls`. */
  runInRadius(
    use: EffectInvocation,
    radius: number,
    effects: readonly EffectPart[],
    hits?: DamageGroup,
    passesWalls?: boolean,
  ): void;
  /** Runs a list of effects on each actor that a line touches before it meets a wall, nearest first. */
  runAlong(use: EffectInvocation, line: Line, effects: readonly EffectPart[]): void;
  /** Has the effect's `pulse` run at each interval for a while. The timer is saved with the fight. */
  repeat(use: EffectInvocation, repetition: Repetition): void;
}

/** The methods that a feature adds to every effect's context. */
export type ActionsOf<Feature> = Feature extends { readonly actions: readonly (infer Name)[] }
  ? Pick<Feature, Name & keyof Feature>
  : never;

/** As much of the context as an effect of one feature needs. */
export type ContextWith<Feature> = CoreContext & ActionsOf<Feature>;
