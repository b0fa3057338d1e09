import type { Core, Fields, KindSpec, SettingsOf } from '@fusillade/ecs-core';
import type { Band } from '../casting/band.ts';
import type { Refusal } from '../casting/refusal.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { BaseDamage, EffectPart } from '../definitions/shared.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { CoreContext } from './context.ts';
import type { Signature } from './signature.ts';

export interface EffectSpec<
  Type extends string,
  F extends Fields,
  State extends string,
  Context = CoreContext<State>,
> extends KindSpec<Type, F> {
  /** Names of numbers kept with each actor, which start at zero. */
  readonly state?: readonly State[];
  /** It is skipped unless `use.target` is a living actor, and not an intangible enemy. Default false. */
  readonly needsTarget?: boolean;
  /** It can reach many actors or make many shots, so it waits when the tick's budget is spent. Default false. */
  readonly spreads?: boolean;
  /** In `onHit` it breaks the projectile, and also goes off on a wall or the ground. Default false. */
  readonly shatters?: boolean;
  /** It casts none of the skills in its fields, so naming one makes no cycle. Default false. */
  readonly onlyNamesSkills?: boolean;

  apply(use: EffectInvocation, settings: SettingsOf<F>, context: Context): void;
  /** Runs at each interval after `context.repeat`. `count` is 1 the first time. */
  pulse?(use: EffectInvocation, settings: SettingsOf<F>, context: Context, count: number): void;
  /** True if it reads neither `use.heading` nor `use.speed`, which then need not be worked out for each hit. */
  ignoresVelocity?(settings: SettingsOf<F>): boolean;
  /** For one that damages its target: what it means to deal, given `use.speed`. Blocks and the ranking of ailments ask it. */
  baseDamage?(settings: SettingsOf<F>, speed: number): BaseDamage;
  /** Runs in place of `apply` in an aim line. It may call `fire`, and change nothing else. */
  preview?(use: EffectInvocation, settings: SettingsOf<F>, context: Context): void;
  /** Refuses a cast by hand or equipped, before anything is spent. */
  refusal?(use: EffectInvocation, settings: SettingsOf<F>, context: Context): Refusal | undefined;
  /** Whether it can get to `use.target`. It is asked only of a skill whose `band` sets a reach. */
  reaches?(use: EffectInvocation, settings: SettingsOf<F>, context: Context): boolean;
  /** For an effect that travels: whether it gets past the level to `actor`, so that targeting skips those in cover. */
  sees?(use: EffectInvocation, settings: SettingsOf<F>, context: Context, actor: number): boolean | undefined;
  /** Adds the heights that it can touch, so that targeting skips actors above and below them. */
  band?(use: EffectInvocation, settings: SettingsOf<F>, context: Context, band: Band): void;
}

export interface EffectKind<Type extends string = string, F extends Fields = Fields>
  extends EffectSpec<Type, F, string> {
  readonly family: 'effect';
  /** For a feature's effect: the actions that it calls, which a game's effect may call too. */
  readonly signatures: Readonly<Record<string, Signature>> | undefined;
  /** For a game's own effect: puts checks in front of its context. */
  readonly guard:
    | (<Context extends object>(context: Context, kind: EffectKind, parts: GuardNeeds) => Context)
    | undefined;
}

export interface GuardNeeds {
  core: Pick<Core, 'bodies'>;
  content: ContentIndex;
  invocations: Invocations;
}

/** Defines an effect. One that uses a feature's actions says so, by giving its context the type `ContextWith` that feature. */
export function defineEffect<
  const Type extends string,
  F extends Fields,
  const State extends string = never,
  Context extends CoreContext<State> = CoreContext<State>,
>(
  spec: EffectSpec<Type, F, State, Context> & {
    readonly signatures?: Readonly<Record<string, Signature<NoInfer<keyof F & string>>>>;
  },
): EffectKind<Type, F> {
  // Every key is named, so that all kinds have one shape.
  return {
    family: 'effect',
    type: spec.type,
    about: spec.about,
    fields: spec.fields,
    check: spec.check,
    state: spec.state,
    needsTarget: spec.needsTarget ?? false,
    spreads: spec.spreads ?? false,
    shatters: spec.shatters ?? false,
    onlyNamesSkills: spec.onlyNamesSkills ?? false,
    apply: spec.apply,
    pulse: spec.pulse,
    ignoresVelocity: spec.ignoresVelocity,
    baseDamage: spec.baseDamage,
    preview: spec.preview,
    reaches: spec.reaches,
    sees: spec.sees,
    refusal: spec.refusal,
    band: spec.band,
    signatures: spec.signatures,
    guard: undefined,
  };
}

/** Whether an effect needs the heading and speed of the shot behind it. */
export function readsVelocity(effect: EffectPart): boolean {
  return !(effect.kind as EffectKind).ignoresVelocity?.(effect.at(1));
}
