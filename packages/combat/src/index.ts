import { atan2, cos, exp, log, sin } from '@fusillade/ecs-core';

export type { DamageGroup, ErrorCode, Handle, OverflowEvent, Place, Scalable } from '@fusillade/ecs-core';
export { FusilladeError } from '@fusillade/ecs-core';
export type {
  BounceEvent,
  DespawnEvent,
  DespawnReason,
  HitEvent,
  Launch,
  PathContext,
  PathKind,
  Pose,
  SpawnEvent,
} from '@fusillade/projectiles';
export { definePath } from '@fusillade/projectiles';
export type {
  BlastEvent,
  CastEvent,
  DamageEvent,
  DisplaceEvent,
  EffectContext,
  EffectKind,
  HealEvent,
  KillEvent,
  ModifierEndEvent,
  ModifierStartEvent,
  PatternKind,
  Placement,
  Refusal,
  StrikeEvent,
  Use,
  ZoneEvent,
} from '@fusillade/skills';
export { defineEffect, definePattern } from '@fusillade/skills';
export type { ActorFields } from './api/actor-fields.ts';
export type { ActorOptions, ActorState } from './api/actors.ts';
export type { AimOptions } from './api/aim.ts';
export type { BeamState, WindupState, ZoneState } from './api/lasting.ts';
export type { WallOptions, WallState } from './api/level.ts';
export type { ModifierOptions, ModifierState, StatExplanation, StatOptions } from './api/modifiers.ts';
export type { ProjectileState, SpawnOptions } from './api/projectiles.ts';
export type { ActorFilter, NearestQuery, RadiusQuery, RayHit, RayQuery } from './api/queries.ts';
export type { CastOptions, CastResult, SkillState } from './api/skills.ts';
export type { DamageOptions } from './api/vitals.ts';
export type { Point } from './arguments.ts';
export { type Combat, createCombat } from './combat.ts';
export type { Components } from './components.ts';
export { type Content, type ContentOptions, defineContent } from './content/content.ts';
export { ContentError, type ContentProblem } from './content/problems.ts';
export type {
  ContentData,
  EffectData,
  ModifierData,
  Names,
  PathData,
  PatternData,
  ProjectileData,
  SkillData,
} from './content/types.ts';
export type { CombatEmitter, CombatEvents } from './events.ts';
export { field } from './fields.ts';
export type { CombatOptions } from './options.ts';

/** Functions that give the same bits on every JavaScript engine, as those of `Math` do not. */
export const exact = { sin, cos, atan2, exp, log };
