import { Angle, NONE, Vector } from '@fusillade/ecs-core';
import { type Launch, Lead } from '@fusillade/projectiles';
import { AT_TARGET, UNAIMED, type Use } from '../casting/use.ts';
import type { Fight } from '../fight.ts';
import type { Placement } from '../patterns/pattern.ts';
import type { FireSettings } from './salvos.ts';

/** A volley's axes in the world: where it leaves from and what it points at. */
export class Muzzle {
  readonly origin = new Vector();
  readonly aim = new Vector();
  readonly heading = new Vector();
  /** Along the heading to the aim point. */
  distance = 0;
  private readonly lead = new Lead();
  private readonly angle = new Angle();
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  takeAim(use: Use, settings: FireSettings): void {
    const { origin, aim, heading, lead } = this;
    const { bodies } = this.fight.core;
    const hasTarget = use.aim === AT_TARGET && use.target !== NONE;
    origin.copy(use.origin);
    heading.copy(use.heading);
    if (use.aim === UNAIMED) {
      aim.x = origin.x + heading.x * use.reach;
      aim.y = origin.y + heading.y * use.reach;
      aim.z = origin.z;
    } else {
      if (hasTarget) bodies.locate(use.target, aim);
      else aim.copy(use.spot);
      heading.pointAlong(origin, aim);
    }
    if (settings.muzzle) this.offset(use, settings, settings.muzzle);
    // A muzzle that reaches past a close target still fires forwards.
    const isAhead = (aim.x - origin.x) * heading.x + (aim.y - origin.y) * heading.y >= 0;
    if (hasTarget) {
      const pool = this.fight.payloads.poolOf(settings.projectile);
      const launch = this.prepare(use, settings);
      lead.from.copy(origin);
      lead.to.copy(aim);
      bodies.travel(use.target, lead.velocity);
      pool.path.lead?.(lead, launch, pool.pathSettings(launch.level));
      aim.copy(lead.to);
    }
    if (use.aim !== UNAIMED && isAhead) heading.pointAlong(origin, aim);
    this.distance = Math.max(0, (aim.x - origin.x) * heading.x + (aim.y - origin.y) * heading.y);
  }

  /** The launch for one placed shot. */
  load(use: Use, settings: FireSettings, shot: Placement): Launch {
    const { angle, distance } = this;
    const launch = this.prepare(use, settings);
    const { origin, aim, heading } = launch;
    angle.turns = shot.degrees / 360;
    angle.resolve().rotate(heading.copy(this.heading));
    const { x, y } = heading;
    origin.x = this.origin.x + x * shot.forward - y * shot.side;
    origin.y = this.origin.y + y * shot.forward + x * shot.side;
    origin.z = this.origin.z + shot.up;
    // As a change to the aim point, so that a shot that no pattern moved lands on it exactly.
    const forward = shot.forward + shot.aimForward;
    const side = shot.side + shot.aimSide;
    aim.x = this.aim.x + (x - this.heading.x) * distance + x * forward - y * side;
    aim.y = this.aim.y + (y - this.heading.y) * distance + y * forward + x * side;
    aim.z = this.aim.z;
    if (shot.aimForward !== 0 || shot.aimSide !== 0) heading.pointAlong(origin, aim);
    launch.falls = shot.dropHeight > 0;
    if (launch.falls) origin.copy(aim).z += shot.dropHeight;
    else if (shot.forward !== 0 || shot.side !== 0) this.keepOnThisSide(use, settings, this.origin, origin);
    return launch;
  }

  private prepare(use: Use, settings: FireSettings): Launch {
    const launch = this.fight.payloads.prepare(settings.projectile, use.cast);
    launch.leads = settings.lead;
    launch.target = use.aim === AT_TARGET ? use.target : NONE;
    launch.spared = use.spared;
    return launch;
  }

  private offset(
    use: Use,
    settings: FireSettings,
    { forward, side, up }: NonNullable<FireSettings['muzzle']>,
  ): void {
    const { origin, heading } = this;
    origin.x += heading.x * forward - heading.y * side;
    origin.y += heading.y * forward + heading.x * side;
    origin.z += up;
    this.keepOnThisSide(use, settings, use.origin, origin);
  }

  /** Moves `to` back to the first wall on the level way from `from`. */
  private keepOnThisSide(use: Use, { projectile }: FireSettings, from: Vector, to: Vector): void {
    const { projectiles, payloads, casts } = this.fight;
    const { level } = projectiles;
    if (level.isEmpty || !payloads.poolOf(projectile).path.collides || projectile.at(1).passesWalls) return;
    const sweep = level.sweep.reset();
    sweep.start.copy(from).z = to.z;
    sweep.end.copy(to);
    sweep.team = casts.Cast.team[use.cast];
    sweep.clearsTall = projectile.at(1).clearsTall;
    if (level.meets(sweep)) sweep.contactPoint(to);
  }
}
