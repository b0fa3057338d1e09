import { type Clock, floats, NOT_NEGATIVE, type RowSet, type Table, Vector } from '@fusillade/ecs-core';
import { addOffset } from '../flight/leg.ts';
import { Pose } from '../paths/path.ts';
import type { ShotPool } from './pool.ts';

/** A curved leg is measured as this many chords, whatever the tick rate. */
const CHORDS = 64;

export const odometerColumns = () => ({ flown: floats(NOT_NEGATIVE) });

interface Needs {
  readonly flying: RowSet;
  readonly steady: RowSet;
  poolOf(shot: number): ShotPool;
}

/** How far shots have flown along their paths. Only a shot that has been given a row is measured. */
export class Odometers {
  /** The length of each shot's finished legs. */
  readonly table: Table<ReturnType<typeof odometerColumns>>;
  private readonly total = { flown: 0 };
  private readonly pose = new Pose();
  private readonly point = new Vector();
  private readonly last = new Vector();
  private readonly shots: Needs;
  private readonly clock: Clock;

  constructor(table: Odometers['table'], shots: Needs, clock: Clock) {
    this.table = table;
    this.shots = shots;
    this.clock = clock;
  }

  endLeg(shot: number): void {
    if (!this.table.rows.has(shot)) return;
    this.read(shot, this.total);
    this.table.columns.flown[shot] = this.total.flown;
  }

  read(shot: number, into: { flown: number }): void {
    const { table, shots, pose, point, last } = this;
    if (!table.rows.has(shot)) {
      into.flown = 0;
      return;
    }
    const { path, context } = shots.poolOf(shot);
    const chords = shots.steady.has(shot) ? 1 : CHORDS;
    const age = this.clock.now - context.Flight.since[shot];
    let flown = table.columns.flown[shot];
    for (let i = 0; i <= chords && shots.flying.has(shot); i++) {
      pose.age = (age * i) / chords;
      pose.forward = pose.side = pose.up = 0;
      path.locate(shot, pose, context);
      addOffset(context.Flight, shot, pose, point.clear());
      if (i > 0) flown += point.distanceTo(last);
      last.copy(point);
    }
    // A game's own path may give NaN.
    into.flown = flown || 0;
  }
}
