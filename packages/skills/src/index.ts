export type { BlastEvent, StrikeEvent } from './areas/events.ts';
export {
  assembleSkillSystems,
  type EffectContext,
  listingsOf,
  type SkillChannels,
  type SkillListings,
  type SkillSystems,
} from './assemble.ts';
export type { SkillOptions } from './assemble-core.ts';
export { builtInEffects } from './built-in-effects.ts';
export { AIM_ACTOR, AIM_DIRECTION, AIM_POINT, Aim, NO_AIM } from './casting/aim.ts';
export type { CastEvent } from './casting/events.ts';
export type { Refusal } from './casting/refusal.ts';
export type { WindupState } from './casting/windups.ts';
export type { DamageDetails } from './damage/damage-info.ts';
export type { BlockEvent, DamageEvent, HealEvent, KillEvent } from './damage/events.ts';
export { BY_GAME } from './damage/vitals.ts';
export {
  type ActorDefinition,
  type ActorSettings,
  actorField,
  actorFields,
  checkActor,
} from './definitions/actor.ts';
export { type Catalog, isCastStat } from './definitions/catalog.ts';
export {
  checkModifier,
  type ModifierDefinition,
  modifierField,
  modifierFields,
} from './definitions/modifier.ts';
export { type PickupDefinition, pickupField, pickupFields } from './definitions/pickup.ts';
export {
  hitEffectsFor,
  type ProjectileDefinition,
  projectileField,
  projectileFields,
} from './definitions/projectile.ts';
export {
  type BaseDamage,
  baseAmountOf,
  commonEffectFields,
  type EffectPart,
  effectsField,
  shatters,
  suitsTags,
} from './definitions/shared.ts';
export { FALLBACK_DISTANCE, type SkillDefinition, skillField, skillFields } from './definitions/skill.ts';
export type { CoreContext, Line, Repetition } from './effects/context.ts';
export { damage as damageEffect } from './effects/damage.ts';
export {
  defineEffect,
  type EffectKind,
  type EffectSpec,
  type GuardNeeds,
} from './effects/effect.ts';
export { SETTINGS, type Signature } from './effects/signature.ts';
export type { Feature, Holding } from './feature.ts';
export type { BeamState } from './features/beams/beams.ts';
export type { ActorAddedEvent, ActorRemovedEvent } from './features/defined-actors/events.ts';
export type { DisplaceEvent } from './features/displacement/displacements.ts';
export type { ReflectEvent } from './features/reflections/reflections.ts';
export type { SpawnRequestEvent } from './features/spawn-requests/spawn-requests.ts';
export type { TileBreakEvent } from './features/tile-breaking/tile-breaking.ts';
export type { ZoneEvent } from './features/zones/events.ts';
export type { ZoneState } from './features/zones/zones.ts';
export type { EffectInvocation, ShotSource } from './invocations/invocation.ts';
export type { Dose } from './modifiers/applications.ts';
export type { ModifierEndEvent, ModifierStartEvent } from './modifiers/events.ts';
export { MOST_STACKS } from './modifiers/stacks.ts';
export {
  BUILT_IN_STATS,
  type BuiltInStat,
  DEFAULT_DAMAGE_TYPE,
  isHolderStat,
  READ_BEFORE_IMPACT,
  Stat,
  StatTotal,
} from './modifiers/stats.ts';
export { builtInPatterns } from './patterns/index.ts';
export { definePattern, type PatternKind, type Placement } from './patterns/pattern.ts';
export { TAG_SEPARATOR } from './readings/actor-tags.ts';
export { OWN, type Scope } from './readings/scope.ts';
