import { listingsOf, type SkillListings, type WindupState } from '@fusillade/skills';
import type { World } from 'bitecs';
import { type ActorApi, actorApi } from './api/actors.ts';
import { type GameStateApi, gameStateApi } from './api/game-state.ts';
import { type LiquidApi, liquidApi } from './api/liquids.ts';
import { type LootApi, lootApi } from './api/loot.ts';
import { type ModifierApi, modifierApi } from './api/modifiers.ts';
import { type PreviewApi, previewApi } from './api/previews.ts';
import { type ProjectileApi, projectileApi } from './api/projectiles.ts';
import { type QueryApi, queryApi } from './api/queries.ts';
import { type SaveApi, saveApi } from './api/saves.ts';
import { type SkillApi, skillApi } from './api/skills.ts';
import { type TerrainApi, terrainApi } from './api/terrain.ts';
import { type TileApi, tileApi } from './api/tiles.ts';
import { type TimeApi, timeApi } from './api/time.ts';
import { type VitalsApi, vitalsApi } from './api/vitals.ts';
import { type WallApi, wallApi } from './api/walls.ts';
import { type Components, componentsOf } from './components.ts';
import type { Content } from './content/content.ts';
import type { Names } from './content/types.ts';
import { Engine } from './engine.ts';
import { EventDelivery } from './event-delivery.ts';
import type { CombatEmitter } from './events.ts';
import { type CombatOptions, readOptions } from './options.ts';
import { WorldView } from './world-view.ts';

/**
 * One fight. Commands take effect at once, and their events arrive with the next step's. A bad
 * argument throws a `FusilladeError` before anything changes. A stale handle is never an error.
 */
export interface Combat<N extends Names = Names>
  extends TimeApi,
    ActorApi<N>,
    LootApi<N>,
    GameStateApi,
    VitalsApi<N>,
    ProjectileApi<N>,
    SkillApi<N>,
    ModifierApi<N>,
    WallApi,
    TileApi,
    TerrainApi,
    LiquidApi,
    PreviewApi<N>,
    QueryApi,
    SkillListings,
    SaveApi {
  readonly content: Content<N>;
  readonly events: CombatEmitter<N>;
  /** The bitECS world, for queries and observers. Its live actors, shots and pickups have `components.Live`. Add no entities to it. */
  readonly world: World;
  readonly components: Components;
  /** Which kernels are running: `simd` if its shots or its crowd use WebAssembly. */
  readonly kernels: 'simd' | 'plain';
  readonly tickRate: number;
  /** The last tick that ran. */
  readonly tick: number;
  /** Seconds since the fight began. */
  readonly time: number;
  readonly projectileCount: number;
  /** Skills that are winding up, for telegraphs. */
  windups(): (WindupState & { skill: N['skill'] })[];
}

/** The type of a fight under some content: `CombatOf<typeof content>`. */
export type CombatOf<C> = C extends Content<infer N> ? Combat<N> : never;

/** Starts a fight. Instances share nothing but their content, which never changes. */
export function createCombat<N extends Names>(options: CombatOptions<N>): Combat<N> {
  const { combat, view } = assembleCombat(options as CombatOptions);
  return view.follow(combat) as Combat<N>;
}

/** A fight, with what lies behind its public calls. Its `world` keeps up with commands only after `view.follow`. */
export function assembleCombat(options: CombatOptions) {
  const settings = readOptions(options);
  const engine = new Engine(settings.content, settings);
  const delivery = new EventDelivery(engine.core);
  const { clock } = engine.core;
  const view = new WorldView(engine);
  const combat: Combat = {
    ...timeApi(engine, delivery, view, settings.maxCatchUp),
    ...actorApi(engine),
    ...lootApi(engine),
    ...gameStateApi(engine),
    ...vitalsApi(engine),
    ...projectileApi(engine),
    ...skillApi(engine),
    ...modifierApi(engine),
    ...wallApi(engine),
    ...tileApi(engine),
    ...terrainApi(engine),
    ...liquidApi(engine),
    ...previewApi(engine),
    ...queryApi(engine),
    ...listingsOf(engine.skills),
    ...saveApi(engine),
    content: options.content,
    events: delivery.events as CombatEmitter,
    get world() {
      return view.world;
    },
    components: componentsOf(engine),
    get kernels() {
      const { projectiles, skills } = engine;
      return skills.crowd.separation.kernels.isInUse ? 'simd' : projectiles.stages.kernelSwitch.inUse;
    },
    tickRate: clock.tickRate,
    get tick() {
      return clock.tick;
    },
    get time() {
      return clock.now;
    },
    get projectileCount() {
      return engine.projectiles.shots.count;
    },
  };
  return { combat, view, engine, delivery };
}
