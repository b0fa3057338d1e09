import { NONE, Vector } from '@fusillade/ecs-core';
import type { BounceSettings, HomingSettings } from './turning-fields.ts';

/** Seconds, for a projectile that gives none. */
export const USUAL_LIFETIME = 10;

/** What a launch takes from a projectile's settings. */
interface Defaults extends Pick<Launch, 'radius' | 'breaks' | 'pierce' | 'forks' | 'chains'> {
  readonly size?: number;
  readonly lifetime?: number;
  readonly bounce?: BounceSettings;
}

/** Everything that a new shot is made from. One record is reused, so it is valid only during a call. */
export class Launch {
  readonly origin = new Vector();
  /** The point that it is fired at. */
  readonly aim = new Vector();
  /** A unit vector, horizontal unless the shot has gravity, falls or is given a velocity. */
  readonly heading = new Vector();
  /** Replaces the path's own speed, unless negative. */
  speed = -1;
  /** The owner's `projectileSpeed`. */
  speedScale = 1;
  /** Whether it comes down on `aim` from above, as rain does. */
  falls = false;
  /** Whether to aim ahead of a moving target. */
  leads = false;
  /** The flight time that the lead assumed, unless negative. */
  leadTime = -1;
  /** For a path with gravity: whether to solve an arc, and the higher one at that. */
  arcs = false;
  lobs = false;
  /** It is dropped by an aircraft, so it leaves along `heading` and not along the solved arc. */
  isReleased = false;
  /** A shot that cannot reach its aim does its best, as it must once the cast has been paid for. */
  mayFallShort = false;
  /** The skill's `target.range`. */
  range = Infinity;

  level = 1;
  radius = 0;
  /** The side of its cube, unless negative. */
  size = -1;
  breaks = false;
  lifetime = 0;
  /** Whether the projectile gives its own, which may be meant as a fuse. */
  hasLifetime = false;
  pierce = 1;
  forks = 0;
  chains = 0;
  bounces = 0;
  elasticity = 0;
  homing: HomingSettings | undefined = undefined;

  team = NONE;
  /** A handle, which may have gone stale. */
  owner = NONE;
  /** Actors: whom it is fired at, and who counts as hit already. */
  target = NONE;
  spared = NONE;
  /** A victim set that it shares with its volley. */
  victims = NONE;

  /** Starts from a definition's own values. The caller sets the three vectors and the team. */
  reset(settings: Defaults, level: number): this {
    this.speed = -1;
    this.speedScale = 1;
    this.falls = this.leads = this.arcs = this.lobs = this.isReleased = this.mayFallShort = false;
    this.leadTime = -1;
    this.range = Infinity;
    this.level = level;
    this.radius = settings.radius;
    this.size = settings.size ?? -1;
    this.breaks = settings.breaks;
    this.lifetime = settings.lifetime ?? USUAL_LIFETIME;
    this.hasLifetime = settings.lifetime !== undefined;
    this.pierce = settings.pierce;
    this.forks = settings.forks;
    this.chains = settings.chains;
    this.bounces = this.elasticity = 0;
    if (settings.bounce) this.addBounces(settings.bounce);
    this.homing = undefined;
    this.owner = this.target = this.spared = this.victims = NONE;
    return this;
  }

  /** Bounces add up, and the best elasticity counts. */
  addBounces({ count, elasticity }: BounceSettings): void {
    this.bounces += count;
    if (elasticity > this.elasticity) this.elasticity = elasticity;
  }

  /** The speed to leave at, for a path whose own is `base`. */
  speedFrom(base: number): number {
    return (this.speed < 0 ? base : this.speed) * this.speedScale;
  }
}
