import { type Clock, COUNT, floats, ints, MIN_INTERVAL, NOT_NEGATIVE } from '@fusillade/ecs-core';

export const cooldownColumns = () => ({
  /** Every charge is back at anchor + owed × period. A product, so that a long run of casts does not drift. */
  anchor: floats(),
  owed: floats(COUNT),
  period: floats(NOT_NEGATIVE),
  /** The highest limit on charges while those were being spent. If a level or a patch allows fewer, it keeps those that fit. */
  mostCharges: floats(COUNT),
  /** What `period` is at a `castRate` of 1: the cooldown of the last cast. */
  cooldown: floats(NOT_NEGATIVE),
  /** 1 during a stun, when the cooldown stands as it did at `pausedAt`. */
  isPaused: ints(),
  pausedAt: floats(),
});

/** The charges of skill slots, which come back one at a time. `charges` is how many the skill now allows. */
export class Cooldowns {
  private readonly columns: ReturnType<typeof cooldownColumns>;
  private readonly clock: Clock;

  constructor(columns: ReturnType<typeof cooldownColumns>, clock: Clock) {
    this.columns = columns;
    this.clock = clock;
  }

  chargesLeft(slot: number, charges: number): number {
    const most = Math.max(charges, this.columns.mostCharges[slot]);
    return Math.max(0, Math.min(charges, most - this.chargesMissing(slot)));
  }

  chargesMissing(slot: number): number {
    const { owed, period } = this.columns;
    const debt = this.debtOf(slot) - this.clock.slack;
    return debt > 0 && period[slot] > 0 ? Math.min(owed[slot], Math.ceil(debt / period[slot])) | 0 : 0;
  }

  /** Seconds until the next charge is back at the present rate, or 0 if all are. */
  secondsLeft(slot: number, charges: number): number {
    const { anchor, owed, period } = this.columns;
    if (this.chargesLeft(slot, charges) === charges) return 0;
    return anchor[slot] + (owed[slot] - this.chargesMissing(slot) + 1) * period[slot] - this.timeOf(slot);
  }

  /** The moment from which it has a charge, or Infinity during a stun. */
  readyAt(slot: number, charges: number): number {
    const { anchor, owed, period, mostCharges, isPaused } = this.columns;
    const most = Math.max(charges, mostCharges[slot]);
    return isPaused[slot] === 1 ? Infinity : anchor[slot] + (owed[slot] - most + 1) * period[slot];
  }

  spend(slot: number, charges: number, cooldown: number, rate: number): void {
    const { anchor, owed, period, mostCharges } = this.columns;
    const { now, slack } = this.clock;
    if (anchor[slot] + owed[slot] * period[slot] < now - slack) {
      anchor[slot] = now;
      owed[slot] = mostCharges[slot] = 0;
    } else if (mostCharges[slot] > charges && this.chargesLeft(slot, charges) === charges) {
      // The charges that do not fit are lost.
      anchor[slot] = now;
      owed[slot] = mostCharges[slot] - charges;
    }
    mostCharges[slot] = Math.max(charges, mostCharges[slot]);
    this.columns.cooldown[slot] = cooldown;
    this.followRate(slot, rate);
    owed[slot]++;
  }

  /** False if there is no wait to shorten. */
  shorten(slot: number, seconds: number): boolean {
    if (seconds === 0 || this.chargesMissing(slot) === 0) return false;
    this.columns.anchor[slot] -= seconds;
    return true;
  }

  /** Has the charges that are still owed come back at a `castRate`. False if they already do. */
  followRate(slot: number, rate: number): boolean {
    const { anchor, owed, period, cooldown, isPaused, pausedAt } = this.columns;
    const { now, slack } = this.clock;
    const pauses = rate === 0 ? 1 : 0;
    const seconds = cooldown[slot] === 0 ? 0 : Math.max(MIN_INTERVAL, cooldown[slot] / (rate || 1));
    if (seconds === period[slot] && pauses === isPaused[slot]) return false;
    const debt = this.debtOf(slot);
    const missing = debt > slack && period[slot] > 0 ? Math.min(owed[slot], debt / period[slot]) : 0;
    owed[slot] = Math.ceil(missing);
    anchor[slot] = now + (missing - owed[slot]) * seconds;
    period[slot] = seconds;
    isPaused[slot] = pauses;
    pausedAt[slot] = pauses * now;
    return true;
  }

  /** Seconds until every charge is back. */
  private debtOf(slot: number): number {
    const { anchor, owed, period } = this.columns;
    return anchor[slot] + owed[slot] * period[slot] - this.timeOf(slot);
  }

  /** The moment up to which the cooldown has run. */
  private timeOf(slot: number): number {
    return this.columns.isPaused[slot] === 1 ? this.columns.pausedAt[slot] : this.clock.now;
  }
}
