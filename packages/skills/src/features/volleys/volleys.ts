import { clamp, NONE, wholePart } from '@fusillade/ecs-core';
import { type Launch, planLaunch, type ShotPool } from '@fusillade/projectiles';
import type { SkillCore } from '../../assemble-core.ts';
import type { Band } from '../../casting/band.ts';
import { catchUp, isUnequipped } from '../../casting/catch-up.ts';
import type { Refusal } from '../../casting/refusal.ts';
import type { SkillDefinition } from '../../definitions/skill.ts';
import type { Feature } from '../../feature.ts';
import { AT_TARGET, type EffectInvocation, UNAIMED } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';
import { Placement } from '../../patterns/pattern.ts';
import type { ShotLimits } from '../shot-limits/shot-limits.ts';
import { arrange, innermostCount, isRain, LARGEST_VOLLEY, repeatsOf } from './arrange.ts';
import { Bursts } from './bursts.ts';
import type { FireSettings } from './fields.ts';
import { Muzzle } from './muzzle.ts';

type Needs = Pick<
  SkillCore,
  | 'core'
  | 'level'
  | 'projectiles'
  | 'content'
  | 'hooks'
  | 'casts'
  | 'invocations'
  | 'castRates'
  | 'slots'
  | 'budget'
  | 'runner'
  | 'rays'
  | 'ranges'
  | 'payloads'
  | 'despawnSkills'
> & { shotLimits: ShotLimits };

/** What was left of a volley of orbs that is fired again. */
interface Replaced {
  /** Seconds. */
  readonly lifetime: number;
  /** How many had ended. They do not come back. */
  readonly spent: number;
  readonly isDoubled: boolean;
  /** The victim set that they shared, or NONE. */
  readonly victims: number;
}

/** Fires volleys: how many shots, laid out how, and when. */
export class Volleys implements Feature {
  readonly actions = ['fire', 'volleyReaches', 'volleySees', 'volleyRefusal', 'volleyBand'] as const;
  readonly bursts: Bursts;
  readonly includes;
  private readonly placement: Placement;
  private readonly muzzle: Muzzle;
  private readonly counters;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.placement = new Placement(parts.core.random);
    this.muzzle = new Muzzle(parts);
    this.bursts = new Bursts(parts, (use, shot, lifetime) => this.fireDelayed(use, shot, lifetime));
    this.includes = [this.bursts.pending];
    this.counters = parts.core.store.counters('Salvos', { lastVolley: 0 });
  }

  /** A volley's size before doubling. */
  sizeOf(cast: number, { pattern, projectile }: FireSettings, count: number): number {
    const { casts } = this.parts;
    const level = casts.Cast.level[cast];
    const own = wholePart(
      casts.stat(cast, Stat.projectileCount, count * (innermostCount(pattern, level) || 1), projectile.id),
    );
    return clamp(own * repeatsOf(pattern, level), 0, LARGEST_VOLLEY) | 0;
  }

  /** Whether the path can make the volley's central shot. */
  volleyReaches(use: EffectInvocation, settings: FireSettings): boolean {
    const { muzzle, placement } = this;
    const pool = this.parts.payloads.poolOf(settings.projectile);
    const mayRefuse = pool.path.plan || (pool.path.lead && use.aim === AT_TARGET);
    if (!mayRefuse || isRain(settings)) return true;
    placement.reset(0, 1);
    if (!muzzle.takeAim(use, settings)) return false;
    const launch = muzzle.load(muzzle.prepare(use, settings), use, settings, placement);
    // Nobody asked for the point that an unaimed shot is sent to, so it may fall short of it.
    launch.mayFallShort = use.aim === UNAIMED;
    return planLaunch(pool, launch);
  }

  /** Whether the central shot gets past the level to an actor. Shells, rain and solved arcs go over it. */
  volleySees(use: EffectInvocation, settings: FireSettings, actor: number): boolean {
    const { path } = this.parts.payloads.poolOf(settings.projectile);
    const isArcing = path.isThrown && (settings.arcing || settings.lobber);
    return !path.collides || isArcing || isRain(settings) || this.muzzle.sees(use, settings, actor);
  }

  /** Why a cast should be refused for this volley, if it is out of range or has no room. */
  volleyRefusal(use: EffectInvocation, settings: FireSettings): Refusal | undefined {
    const { parts } = this;
    if (!this.volleyReaches(use, settings)) return 'out_of_range';
    const size = this.sizeOf(use.cast, settings, settings.count);
    use.promisedShots += size - parts.shotLimits.displacedBy(use, size);
    if (use.promisedShots <= this.bursts.room) return undefined;
    parts.core.overflow.refused.maxProjectiles += use.promisedShots;
    return 'overflow';
  }

  /** Adds to a band the heights that the volley can touch, and how far its arcs reach. */
  volleyBand(use: EffectInvocation, settings: FireSettings, band: Band): void {
    const { projectile, muzzle, arcing, lobber } = settings;
    const pool = this.parts.payloads.poolOf(projectile);
    const launch = this.muzzle.prepare(use, settings);
    launch.origin.copy(use.origin).z += muzzle ? muzzle.up : 0;
    const half = launch.size < 0 ? launch.radius : launch.size / 2;
    if (pool.path.isHorizontal && !isRain(settings))
      band.include(launch.origin.z - half, launch.origin.z + half);
    else band.include(-Infinity, Infinity);
    if (!(arcing || lobber) || !pool.path.reach || isRain(settings)) return;
    band.reach = Math.max(band.reach, pool.path.reach(launch, pool.pathSettings(launch.level), pool.context));
  }

  /** Fires the running effect's volley, with this in place of its `count`. That needs the fields of `fire`. */
  fire(use: EffectInvocation, count: number): void {
    const { casts, hooks, invocations, runner } = this.parts;
    const settings: FireSettings = runner.resolve(use.running, use.cast).settings;
    if (use.preview || !this.areOrbs(settings)) {
      this.fireVolley(use, this.sizeOf(use.cast, settings, count), undefined);
      return;
    }
    const cast = catchUp(use.cast, this.parts);
    if (cast === NONE) return;
    const size = this.sizeOf(cast, runner.resolve(use.running, cast).settings, count);
    this.fireVolley(invocations.open(cast, use), size, undefined);
    // `count` is that of the old level.
    if (casts.Cast.level[cast] !== casts.Cast.level[use.cast]) hooks.buildChanged(invocations.casterOf(use));
    invocations.close();
  }

  /** Fires a volley of a size, before doubling. It may be for orbs that replace others. Returns its number. */
  fireVolley(parent: EffectInvocation, size: number, replaced: Replaced | undefined): number {
    const { placement, muzzle, bursts } = this;
    const { casts, invocations, core, budget, payloads, runner, shotLimits } = this.parts;
    const { spawner } = this.parts.projectiles;
    const settings: FireSettings = runner.resolve(parent.running, parent.cast).settings;
    const lifetime = replaced?.lifetime;
    const isDoubled =
      replaced?.isDoubled ??
      core.random.roll(casts.stat(parent.cast, Stat.doubleShotChance, 0, settings.projectile.id));
    const use = invocations.open(casts.derive(parent.cast, settings.projectile.id, NONE), parent);
    const limit = shotLimits.limitOf(use);
    const whole = isDoubled ? Math.min(LARGEST_VOLLEY, 2 * size) : size;
    // Orbs that replace others must not push any out.
    const count = replaced ? Math.min(whole, limit) : whole;
    const { Cast } = casts;
    const volley = ++this.counters.lastVolley;
    Cast.volley[use.cast] = volley;
    Cast.size[use.cast] = Math.min(size, Math.ceil(limit / (isDoubled ? 2 : 1)));
    Cast.isDoubled[use.cast] = +isDoubled;
    if (settings.shareVictims)
      Cast.victims[use.cast] = core.victims.retain(replaced?.victims ?? NONE) || core.victims.create();
    budget.spend(use, count);

    muzzle.takeAim(use, settings);
    placement.serial = Cast.serial[use.cast];
    placement.distance = muzzle.distance;
    placement.isCentred = use.aim === UNAIMED && use.unaimedDistance === 0;
    placement.isSideOn = this.parts.level.terrain.isProfile && muzzle.heading.y === 0;
    placement.areaScale = casts.factor(use.cast, Stat.area);
    const pool = payloads.poolOf(settings.projectile);
    placement.lands = !pool.path.collides;
    const level = Cast.level[use.cast];
    const repeats = repeatsOf(settings.pattern, level);
    const own = Math.ceil(count / repeats) | 0;
    const end = count - (replaced?.spent ?? 0);
    // With room to spare, an old shot lasts until the one that replaces it has left.
    if (end > bursts.room) shotLimits.makeRoom(use, end);
    let launch = this.prepare(use, settings, lifetime);
    for (let index = 0; index < end; index++) {
      if (bursts.room < 1) {
        core.overflow.refused.maxProjectiles += end - index;
        break;
      }
      placement.reset(index % own, own);
      arrange(placement, settings.pattern, level, (index / own) | 0, repeats);
      if (placement.delay > 0 && !use.preview) bursts.defer(use, placement, muzzle.aim, lifetime);
      else this.queueShot(launch, use, settings, placement);
      if (!spawner.isFull(pool)) continue;
      this.flush(pool, launch, use);
      launch = this.prepare(use, settings, lifetime);
    }
    this.flush(pool, launch, use);
    invocations.close();
    return volley;
  }

  /** Ends a volley's shots, as `despawn` would, and cancels those still to leave. Returns how many there were. */
  despawn(volley: number): number {
    const { core, projectiles, payloads, casts, despawnSkills } = this.parts;
    const cancelled = this.bursts.cancel(volley);
    const shots = [...projectiles.shots.family.rows].filter(
      (shot) => casts.Cast.volley[payloads.Payload.cast[shot]] === volley,
    );
    // By handle, since one shot's despawn skill may clear another away.
    for (const handle of shots.map((shot) => core.entities.Entity.handle[shot])) {
      const shot = projectiles.shots.find(handle);
      if (shot === NONE) continue;
      projectiles.despawns.add(shot, 'removed');
      despawnSkills.castNext();
    }
    return cancelled + shots.length;
  }

  /** Aims one shot of a burst afresh, and launches it. */
  private fireDelayed(use: EffectInvocation, shot: Placement, lifetime: number | undefined): void {
    const { casts, hooks, invocations, payloads, runner } = this.parts;
    const settings: FireSettings = runner.resolve(use.running, use.cast).settings;
    const areOrbs = this.areOrbs(settings);
    if (areOrbs && isUnequipped(use.cast, this.parts)) return;
    const pool = payloads.poolOf(settings.projectile);
    // A shell lands wherever it is aimed, so only the skill's range limits how far it goes.
    const skill =
      !pool.path.collides && use.range < Infinity ? casts.ancestry.nearest(use.cast, 'skill') : undefined;
    if (skill?.section === 'skill')
      this.parts.ranges.followWithinRange(use, (skill as SkillDefinition).at(casts.Cast.level[use.cast]));
    this.muzzle.takeAim(use, settings);
    const launch = this.prepare(use, settings, lifetime);
    this.queueShot(launch, use, settings, shot);
    this.flush(pool, launch, use);
    // A late orb catches up with what its owner has gained since the volley began.
    if (areOrbs) hooks.buildChanged(invocations.casterOf(use));
  }

  /** Whether its shots stay with their owner. */
  private areOrbs({ projectile }: FireSettings): boolean {
    const pool = this.parts.payloads.poolOf(projectile);
    return pool.path.followsOwner?.(pool.pathSettings(1)) ?? false;
  }

  private prepare(use: EffectInvocation, settings: FireSettings, lifetime: number | undefined): Launch {
    const launch = this.muzzle.prepare(use, settings);
    if (lifetime !== undefined) launch.lifetime = lifetime;
    return launch;
  }

  private flush(pool: ShotPool, launch: Launch, use: EffectInvocation): void {
    this.parts.shotLimits.add(this.parts.payloads.flush(pool, launch, use).shots, use);
  }

  private queueShot(launch: Launch, use: EffectInvocation, settings: FireSettings, shot: Placement): void {
    const { payloads, projectiles } = this.parts;
    this.muzzle.load(launch, use, settings, shot).mayFallShort = true;
    if (planLaunch(payloads.poolOf(settings.projectile), launch)) projectiles.spawner.add(launch);
  }
}
