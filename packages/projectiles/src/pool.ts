import { type Fields, type Part, Pool, type SettingsOf, type Table } from '@fusillade/ecs-core';
import type { FlightDefinition, FlightSettings } from './definition.ts';
import type { PathContext, PathKind } from './paths/path.ts';
import { straight } from './paths/straight.ts';
import type { Projectiles } from './projectiles.ts';

/** A path's columns in one fight, shared by every pool that flies it. */
export interface PathStorage {
  readonly context: PathContext;
  /** Undefined for a path that keeps no state. */
  readonly state: Table | undefined;
}

/**
 * The shots of one ProjectileID. It also notes what none of them has needed so far, so that loops can
 * leave those columns alone: in a large fight, each is a cache miss. No outcome depends on the notes.
 */
export class ShotPool extends Pool {
  readonly definition: FlightDefinition;
  readonly path: PathKind;
  readonly context: PathContext;
  readonly state: Table | undefined;
  /** Whether any of its shots has changed height or had a slanted heading, a `bend`, or a level above 1. */
  mayDescend = false;
  isCurved = false;
  hasLevels = false;
  /** Whether any has had another `radius` than this one, the definition's. */
  isSized = false;
  readonly radius: number = 0;
  /** While true, all have flown steadily at z = 0 and level 1, and every slot, idle or not, holds what `moveIn` wrote. */
  isPlain: boolean;
  /** For straight, steady shots: none reaches further from the middle of a tick's flight. Otherwise Infinity. */
  reach = 0;
  private readonly part: Part<PathKind>;
  private readonly firstLevel: FlightSettings;
  private readonly pathAtFirstLevel: SettingsOf<Fields>;
  /** Its legs are straight lines from their origins. */
  readonly isStraight: boolean;
  private readonly projectiles: Projectiles;

  constructor(
    projectiles: Projectiles,
    definition: FlightDefinition,
    storageOf: (path: PathKind) => PathStorage,
  ) {
    super(projectiles.family);
    this.projectiles = projectiles;
    this.definition = definition;
    this.firstLevel = definition.at(1);
    this.radius = this.firstLevel.radius;
    this.part = this.firstLevel.path;
    this.pathAtFirstLevel = this.part.at(1);
    this.path = this.part.kind;
    ({ context: this.context, state: this.state } = storageOf(this.path));
    this.isStraight = this.path.move === straight.move;
    this.isPlain = this.isStraight && this.path.isSteady?.(this.pathAtFirstLevel) === true;
  }

  settings(level: number): FlightSettings {
    return level === 1 ? this.firstLevel : this.definition.at(level);
  }

  pathSettings(level: number): SettingsOf<Fields> {
    return level === 1 ? this.pathAtFirstLevel : this.part.at(level);
  }

  /** Brings the notes up to date with a shot that has been given a new leg, level or size. */
  notice(shot: number): void {
    const { Flight, Projectile } = this.projectiles;
    if (Flight.headingZ[shot] !== 0) this.mayDescend = true;
    if (Flight.bend[shot] !== 0) this.isCurved = true;
    if (Projectile.level[shot] !== 1) this.hasLevels = true;
    if (this.mayDescend || this.isCurved || this.hasLevels || !this.isFlat(shot)) this.isPlain = false;
    this.noticeReach(shot);
  }

  /** The same after a restore, or once the ground has set a shot's height: its heights need not follow from its leg. */
  noticeHeights(shot: number): void {
    const { Arc, core } = this.projectiles;
    const { Position, PreviousPosition } = core.entities;
    if (!Object.is(Position.z[shot], PreviousPosition.z[shot])) this.mayDescend = true;
    this.isPlain &&= isZero(Arc.height[shot]) && isZero(Arc.previousHeight[shot]);
    this.notice(shot);
  }

  /** All that `notice` has to do for a new shot in a plain pool. */
  noticeReach(shot: number): void {
    const { Flight, Projectile, core } = this.projectiles;
    const travel =
      this.isStraight && !this.isCurved ? Math.abs(Flight.speed[shot]) * core.clock.tickSeconds : Infinity;
    const radius = Projectile.radius[shot];
    if (radius !== this.radius) this.isSized = true;
    const reach = radius + travel / 2;
    if (reach > this.reach || this.size === 1) this.reach = reach;
  }

  /** Writes the columns that a plain pool's spawns do not. */
  override moveIn(first: number, end: number): void {
    if (!this.isPlain) return;
    const { Projectile, Flight, Arc, family, core } = this.projectiles;
    const { Position, PreviousPosition } = core.entities;
    for (let shot = first; shot < end; shot++) {
      // After a restore, some are live.
      if (shot === 0 || family.rows.has(shot)) continue;
      Projectile.id[shot] = this.definition.id;
      Projectile.level[shot] = 1;
      Flight.originZ[shot] = Flight.headingZ[shot] = Flight.acceleration[shot] = Flight.bend[shot] = 0;
      Position.z[shot] = PreviousPosition.z[shot] = Arc.height[shot] = Arc.previousHeight[shot] = 0;
    }
  }

  /** To the bit, since a zero with a sign would show in a hash. */
  private isFlat(shot: number): boolean {
    const { Flight, Position } = this.projectiles;
    const { originZ, headingZ, acceleration } = Flight;
    return (
      isZero(originZ[shot]) &&
      isZero(headingZ[shot]) &&
      isZero(acceleration[shot]) &&
      isZero(Position.z[shot])
    );
  }
}

export const isZero = (value: number): boolean => Object.is(value, 0);
