import {
  Alarm,
  type Columns,
  floats,
  NONE,
  NOT_NEGATIVE,
  type NodeRange,
  timedBy,
} from '@fusillade/ecs-core';
import type { Fight } from '../fight.ts';
import { castRateOf, isInterrupted, isInterruptible } from './cast-rate.ts';
import { RowsByActor } from './rows-by-actor.ts';
import { StoredUses } from './stored-uses.ts';
import type { Use } from './use.ts';

const delayColumns = () => ({
  dueAt: floats(),
  /** The `castRate` that `dueAt` assumes. A save that lacks it reads 0, which stands for 1. */
  rate: floats(NOT_NEGATIVE),
});

/**
 * Uses that go on after a delay: windups, and the shots of a burst. One that is anchored progresses at its caster's
 * present `castRate` and can be interrupted. One that leaves from a shot or a victim runs on the fight's clock.
 */
export class DelayedUses<C extends Columns> extends StoredUses<C & ReturnType<typeof delayColumns>> {
  readonly alarm: Alarm;
  private readonly anchored = new RowsByActor();

  constructor(fight: Fight, name: string, columns: C, nodes: NodeRange, finish: (row: number) => void) {
    super(fight, name, { ...delayColumns(), ...columns }, nodes);
    this.alarm = new Alarm(fight.core, timedBy(this.table), finish);
    fight.core.store.afterRestore(() => {
      this.anchored.clear();
      for (const row of this.rows) this.index(row);
    });
  }

  /** A row with its `rate`, or NONE if a stun forbids it. The caller sets `dueAt` and schedules it. */
  begin(use: Use, node: number): number {
    const { fight } = this;
    const caster = use.anchored ? fight.ownerOf(use) : NONE;
    if (isInterrupted(fight, caster, use.cast)) return NONE;
    const row = this.add(use, node);
    this.columns.rate[row] = castRateOf(fight, caster, fight.casts.Cast.skill[use.cast]) || 1;
    this.index(row);
    return row;
  }

  override remove(row: number): void {
    this.anchored.remove(row);
    super.remove(row);
  }

  /** A stun cancels what is interruptible. The rest keeps the pace that it had until the stun is over. */
  followCastRate(actor: number): void {
    const { fight, anchored } = this;
    const { dueAt, rate } = this.columns;
    const { now } = fight.core.clock;
    for (let row = anchored.first(actor); row !== NONE; row = anchored.next(row)) {
      const cast = this.Use.cast[row];
      const former = rate[row] || 1;
      const present = castRateOf(fight, actor, fight.casts.Cast.skill[cast]);
      if (present === 0) {
        if (isInterruptible(fight, cast)) this.remove(row);
      } else if (present !== former) {
        dueAt[row] = now + ((dueAt[row] - now) * former) / present;
        rate[row] = present;
        this.alarm.schedule(row);
      }
    }
  }

  /** Cancels what an actor has under way of a skill, unless that is not interruptible. */
  interrupt(actor: number, skill: number): void {
    const { fight, anchored } = this;
    for (let row = anchored.first(actor); row !== NONE; row = anchored.next(row)) {
      const cast = this.Use.cast[row];
      if (fight.casts.Cast.skill[cast] === skill && isInterruptible(fight, cast)) this.remove(row);
    }
  }

  cancelAllOf(actor: number): void {
    while (this.anchored.first(actor) !== NONE) this.remove(this.anchored.first(actor));
  }

  private index(row: number): void {
    const caster = this.anchorOf(row);
    if (caster !== NONE) this.anchored.add(caster, row);
  }
}
