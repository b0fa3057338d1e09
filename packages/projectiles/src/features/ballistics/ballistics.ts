import { Capsule, type RowSet, Vector } from '@fusillade/ecs-core';
import { type Level, LIQUID, type Solid } from '@fusillade/level';
import type { ObstacleContact, ShotFeature } from '../../feature.ts';
import type { Courses } from '../../flight/courses.ts';
import type { Legs } from '../../flight/legs.ts';
import { type Batch, type PathKind, Turn } from '../../paths/path.ts';
import { BREAKS, FLOATS, SUBMERGED } from '../../shots/flags.ts';
import type { Shots } from '../../shots/shots.ts';
import { encloseFlight } from '../../stages/enclose-flight.ts';
import type { Bouncing } from '../bouncing/bouncing.ts';
import type { Rests } from '../sticking/rests.ts';

/** The share of its speed with which a shot comes back off an invulnerable body. */
const REBOUND = 0.1;

interface Needs {
  level: Level;
  shots: Shots;
  legs: Legs;
  courses: Courses;
  bouncing: Bouncing;
  rests: Rests;
}

/** What only shots with gravity do: go through liquids, float, and fall back from a body that they cannot hurt. */
export class Ballistics implements ShotFeature {
  private readonly turn = new Turn();
  private readonly capsule = new Capsule();
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  shortlist(batch: Batch, { hasGravity }: PathKind, into: RowSet): void {
    const { level, shots } = this.parts;
    if (!hasGravity || level.liquids.rows.size === 0) return;
    const grid = level.liquids.index.current();
    for (let i = 0; i < batch.count; i++)
      if (grid.probe(encloseFlight(shots, batch.shots[i], this.capsule))) into.add(batch.shots[i]);
  }

  solidFor(shot: number): Solid | undefined {
    const { level, shots } = this.parts;
    const { liquids } = level;
    if (this.isSubmerged(shot)) return liquids.exit;
    return liquids.rows.size > 0 && shots.poolOf(shot).path.hasGravity ? liquids.entry : undefined;
  }

  maySurviveWall(shot: number): boolean {
    return this.isSubmerged(shot);
  }

  meetObstacle(contact: ObstacleContact): boolean {
    if (contact.surface !== LIQUID) return this.floatsUp(contact.shot);
    this.crossSurface(contact);
    return true;
  }

  rebound(shot: number, actor: number): boolean {
    const { shots, legs, bouncing } = this.parts;
    if ((shots.Projectile.flags[shot] & BREAKS) !== 0 || !shots.poolOf(shot).path.isThrown) return false;
    shots.tallies.spare(shot, actor, shots.settingsOf(shot));
    const turn = legs.keepCourse(shot, this.turn);
    turn.heading.copy(turn.normal.span(turn.heading, turn.normal));
    turn.scale = REBOUND;
    bouncing.bounce(shot, turn);
    return true;
  }

  /** Between ticks, after the ground has risen: brings the shots that it covers up to its surface. */
  liftBuried(): void {
    const { level, shots, legs, courses, rests } = this.parts;
    const { Position } = shots;
    for (const shot of shots.family.rows) {
      const { height } = level.terrain.measure(this.point.read(Position, shot));
      if (Position.z[shot] >= height || !shots.poolOf(shot).path.hasGravity) continue;
      Position.z[shot] = height;
      if (shots.resting.has(shot)) rests.drop(shot);
      else courses.redirect(shot, legs.keepCourse(shot, this.turn));
    }
  }

  /** It asks the path first, since in a large fight the flags are a cache miss. */
  private isSubmerged(shot: number): boolean {
    const { shots } = this.parts;
    return shots.poolOf(shot).path.hasGravity && (shots.Projectile.flags[shot] & SUBMERGED) !== 0;
  }

  /** Going in or out changes the drag. A float that comes up to the surface rests there. */
  private crossSurface(contact: ObstacleContact): void {
    const { shot, normal } = contact;
    const { shots, legs, courses, rests } = this.parts;
    const { flags } = shots.Projectile;
    const { liquid } = shots.channels;
    if ((flags[shot] & FLOATS) !== 0 && normal.z > 0) {
      rests.putToRest(contact);
      return;
    }
    const turn = legs.keepCourse(shot, this.turn);
    flags[shot] ^= SUBMERGED;
    if (liquid.wanted)
      liquid.send({ entered: (flags[shot] & SUBMERGED) !== 0, speed: turn.speed, ...shots.describe(shot) });
    courses.redirect(shot, turn);
  }

  /** A float that strikes something under the surface stops dead, and rises from there. */
  private floatsUp(shot: number): boolean {
    const { turn } = this;
    const { shots, legs, courses } = this.parts;
    const isUnderWater =
      (shots.Projectile.flags[shot] & (BREAKS | FLOATS | SUBMERGED)) === (FLOATS | SUBMERGED);
    if (!isUnderWater || !(legs.keepCourse(shot, turn).speed > 0)) return false;
    turn.scale = 0;
    courses.redirect(shot, turn);
    return true;
  }
}
