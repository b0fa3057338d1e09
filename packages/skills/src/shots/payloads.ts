import {
  BLOCK_SIZE,
  type Core,
  clamp,
  ints,
  MAX_LENGTH,
  NONE,
  Reads,
  RowList,
  wholePart,
} from '@fusillade/ecs-core';
import {
  Launch,
  MAX_CHAINS,
  MAX_FORKS,
  type ShotPool,
  type ShotSystems,
  UNLIMITED_PIERCE,
} from '@fusillade/projectiles';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { ProjectileDefinition, ProjectileSettings } from '../definitions/projectile.ts';
import { shatters } from '../definitions/shared.ts';
import type { Feature, Holding, Hooks } from '../feature.ts';
import type { EffectInvocation, ShotSource } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { StatSnapshots } from '../modifiers/snapshots.ts';
import { Stat } from '../modifiers/stats.ts';
import { Adds, type ShotChanges } from './shot-changes.ts';

/** What one launch has made. */
export interface Launched {
  shots: RowList;
  /** Whether a feature keeps state for them, which a repeat would lack. */
  haveFeatureState: boolean;
}

interface Needs {
  core: Core;
  projectiles: ShotSystems;
  content: ContentIndex;
  hooks: Hooks;
  snapshots: StatSnapshots;
  casts: Casts;
  invocations: Invocations;
  changes: ShotChanges;
}

/** Ties shots to their casts, and makes launches from a cast's stats and items. */
export class Payloads implements Feature {
  readonly tables = { Payload: { links: { cast: 'Cast' } } };
  readonly holdings: Holding[] = [
    {
      kind: 'projectile',
      table: 'Projectile',
      field: 'id',
      handleOf: (shot) => this.parts.core.entities.Entity.handle[shot],
      drop: (shot) => this.discard(shot),
    },
  ];
  readonly Payload;
  /** By ProjectileID: a cast that all its shots are known to have, or NONE. */
  private readonly commonCasts: Int32Array;
  private readonly launched: Launched = { shots: new RowList(), haveFeatureState: false };
  private readonly scratch = new Launch();
  private readonly ended = new RowList();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.Payload = parts.projectiles.shots.family.component('Payload', { cast: ints() });
    this.commonCasts = new Int32Array(parts.projectiles.shots.pools.length + 1);
    parts.core.store.afterRestore(() => this.commonCasts.fill(NONE));
  }

  poolOf(projectile: ProjectileDefinition): ShotPool {
    return this.parts.projectiles.shots.pools[projectile.id - 1];
  }

  settingsOf(shot: number): ProjectileSettings {
    return this.parts.projectiles.shots.settingsOf(shot) as ProjectileSettings;
  }

  /** In a large fight the shot's own `cast` is a cache miss, which this avoids where it can. */
  castOf(shot: number, { definition }: ShotPool): number {
    return this.commonCasts[definition.id] || this.Payload.cast[shot];
  }

  /** Gives a shot another cast, with the caller's reference to it. */
  recast(shot: number, cast: number): void {
    this.parts.casts.release(this.Payload.cast[shot]);
    this.Payload.cast[shot] = cast;
    this.commonCasts[this.parts.projectiles.shots.Projectile.id[shot]] = NONE;
  }

  /** For a shot with no skill. Like spawns share one cast: the last spawn's, or else that of a shot of the same kind. */
  castForSpawn(owner: number, team: number, level: number, projectile: number): number {
    const { casts, snapshots, core } = this.parts;
    const { Cast, memo } = casts;
    if (Cast.via[memo.lastSpawn] !== projectile) memo.lastSpawn = this.anyCastOf(projectile);
    const last = memo.lastSpawn;
    const isAlike =
      Cast.via[last] === projectile &&
      Cast.parent[last] === NONE &&
      Cast.team[last] === team &&
      Cast.level[last] === level &&
      Cast.owner[last] === core.entities.Entity.handle[owner] &&
      Cast.sheet[last] === snapshots.of(owner, NONE);
    if (isAlike) return casts.retain(last);
    memo.lastSpawn = casts.begin(owner, NONE, level, projectile);
    Cast.team[memo.lastSpawn] = team;
    return memo.lastSpawn;
  }

  /** An invocation at the shot's `Position`, with its heading and speed if they are needed. */
  openInvocation(shot: number, needsCourse = true, isHitting = false): EffectInvocation {
    const { projectiles, invocations, casts } = this.parts;
    const use = invocations.open(casts.retain(this.Payload.cast[shot]));
    use.spot.copy(use.origin.read(projectiles.shots.Position, shot));
    if (needsCourse) projectiles.legs.course(shot, use);
    this.fillReadings(shot, use, isHitting);
    use.unaimedDistance = 0;
    use.isSecondary = true;
    return use;
  }

  /** Sets the readings of a shot, if the content has any. During a hit, `hits` counts only the earlier ones. */
  fillReadings(shot: number, into: { flown: number; hits: number }, isHitting: boolean): void {
    const { content, projectiles } = this.parts;
    if (content.reads(Reads.flown)) projectiles.shots.odometers.read(shot, into);
    if (content.reads(Reads.hits)) into.hits = projectiles.shots.tallies.totalHitsOf(shot) - +isHitting;
  }

  clear(isCleared: (team: number) => boolean): void {
    const { family, Projectile } = this.parts.projectiles.shots;
    for (const shot of family.rows) if (isCleared(Projectile.team[shot])) this.discard(shot);
  }

  /** Shots keep their team, so one that is still leaving its owner would hit it. */
  sidesChanging(actor: number, team: number): void {
    const { core, projectiles } = this.parts;
    if (team !== core.bodies.Body.team[actor]) projectiles.shots.spareOwner(actor);
  }

  /** The cast of the lowest live shot of a ProjectileID, or NONE. */
  private anyCastOf(projectile: number): number {
    const { pools, family } = this.parts.projectiles.shots;
    const pool = pools[projectile - 1];
    return pool.size === 0 ? NONE : this.Payload.cast[family.rows.next(pool.blocks.next(0) * BLOCK_SIZE)];
  }

  /** The shared launch record, with everything but its three vectors. */
  prepare(projectile: ProjectileDefinition, cast: number): Launch {
    const { level, team, owner, victims, sheet } = this.parts.casts.Cast;
    const settings = this.poolOf(projectile).settings(level[cast]) as ProjectileSettings;
    const launch = this.scratch.reset(settings, level[cast]);
    launch.breaks ||= shatters(settings.onHit);
    launch.team = team[cast];
    launch.owner = owner[cast];
    launch.victims = victims[cast];
    if (sheet[cast] !== NONE) {
      this.applyStats(launch, cast, projectile.id);
      this.applyChanges(launch, cast);
    }
    return launch;
  }

  /** Makes the shots that are queued in the spawner. The result lasts until the next call. */
  flush(pool: ShotPool, launch: Launch, source: ShotSource): Readonly<Launched> {
    const { casts, hooks, projectiles } = this.parts;
    const { cast, preview } = source;
    const made = projectiles.spawner.flush(pool, launch);
    const { rows, length } = made;
    const column = this.Payload.cast;
    const { id } = pool.definition;
    if (this.commonCasts[id] !== cast) this.commonCasts[id] = pool.size === length ? cast : NONE;
    for (let i = 0; i < length; i++) column[rows[i]] = cast;
    casts.Cast.references[cast] += length;
    if (this.parts.content.reads(Reads.flown))
      for (let i = 0; i < length; i++) projectiles.shots.odometers.table.put(rows[i]);
    if (preview) preview.push(...rows.subarray(0, length));
    this.launched.haveFeatureState = length > 0 && hooks.shotsLaunched(made, source);
    this.launched.shots = made;
    return this.launched;
  }

  /** Whether the first shot of a launch has nothing to it but its flight and its cast. */
  canRepeat({ shots, haveFeatureState }: Launched): boolean {
    return !haveFeatureState && this.parts.projectiles.repeater.accepts(shots.rows[0]);
  }

  /** Makes another such shot, of the same cast. See `Repeater.repeat`. */
  repeat(model: number, launch: Launch): number {
    const shot = this.parts.projectiles.repeater.repeat(model, launch);
    if (shot !== NONE) this.Payload.cast[shot] = this.parts.casts.retain(this.Payload.cast[model]);
    return shot;
  }

  /** For a fork, which has a copy of its parent's `cast`. */
  adopt(shot: number): void {
    this.parts.casts.retain(this.Payload.cast[shot]);
    this.parts.hooks.shotForked(shot);
  }

  /** Tells the features that one shot has ended. */
  noteEnd(shot: number): void {
    this.ended.resize(1)[0] = shot;
    this.parts.hooks.shotsEnded(this.ended);
  }

  /** For a shot that is about to be freed with no despawn skills. */
  release(shot: number): void {
    this.noteEnd(shot);
    this.parts.casts.release(this.Payload.cast[shot]);
  }

  /** Ends a shot as `removed`, and sets nothing off. */
  discard(shot: number): void {
    this.release(shot);
    this.parts.projectiles.despawns.discard(shot);
  }

  private applyStats(launch: Launch, cast: number, projectile: number): void {
    const { casts } = this.parts;
    launch.speedScale = casts.factor(cast, Stat.projectileSpeed, projectile);
    launch.radius = Math.min(MAX_LENGTH, launch.radius * casts.factor(cast, Stat.projectileSize, projectile));
    if (launch.size > 0)
      launch.size = Math.min(MAX_LENGTH, launch.size * casts.factor(cast, Stat.projectileSize, projectile));
    launch.lifetime *= casts.factor(cast, Stat.duration, projectile);
    launch.forks = clamp(wholePart(casts.stat(cast, Stat.forks, launch.forks, projectile)), 0, MAX_FORKS) | 0;
    launch.chains =
      clamp(wholePart(casts.stat(cast, Stat.chains, launch.chains, projectile)), 0, MAX_CHAINS) | 0;
    if (launch.pierce === UNLIMITED_PIERCE) return;
    launch.pierce =
      clamp(wholePart(casts.stat(cast, Stat.pierce, launch.pierce, projectile)), 1, UNLIMITED_PIERCE - 1) | 0;
  }

  private applyChanges(launch: Launch, cast: number): void {
    const { changes } = this.parts;
    for (
      let row = changes.first(cast, Adds.flight);
      row !== NONE;
      row = changes.next(row, cast, Adds.flight)
    ) {
      const { homing, bounce } = changes.settingsOf(row);
      launch.homing ??= homing;
      if (bounce) launch.addBounces(bounce);
    }
  }
}
