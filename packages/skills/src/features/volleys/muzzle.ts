import { Angle, NONE, Vector } from '@fusillade/ecs-core';
import { type Launch, Lead } from '@fusillade/projectiles';
import type { SkillCore } from '../../assemble-core.ts';
import { AT_TARGET, type EffectInvocation, UNAIMED } from '../../invocations/invocation.ts';
import type { Placement } from '../../patterns/pattern.ts';
import { isRain } from './arrange.ts';
import { Barrel, shapeLaunch } from './barrel.ts';
import type { FireSettings } from './fields.ts';

const MOST_LEAD_PASSES = 12;
/** A share of the distance. A height that changes by less ends the passes. */
const LEAD_PRECISION = 1e-8;

type Needs = Pick<SkillCore, 'core' | 'level' | 'invocations' | 'rays' | 'payloads'>;

/** A volley's axes in the world: where it leaves from and what it points at. */
export class Muzzle {
  readonly origin = new Vector();
  readonly aim = new Vector();
  readonly heading = new Vector();
  /** Along the heading to the aim point. */
  distance = 0;
  /** The shots have gravity, and are pointed straight at the aim. */
  private isPointed = false;
  /** The aim is on the terrain, and stays on it wherever a pattern moves it. */
  private isOnTerrain = false;
  private readonly lead = new Lead();
  private readonly angle = new Angle();
  private readonly barrel: Barrel;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.barrel = new Barrel(parts);
  }

  /** False if the target cannot be met. The axes are good either way. */
  takeAim(use: EffectInvocation, settings: FireSettings): boolean {
    const { origin, aim, heading } = this;
    const { core, level, payloads } = this.parts;
    const { terrain } = level;
    const hasTarget = use.aim === AT_TARGET && use.target !== NONE;
    origin.copy(use.origin);
    heading.copy(use.heading);
    if (hasTarget) core.bodies.locate(use.target, aim);
    else aim.copy(use.spot);
    if (use.aim !== UNAIMED) heading.pointAlong(origin, aim);
    this.offset(use, settings, true);
    const { hasGravity } = payloads.poolOf(settings.projectile).path;
    this.isPointed = hasGravity && !settings.arcing && !settings.lobber;
    if (use.aim === UNAIMED) this.aimAhead(use);
    if (use.aim === UNAIMED && hasGravity && !this.isPointed && !terrain.exists) level.lower(aim, 0);
    this.isOnTerrain = terrain.exists && !this.isPointed && (use.aim === UNAIMED || terrain.supports(aim));
    // A muzzle that reaches past a close target still fires forwards.
    const isAhead = (aim.x - origin.x) * heading.x + (aim.y - origin.y) * heading.y >= 0;
    this.lead.time = -1;
    const canMeet = !hasTarget || this.leadTarget(use, settings);
    if (use.aim !== UNAIMED && isAhead) heading.pointAlong(origin, aim);
    this.distance = Math.max(0, (aim.x - origin.x) * heading.x + (aim.y - origin.y) * heading.y);
    return canMeet;
  }

  /** Whether a shot straight at an actor gets past the level. */
  sees(use: EffectInvocation, settings: FireSettings, actor: number): boolean {
    const { origin, aim, heading } = this;
    const { core, level, payloads } = this.parts;
    core.bodies.locate(actor, aim);
    heading.copy(use.heading).pointAlong(origin.copy(use.origin), aim);
    this.offset(use, settings, false);
    if (level.terrain.exists) level.terrain.lift(origin);
    const launch = this.prepare(use, settings);
    const cover = level.cover.ofShot(origin, launch.team);
    if (!cover) return true;
    const sweep = shapeLaunch(cover.sweep, settings.projectile, launch);
    sweep.isHorizontal = payloads.poolOf(settings.projectile).path.isHorizontal;
    sweep.meetsGround = sweep.isHorizontal && level.terrain.exists;
    return cover.sees(actor);
  }

  /** Points a prepared launch as one placed shot leaves. */
  load(launch: Launch, use: EffectInvocation, settings: FireSettings, shot: Placement): Launch {
    const { angle, distance } = this;
    const { origin, aim, heading } = launch;
    launch.leadTime = this.lead.time;
    launch.falls = shot.dropHeight > 0;
    // Scatter moves the point that an arc is solved for, and a shot that is only pointed solves none.
    const strays = launch.falls || !this.isPointed;
    angle.turns = shot.degrees / 360;
    angle.resolve().rotate(heading.copy(this.heading));
    const { x, y } = heading;
    origin.x = this.origin.x + x * shot.forward - y * shot.side;
    origin.y = this.origin.y + y * shot.forward + x * shot.side;
    origin.z = this.origin.z + shot.up;
    // As a change to the aim point, so that a shot that no pattern moved lands on it exactly.
    const forward = shot.forward + (strays ? shot.aimForward : 0);
    const side = shot.side + (strays ? shot.aimSide : 0);
    aim.x = this.aim.x + (x - this.heading.x) * distance + x * forward - y * side;
    aim.y = this.aim.y + (y - this.heading.y) * distance + y * forward + x * side;
    aim.z = this.isOnTerrain ? this.parts.level.terrain.measure(aim).height : this.aim.z;
    if (forward !== shot.forward || side !== shot.side) heading.pointAlong(origin, aim);
    if (launch.falls) origin.copy(aim).z += shot.dropHeight;
    else if (shot.forward !== 0 || shot.side !== 0) {
      // A shot that is set to one side, as in a line abreast, has not flown past the bodies in between.
      this.barrel.shorten(settings.projectile, launch, this.origin, origin, shot.side === 0);
    }
    if (launch.isReleased && !launch.falls) {
      this.parts.core.bodies.face(this.parts.invocations.casterOf(use), heading);
      angle.rotate(heading);
    }
    return launch;
  }

  /** The launch, with everything but its three vectors. */
  prepare(use: EffectInvocation, settings: FireSettings): Launch {
    const { parts } = this;
    const launch = parts.payloads.prepare(settings.projectile, use.cast);
    launch.leads = settings.lead;
    launch.lobs = settings.lobber;
    launch.arcs = settings.arcing || settings.lobber;
    launch.range = use.range;
    launch.target = use.aim === UNAIMED ? NONE : use.target;
    // A shot spares the victim that it starts inside, and rain starts overhead.
    launch.spared = isRain(settings) ? NONE : use.spared;
    const canRelease =
      launch.arcs && use.anchored && parts.payloads.poolOf(settings.projectile).path.hasGravity;
    launch.isReleased = canRelease && parts.core.bodies.Body.aircraft[parts.invocations.casterOf(use)] === 1;
    return launch;
  }

  /** With nothing to aim at: the fallback distance ahead of the caster, or for a pointed shot, along its direction. */
  private aimAhead(use: EffectInvocation): void {
    const { aim, heading } = this;
    const from = this.isPointed ? this.origin : use.origin;
    const rise = this.isPointed ? use.rise : 0;
    const distance = this.isPointed ? use.unaimedDistance || 1 : use.unaimedDistance;
    const run = distance * Math.sqrt(1 - rise * rise);
    aim.x = from.x + heading.x * run;
    aim.y = from.y + heading.y * run;
    aim.z = from.z + distance * rise;
  }

  private leadTarget(use: EffectInvocation, settings: FireSettings): boolean {
    const { lead } = this;
    const pool = this.parts.payloads.poolOf(settings.projectile);
    const launch = this.prepare(use, settings);
    lead.from.copy(this.origin);
    lead.to.z = this.aim.z;
    this.parts.core.bodies.travel(use.target, lead.velocity);
    let canMeet = true;
    // A walker's height depends on where it is met, and an arc's flight time on that height.
    for (let pass = 0; pass < MOST_LEAD_PASSES; pass++) {
      lead.to.x = this.aim.x;
      lead.to.y = this.aim.y;
      canMeet = pool.path.lead?.(lead, launch, pool.pathSettings(launch.level), pool.context) ?? true;
      if (!canMeet || !this.isOnTerrain || lead.time < 0) break;
      const { height } = this.parts.level.terrain.measure(lead.to);
      if (Math.abs(height - lead.to.z) <= LEAD_PRECISION * lead.from.distanceTo(lead.to)) break;
      lead.to.z = height;
    }
    this.aim.copy(lead.to);
    return canMeet;
  }

  /** Moves the origin out to the muzzle, or to the first thing in its way. */
  private offset(use: EffectInvocation, settings: FireSettings, meetsBodies: boolean): void {
    if (!settings.muzzle) return;
    const { origin, heading } = this;
    const { forward, side, up } = settings.muzzle;
    origin.x += heading.x * forward - heading.y * side;
    origin.y += heading.y * forward + heading.x * side;
    origin.z += up;
    if (forward === 0 && side === 0) return;
    this.barrel.shorten(settings.projectile, this.prepare(use, settings), use.origin, origin, meetsBodies);
  }
}
