import { clamp, field, NONE, type Part, partField, type SettingsOf, wholePart } from '@fusillade/ecs-core';
import { type Launch, planLaunch } from '@fusillade/projectiles';
import type { Refusal } from '../casting/cast.ts';
import type { Band } from '../casting/targeting.ts';
import { UNAIMED, type Use } from '../casting/use.ts';
import { projectileField } from '../definitions/projectile.ts';
import type { Fight } from '../fight.ts';
import { Stat } from '../modifiers/stats.ts';
import { FAN_DEFAULTS, fan } from '../patterns/fan.ts';
import { type PatternKind, Placement } from '../patterns/pattern.ts';
import { SCATTER_DEFAULTS, scatter } from '../patterns/scatter.ts';
import { Muzzle } from './muzzle.ts';

/** The most shots in one volley, however the stats add up. */
export const LARGEST_VOLLEY = 10_000;

export const fireFields = {
  projectile: projectileField('What it fires.'),
  count: field
    .count('The base of the `projectileCount` stat. One `doubleShotChance` roll doubles the total.')
    .default(1),
  pattern: field
    .oneOrList(partField<'pattern', Part<PatternKind>>('pattern', 'How the shots are laid out.'))
    .default([]),
  muzzle: field
    .object(
      'Where the shots leave from, relative to the caster and its aim. It never reaches through a wall, or past a body that the shots would hit.',
      {
        forward: field.offset('Along the aim.').default(0),
        side: field.offset('Towards +y for an aim of +x.').default(0),
        up: field.offset('Above the feet.').default(0),
      },
    )
    .optional(),
  lead: field.flag('Aims where a moving target will be. Mortars always do.'),
  arcing: field.flag(
    'A ballistic shot solves its arc to where the target will be. With no arc the cast is refused.',
  ),
  lobber: field.flag('As `arcing`, but it takes the high arc.'),
  shareVictims: field.flag('The whole volley hits each actor once.'),
};

export interface FireSettings extends SettingsOf<typeof fireFields> {}

/** Fires volleys: how many shots, laid out how, and when. */
export class Salvos {
  /** Shots that the effects checked so far in one cast will need room for. */
  promised = 0;
  readonly placement: Placement;
  readonly muzzle: Muzzle;
  private readonly counters;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.placement = new Placement(fight.core.random);
    this.muzzle = new Muzzle(fight);
    this.counters = fight.core.store.counters('Salvos', { lastVolley: 0 });
  }

  /** A volley's size before doubling. */
  sizeOf(cast: number, { count }: FireSettings): number {
    return clamp(wholePart(this.fight.casts.stat(cast, Stat.projectileCount, count)), 0, LARGEST_VOLLEY) | 0;
  }

  /** Whether the path can make the volley's central shot. */
  reaches(use: Use, settings: FireSettings): boolean {
    const { muzzle, placement } = this;
    const pool = this.fight.payloads.poolOf(settings.projectile);
    if (!pool.path.plan || isRain(settings)) return true;
    placement.reset(0, 1);
    if (!muzzle.takeAim(use, settings)) return false;
    const launch = muzzle.load(muzzle.prepare(use, settings), use, settings, placement);
    // Nobody asked for the point that an unaimed shot is sent to, so it may fall short of it.
    launch.mayFallShort = use.aim === UNAIMED;
    return planLaunch(pool, launch);
  }

  /** Whether the central shot gets past the level to an actor. Shells, rain and solved arcs go over it. */
  sees(use: Use, settings: FireSettings, actor: number): boolean {
    const { path } = this.fight.payloads.poolOf(settings.projectile);
    const isArcing = path.hasGravity && (settings.arcing || settings.lobber);
    return !path.collides || isArcing || isRain(settings) || this.muzzle.sees(use, settings, actor);
  }

  refusal(use: Use, settings: FireSettings): Refusal | undefined {
    const { fight } = this;
    if (!this.reaches(use, settings)) return 'out_of_range';
    this.promised += this.sizeOf(use.cast, settings);
    if (this.promised <= fight.bursts.room) return undefined;
    fight.core.overflow.refused.maxProjectiles += this.promised;
    return 'overflow';
  }

  band(use: Use, settings: FireSettings, band: Band): void {
    const { projectile, muzzle, arcing, lobber } = settings;
    const pool = this.fight.payloads.poolOf(projectile);
    const launch = this.muzzle.prepare(use, settings);
    launch.origin.copy(use.origin).z += muzzle ? muzzle.up : 0;
    const half = launch.size < 0 ? launch.radius : launch.size / 2;
    if (pool.path.level && !isRain(settings)) band.include(launch.origin.z - half, launch.origin.z + half);
    else band.include(-Infinity, Infinity);
    if (!(arcing || lobber) || !pool.path.reach || isRain(settings)) return;
    band.reach = Math.max(band.reach, pool.path.reach(launch, pool.pathSettings(launch.level), pool.context));
  }

  fire(parent: Use, settings: FireSettings): void {
    const { placement, muzzle } = this;
    const { casts, uses, core, procs, bursts, payloads } = this.fight;
    const { spawner } = this.fight.projectiles;
    const size = this.sizeOf(parent.cast, settings);
    const isDoubled = core.random.roll(casts.stat(parent.cast, Stat.doubleShotChance, 0));
    const count = isDoubled ? Math.min(LARGEST_VOLLEY, 2 * size) : size;
    const use = uses.open(casts.derive(parent.cast, settings.projectile.id, NONE), parent);
    const { Cast } = casts;
    Cast.volley[use.cast] = ++this.counters.lastVolley;
    Cast.size[use.cast] = size;
    if (settings.shareVictims) Cast.victims[use.cast] = core.victims.create();
    procs.spend(use, count);

    muzzle.takeAim(use, settings);
    placement.serial = Cast.serial[use.cast];
    placement.distance = muzzle.distance;
    placement.isCentred = use.aim === UNAIMED && use.reach === 0;
    placement.areaScale = casts.factor(use.cast, Stat.area);
    const pool = payloads.poolOf(settings.projectile);
    placement.lands = !pool.path.collides;
    let launch = muzzle.prepare(use, settings);
    for (let index = 0; index < count; index++) {
      if (bursts.room < 1) {
        core.overflow.refused.maxProjectiles += count - index;
        break;
      }
      placement.reset(index, count);
      this.place(settings, Cast.level[use.cast]);
      if (placement.delay > 0 && !use.preview) bursts.defer(use, placement, muzzle.aim);
      else this.queueShot(launch, use, settings);
      if (!spawner.isFull(pool)) continue;
      payloads.flush(pool, launch, use);
      launch = muzzle.prepare(use, settings);
    }
    payloads.flush(pool, launch, use);
    uses.close();
  }

  /** Launches the shot in `placement` from the muzzle's present aim. */
  release(use: Use, settings: FireSettings): void {
    const { payloads } = this.fight;
    const launch = this.muzzle.prepare(use, settings);
    this.queueShot(launch, use, settings);
    payloads.flush(payloads.poolOf(settings.projectile), launch, use);
  }

  private queueShot(launch: Launch, use: Use, settings: FireSettings): void {
    const { payloads, projectiles } = this.fight;
    this.muzzle.load(launch, use, settings, this.placement).mayFallShort = true;
    if (planLaunch(payloads.poolOf(settings.projectile), launch)) projectiles.spawner.add(launch);
  }

  private place({ pattern }: FireSettings, level: number): void {
    const { placement } = this;
    for (let i = 0; i < pattern.length; i++) pattern[i].kind.place(placement, pattern[i].at(level));
    if (pattern.length > 0) return;
    if (placement.lands) scatter.place(placement, SCATTER_DEFAULTS);
    else fan.place(placement, FAN_DEFAULTS);
  }
}

function isRain({ pattern }: FireSettings): boolean {
  for (let i = 0; i < pattern.length; i++) if (pattern[i].kind.falls) return true;
  return false;
}
