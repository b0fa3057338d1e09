import { BLOCK_SIZE, clamp, ints, MAX_LENGTH, NONE, type RowList, wholePart } from '@fusillade/ecs-core';
import { Launch, MAX_CHAINS, MAX_FORKS, type ShotPool, UNLIMITED_PIERCE } from '@fusillade/projectiles';
import type { Use } from '../casting/use.ts';
import type { ModifierDefinition, ShotChange } from '../definitions/modifier.ts';
import type { ProjectileDefinition, ProjectileSettings } from '../definitions/projectile.ts';
import { shatters } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import { Stat } from '../modifiers/stats.ts';

/** What new shots are part of. `effect` is the `fire` behind them, if any. */
export type ShotSource = Pick<Use, 'cast' | 'effect' | 'preview'>;

/** Ties shots to their casts, and makes launches from a cast's stats and items. */
export class Payloads {
  readonly Payload;
  private readonly scratch = new Launch();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.Payload = fight.projectiles.shots.family.component('Payload', { cast: ints() });
  }

  poolOf(projectile: ProjectileDefinition): ShotPool {
    return this.fight.projectiles.shots.pools[projectile.id - 1];
  }

  settingsOf(shot: number): ProjectileSettings {
    return this.fight.projectiles.shots.settingsOf(shot) as ProjectileSettings;
  }

  /** The cast of the lowest live shot of a ProjectileID, or NONE. */
  anyCastOf(projectile: number): number {
    const { pools, family } = this.fight.projectiles.shots;
    const pool = pools[projectile - 1];
    return pool.size === 0 ? NONE : this.Payload.cast[family.rows.next(pool.blocks.next(0) * BLOCK_SIZE)];
  }

  /** The shared launch record, with everything but its three vectors. */
  prepare(projectile: ProjectileDefinition, cast: number): Launch {
    const { level, team, owner, victims, sheet } = this.fight.casts.Cast;
    const settings = this.poolOf(projectile).settings(level[cast]) as ProjectileSettings;
    const launch = this.scratch.reset(settings, level[cast]);
    launch.breaks ||= shatters(settings.onHit);
    launch.team = team[cast];
    launch.owner = owner[cast];
    launch.victims = victims[cast];
    if (sheet[cast] !== NONE) {
      this.applyStats(launch, cast);
      this.applyChanges(launch, cast);
    }
    return launch;
  }

  /** Makes the shots that are queued in the spawner. The list lasts until the next call. */
  flush(pool: ShotPool, launch: Launch, { cast, effect, preview }: ShotSource): RowList {
    const { casts, followers, flightTimers, projectiles } = this.fight;
    const made = projectiles.spawner.flush(pool, launch);
    const { rows, length } = made;
    for (let i = 0; i < length; i++) this.Payload.cast[rows[i]] = cast;
    casts.Cast.references[cast] += length;
    if (preview) preview.push(...rows.subarray(0, length));
    else if ((pool.settings(launch.level) as ProjectileSettings).onTimer.length > 0)
      for (let i = 0; i < length; i++) flightTimers.start(rows[i]);
    if (pool.path.followsOwner?.(pool.pathSettings(launch.level)))
      for (let i = 0; i < length; i++) followers.addOrb(rows[i], effect?.id ?? NONE);
    return made;
  }

  /** For a fork, which has a copy of its parent's `cast`. */
  adopt(shot: number): void {
    this.fight.casts.retain(this.Payload.cast[shot]);
    this.fight.flightTimers.start(shot);
  }

  /** For a shot that is about to be freed. */
  release(shot: number): void {
    this.fight.followers.dropOrb(shot);
    this.fight.casts.release(this.Payload.cast[shot]);
  }

  /** Ends a shot as `removed`, and sets nothing off. */
  discard(shot: number): void {
    this.release(shot);
    this.fight.projectiles.despawns.discard(shot);
  }

  /** The first of a cast's items, from `change` on, that changes its shots. An item never changes its own descendants. */
  nextChange(cast: number, change: number): number {
    const { casts, sheets } = this.fight;
    let row = change;
    for (; row !== NONE; row = sheets.Change.next[row]) {
      // A save may outlive the modifier's `shots`.
      const applied: ShotChange | undefined = this.changeOf(row);
      if (applied && !casts.descendsFrom(cast, applied.id)) break;
    }
    return row;
  }

  firstChange(cast: number): number {
    const sheet = this.fight.casts.Cast.sheet[cast];
    return sheet === NONE ? NONE : this.nextChange(cast, this.fight.sheets.firstChange(sheet));
  }

  changeOf(change: number): ShotChange {
    return this.fight.node<ModifierDefinition>(this.fight.sheets.Change.modifier[change]).at(1)
      .shots as ShotChange;
  }

  private applyStats(launch: Launch, cast: number): void {
    const { casts } = this.fight;
    launch.speedScale = casts.factor(cast, Stat.projectileSpeed);
    launch.radius = Math.min(MAX_LENGTH, launch.radius * casts.factor(cast, Stat.projectileSize));
    if (launch.size > 0)
      launch.size = Math.min(MAX_LENGTH, launch.size * casts.factor(cast, Stat.projectileSize));
    launch.lifetime *= casts.factor(cast, Stat.duration);
    launch.forks = clamp(wholePart(casts.stat(cast, Stat.forks, launch.forks)), 0, MAX_FORKS) | 0;
    launch.chains = clamp(wholePart(casts.stat(cast, Stat.chains, launch.chains)), 0, MAX_CHAINS) | 0;
    if (launch.pierce === UNLIMITED_PIERCE) return;
    launch.pierce =
      clamp(wholePart(casts.stat(cast, Stat.pierce, launch.pierce)), 1, UNLIMITED_PIERCE - 1) | 0;
  }

  private applyChanges(launch: Launch, cast: number): void {
    const { level, next } = this.fight.sheets.Change;
    for (let change = this.firstChange(cast); change !== NONE; change = this.nextChange(cast, next[change])) {
      const { homing, bounce } = this.changeOf(change).at(level[change]);
      launch.homing ??= homing;
      if (bounce) launch.addBounces(bounce);
    }
  }
}
