import {
  Alarm,
  type Clock,
  COUNT,
  type Core,
  floats,
  INTERVAL,
  NOT_NEGATIVE,
  type RowSet,
  timedBy,
} from '@fusillade/ecs-core';

/**
 * The timers of things that act every interval until they end: zones, beams, ailments.
 * The nth pulse is at start + n × interval, so none drifts, and one that is due at the end still fires.
 */
export class Pulses {
  readonly columns = {
    startedAt: floats(NOT_NEGATIVE),
    interval: floats(INTERVAL),
    count: floats(COUNT),
    endsAt: floats(),
    dueAt: floats(),
  };
  readonly alarm: Alarm;
  private readonly table;
  private readonly clock: Clock;

  constructor(
    core: Core,
    name: string,
    rows: RowSet,
    on: { pulse(row: number): void; end(row: number): void },
  ) {
    this.clock = core.clock;
    this.table = core.store.table(`${name}Pulse`, this.columns, rows);
    // Every pulse that is owed would be run, however many.
    core.store.addRules(`${name}Pulse`, {
      eachRow: {
        fault: 'is over a second behind with its pulses',
        holds: ({ startedAt, interval, count }, row, now) =>
          startedAt[row] + (count[row] + 1) * interval[row] >= now - 1,
      },
    });
    this.alarm = new Alarm(core, timedBy(this.table), (row) => {
      if (!this.hasPulseLeft(row)) return on.end(row);
      this.columns.count[row]++;
      this.setDue(row);
      on.pulse(row);
    });
  }

  start(row: number, interval: number, endsAt: number): void {
    this.open(row);
    this.columns.interval[row] = interval;
    this.columns.endsAt[row] = endsAt;
    this.plan(row);
  }

  /** Starts a row now, with no pulses and no end. Set its `interval` and `endsAt`, then call `plan`. */
  open(row: number): void {
    const { columns } = this;
    this.table.put(row);
    columns.startedAt[row] = this.clock.now;
    columns.interval[row] = columns.endsAt[row] = columns.dueAt[row] = Infinity;
  }

  plan(row: number): void {
    const before = this.columns.dueAt[row];
    this.setDue(row);
    if (this.columns.dueAt[row] !== before) this.alarm.schedule(row);
  }

  /** A new interval takes over from the last pulse, and owes none for the past. Call `plan` afterwards. */
  retime(row: number, settings: { readonly interval: number }): void {
    const { startedAt, interval, count } = this.columns;
    if (settings.interval === interval[row]) return;
    const lastPulse = count[row] > 0 ? startedAt[row] + count[row] * interval[row] : startedAt[row];
    startedAt[row] = Math.max(lastPulse, this.clock.now - settings.interval);
    interval[row] = settings.interval;
    count[row] = 0;
  }

  private hasPulseLeft(row: number): boolean {
    const { startedAt, interval, count, endsAt } = this.columns;
    return startedAt[row] + (count[row] + 1) * interval[row] <= endsAt[row] + this.clock.slack;
  }

  private setDue(row: number): void {
    const { startedAt, interval, count, endsAt, dueAt } = this.columns;
    dueAt[row] = this.hasPulseLeft(row) ? startedAt[row] + (count[row] + 1) * interval[row] : endsAt[row];
  }
}
