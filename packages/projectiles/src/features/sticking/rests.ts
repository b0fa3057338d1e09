import { Alarm, type Core, floats, ints, RowSet, type Table, Vector } from '@fusillade/ecs-core';
import { LIQUID } from '@fusillade/level';
import type { ObstacleContact, ShotFeature } from '../../feature.ts';
import type { Courses } from '../../flight/courses.ts';
import { readHeading, setHeading } from '../../flight/leg.ts';
import type { Legs } from '../../flight/legs.ts';
import type { Despawns } from '../../lifecycle/despawns.ts';
import { Turn } from '../../paths/path.ts';
import { BREAKS, SUBMERGED } from '../../shots/flags.ts';
import type { Shots } from '../../shots/shots.ts';
import { RestIndex } from './rest-index.ts';

interface Needs {
  core: Pick<Core, 'agenda' | 'clock' | 'store'>;
  shots: Shots;
  legs: Legs;
  courses: Courses;
  despawns: Despawns;
  /** A shot that comes to rest loses its row in this, and homes no more. */
  homingTable: Table;
}

/** Shots that are stuck or floating. They are out of the flight stages, and nothing visits them each tick. */
export class Rests implements ShotFeature {
  readonly table;
  readonly index: RestIndex;
  /** It ends the shots whose time is up. */
  readonly alarm: Alarm;
  /** Those whose `PreviousPosition` has yet to catch up. */
  private readonly newcomers = new RowSet();
  private readonly turn = new Turn();
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { core, shots } = parts;
    this.parts = parts;
    const columns = {
      endsAt: floats(),
      /** The seconds of flight that it will have if it falls. */
      flightLeft: floats(),
      isFloating: ints(),
      /** The unit vector out of the surface that holds it. */
      normalX: floats(),
      normalY: floats(),
      normalZ: floats(),
    };
    this.table = shots.addTable('Rest', columns, shots.resting);
    this.index = new RestIndex(shots);
    const timed = { rows: shots.resting, dueAt: () => columns.endsAt };
    this.alarm = new Alarm(core, timed, (shot) => this.expire(shot));
    core.store.afterRestore(() => {
      this.index.invalidate();
      this.newcomers.setRuns(shots.resting.toRuns());
    });
  }

  maySurviveWall(shot: number): boolean {
    return this.parts.shots.settingsOf(shot).sticks;
  }

  meetObstacle(contact: ObstacleContact): boolean {
    const { shot, normal, wall } = contact;
    const { shots } = this.parts;
    const { sticks, item } = shots.settingsOf(shot);
    if (!sticks || (shots.Projectile.flags[shot] & BREAKS) !== 0) return false;
    this.putToRest(contact);
    const { stick } = shots.channels;
    if (stick.wanted) stick.send({ normal, wall, item, ...shots.describe(shot) });
    return true;
  }

  /** Stops a shot at its `Position`, heading as it was. A stuck one has its own timer, and a floating one its lifetime. */
  putToRest({ shot, normal, surface }: ObstacleContact): void {
    const { core, shots, legs, homingTable } = this.parts;
    const { columns } = this.table;
    const expiresAt = shots.Projectile.expiresAt[shot];
    setHeading(shots.Flight, shot, legs.keepCourse(shot, this.turn).heading);
    shots.stopFlying(shot);
    homingTable.remove(shot);
    this.table.put(shot);
    columns.isFloating[shot] = Number(surface === LIQUID);
    columns.flightLeft[shot] = Math.max(0, expiresAt - core.clock.now);
    columns.endsAt[shot] =
      surface === LIQUID ? expiresAt : core.clock.now + shots.settingsOf(shot).stuckSeconds;
    columns.normalX[shot] = normal.x;
    columns.normalY[shot] = normal.y;
    columns.normalZ[shot] = normal.z;
    this.newcomers.add(shot);
    this.index.added(shot);
    this.alarm.schedule(shot);
  }

  isStuck(shot: number): boolean {
    return this.table.rows.has(shot) && this.table.columns.isFloating[shot] === 0;
  }

  /** At the start of a tick: the shots that came to rest in the last one have now stood still for a whole tick. */
  rememberPositions(): void {
    const { newcomers, point } = this;
    const { resting, Position, PreviousPosition } = this.parts.shots;
    for (let shot = newcomers.next(0); shot >= 0; shot = newcomers.next(shot + 1))
      if (resting.has(shot)) point.read(Position, shot).write(PreviousPosition, shot);
    newcomers.clear();
  }

  /** Lets a shot fall from rest. One with no gravity ends instead. */
  drop(shot: number): void {
    const { turn } = this;
    const { core, shots, courses, despawns } = this.parts;
    const { Projectile, Flight } = shots;
    if (!shots.poolOf(shot).path.isThrown) {
      despawns.add(shot, 'expired');
      return;
    }
    const { isFloating, flightLeft } = this.table.columns;
    if (isFloating[shot] === 0) Projectile.expiresAt[shot] = core.clock.now + flightLeft[shot];
    else Projectile.flags[shot] &= ~SUBMERGED;
    this.table.remove(shot);
    shots.flying.add(shot);
    readHeading(Flight, shot, turn.heading);
    turn.speed = turn.scale = 0;
    Flight.until[shot] = Infinity;
    courses.redirect(shot, turn);
  }

  /** It keeps its row until the despawn has been consumed, and must not fall due again meanwhile. */
  private expire(shot: number): void {
    this.table.columns.endsAt[shot] = Infinity;
    this.parts.despawns.add(shot, 'expired');
  }
}
