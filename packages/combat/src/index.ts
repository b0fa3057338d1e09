export type { MoveKind, Steering } from '@fusillade/crowd';
// A package that exports its own kinds needs names for these in its declarations.
export type {
  ActorHandle,
  DamageGroup,
  ErrorCode,
  Field,
  Fields,
  Handle,
  InputOf,
  LiquidHandle,
  OverflowEvent,
  Part,
  Place,
  ProjectileHandle,
  Scalable,
  SettingsOf,
  Slot,
  WallHandle,
} from '@fusillade/ecs-core';
export { FusilladeError, suggest as suggestName } from '@fusillade/ecs-core';
export type {
  BounceEvent,
  DespawnEvent,
  DespawnReason,
  HitEvent,
  Launch,
  LiquidEvent,
  PathContext,
  PathKind,
  PickupEvent,
  Pose,
  SpawnEvent,
  StickEvent,
  Trajectory,
  TrajectoryPoint,
} from '@fusillade/projectiles';
export type {
  ActorAddedEvent,
  ActorDefinition,
  ActorRemovedEvent,
  BaseDamage,
  BeamState,
  BlastEvent,
  BlockEvent,
  CastEvent,
  DamageDetails,
  DamageEvent,
  DisplaceEvent,
  Dose,
  EffectContext,
  EffectInvocation as Use,
  EffectKind,
  EffectPart,
  HealEvent,
  KillEvent,
  Line,
  ModifierDefinition,
  ModifierEndEvent,
  ModifierStartEvent,
  PatternKind,
  PickupDefinition,
  Placement,
  ProjectileDefinition,
  ReflectEvent,
  Refusal,
  Repetition,
  SkillDefinition,
  SpawnRequestEvent,
  StrikeEvent,
  TileBreakEvent,
  WindupState,
  ZoneEvent,
  ZoneState,
} from '@fusillade/skills';
export type { ActorFields } from './api/actor-fields.ts';
export type { ActorOptions, ActorState } from './api/actors.ts';
export type { AimOptions, CastOptions, SlotOptions } from './api/aim.ts';
export type { LiquidOptions, LiquidState } from './api/liquids.ts';
export type { DropOptions, PickupState } from './api/loot.ts';
export type { ModifierOptions, ModifierState, StatExplanation, StatOptions } from './api/modifiers.ts';
export type { PreviewLimit } from './api/previews.ts';
export type { ProjectileState } from './api/projectiles.ts';
export type { ActorFilter, NearestQuery, RadiusQuery, RayHit, RayQuery } from './api/queries.ts';
export type { RestoreOptions, RestoreReport } from './api/saves.ts';
export type { CastResult, EquipOptions, SkillState } from './api/skills.ts';
export type { SpawnManyOptions } from './api/spawn-many.ts';
export type { SpawnOptions } from './api/spawner.ts';
export type { TerrainOptions, TerrainState } from './api/terrain.ts';
export type { TileMapState, TileOptions } from './api/tiles.ts';
export type { DamageOptions } from './api/vitals.ts';
export type { BoxOptions, WallOptions, WallState } from './api/walls.ts';
export type { Point } from './arguments.ts';
export {
  createGunner,
  type Gunner,
  type GunnerMemory,
  type GunnerOptions,
  type GunnerShot,
} from './artillery/gunner.ts';
export { type GunSetting, type LaunchOptions, launchVelocity } from './artillery/launch-velocity.ts';
export { type Arc, type ArcProblem, solveArc } from './artillery/solve-arc.ts';
export { builtInEffects } from './built-in-effects.ts';
export { type Combat, type CombatOf, createCombat } from './combat.ts';
export type { Components } from './components.ts';
export { type Content, type ContentOptions, defineContent } from './content/content.ts';
export {
  ContentFileError,
  type ContentFiles,
  type ParseOptions,
  parseContent,
} from './content/files/parse-content.ts';
export type { LocatedProblem } from './content/files/source.ts';
export type { ProjectileFacts } from './content/inspect.ts';
export { contentSchema, type JsonSchema } from './content/json-schema.ts';
export { CONTENT_LIMITS } from './content/limits.ts';
export { ContentError, type ContentProblem } from './content/problems.ts';
export type {
  ActorData,
  ConditionData,
  ContentData,
  EffectData,
  Extendable,
  MetaByName,
  ModifierData,
  MoveData,
  Names,
  NamesOf,
  PathData,
  PatternData,
  PickupData,
  ProjectileData,
  SkillData,
} from './content/types.ts';
export type { CombatEmitter, CombatEvents } from './events.ts';
export { exact } from './exact.ts';
export { field } from './fields.ts';
export { DATA_LIMITS, type Json } from './game-state/plain-json.ts';
export { defineMove, definePath, definePattern } from './kinds.ts';
export type { CombatOptions } from './options.ts';
export { defineEffect } from './own-kinds/define-effect.ts';
export { compareSnapshots, type SnapshotDifference } from './saves/compare.ts';
export type { Dropped } from './saves/holdings.ts';
export {
  type Divergence,
  openScenario,
  playScenario,
  type ScenarioOptions,
  type ScenarioPlayer,
} from './scenarios/play.ts';
export { type Recording, type RecordOptions, recordCombat } from './scenarios/record.ts';
export type { Scenario, ScenarioCommand } from './scenarios/scenario.ts';
