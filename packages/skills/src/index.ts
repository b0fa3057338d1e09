export { BY_GAME } from './actors/vitals.ts';
export { AIM_ACTOR, AIM_DIRECTION, AIM_POINT, Aim, NO_AIM } from './casting/aim.ts';
export { castSkill, type Refusal } from './casting/cast.ts';
export { castRateOf } from './casting/cast-rate.ts';
export type { Band } from './casting/targeting.ts';
export { reviewTargets } from './casting/tracking.ts';
export type { Use } from './casting/use.ts';
export type { Catalog } from './definitions/catalog.ts';
export { type ModifierDefinition, modifierField, modifierFields } from './definitions/modifier.ts';
export {
  hitEffectsFor,
  type ProjectileDefinition,
  projectileField,
  projectileFields,
} from './definitions/projectile.ts';
export {
  commonEffectFields,
  type EffectPart,
  effectsField,
  type SkillDefinition,
  shatters,
  skillField,
} from './definitions/shared.ts';
export { FALLBACK_DISTANCE, skillFields } from './definitions/skill.ts';
export type { EffectContext } from './effects/context.ts';
export { defineEffect, type EffectKind, type EffectSpec } from './effects/effect.ts';
export { builtInEffects } from './effects/index.ts';
export type {
  BlastEvent,
  CastEvent,
  DamageEvent,
  DisplaceEvent,
  HealEvent,
  KillEvent,
  ModifierEndEvent,
  ModifierStartEvent,
  SpawnRequestEvent,
  StrikeEvent,
  ZoneEvent,
} from './events.ts';
export { Fight } from './fight.ts';
export { MOST_STACKS } from './modifiers/modifiers.ts';
export { BUILT_IN_STATS, type BuiltInStat, DEFAULT_DAMAGE_TYPE, NO_TAGS, Stat } from './modifiers/stats.ts';
export { dropOrphans, type Orphan, takeUpContent } from './patching.ts';
export { builtInPatterns } from './patterns/index.ts';
export { definePattern, type PatternKind, type PatternSpec, type Placement } from './patterns/pattern.ts';
export { clear, despawnVolley, removeActor } from './removal.ts';
export { castNextDespawnSkills } from './shots/despawn-skills.ts';
export { castIfSpent, runHitEffects } from './shots/hits.ts';
export type { ShotSource } from './shots/payloads.ts';
export { preview, previewSkill } from './shots/previews.ts';
