import { Alarm, type Columns, floats, NONE, NOT_NEGATIVE, timedBy } from '@fusillade/ecs-core';
import { type Places, spotsOf } from '../places.ts';
import type { EffectInvocation } from './invocation.ts';
import { OngoingCasts, type OngoingNeeds, type OngoingSpec } from './ongoing.ts';

const delayColumns = () => ({
  dueAt: floats(),
  /** The `castRate` that `dueAt` assumes. A save that lacks it reads 0, which stands for 1. */
  rate: floats(NOT_NEGATIVE),
});

/**
 * Ongoing casts that go off after a delay: windups, and the shots of a burst. One that is anchored progresses at its
 * caster's present `castRate`. One that leaves from a shot or a victim runs on the fight's clock.
 */
export class DelayedCasts<C extends Columns> extends OngoingCasts<C & ReturnType<typeof delayColumns>> {
  readonly alarm: Alarm;

  constructor(parts: OngoingNeeds, spec: OngoingSpec<C>, finish: (row: number) => void) {
    super(parts, { ...spec, columns: { ...delayColumns(), ...spec.columns } });
    this.alarm = new Alarm(parts.core, timedBy(this.table), finish);
  }

  /** A row that is due after some seconds at a `castRate` of 1, or NONE if a stun forbids it. */
  delay(use: EffectInvocation, node: number, seconds: number): number {
    const row = this.begin(use, node);
    if (row === NONE) return NONE;
    const { dueAt, rate } = this.columns;
    rate[row] = this.castRates.forCast(this.anchorOf(row), use.cast) || 1;
    dueAt[row] = this.parts.core.clock.now + seconds / rate[row];
    this.alarm.schedule(row);
    return row;
  }

  groundChanging(places: Places[]): void {
    places.push(spotsOf(this.Invocation, [...this.rows]));
  }

  /** What a stun does not cancel keeps the pace that it had until the stun is over. */
  override castRateChanged(actor: number): void {
    super.castRateChanged(actor);
    const { anchored } = this;
    const { core } = this.parts;
    const { dueAt, rate } = this.columns;
    const { now } = core.clock;
    for (let row = anchored.first(actor); row !== NONE; row = anchored.next(row)) {
      const former = rate[row] || 1;
      const present = this.castRates.forCast(actor, this.Invocation.cast[row]);
      if (present === 0 || present === former) continue;
      dueAt[row] = now + ((dueAt[row] - now) * former) / present;
      rate[row] = present;
      this.alarm.schedule(row);
    }
  }
}
