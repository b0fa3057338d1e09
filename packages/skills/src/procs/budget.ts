import { type Core, clamp, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { ProcBacklog } from './proc-backlog.ts';

/** The share of a tick's budget that the last tick's overspending can take. The rest is kept, so that the backlog always moves. */
const MOST_DEBT = 7 / 8;
/** Units. A tick may overspend by this much on work that cannot wait. More of that is dropped, so that no tick is endless. */
const MOST_OVERSPENT = 65_536;
/** Units. Overspending by more than this can cost a frame, so it is reported even if nothing is dropped. */
const MOST_UNREPORTED = 8192;
/** Units. Areas that are not follow-on work are reported beyond this, which is where follow-on work is by default. */
const MOST_EXEMPT = 3 * MOST_UNREPORTED;
/** Units. A shot's look for another actor takes about half as long as its hit. */
const LOOK_COST = 0.5;
/** A search for the nearest actor goes through the whole pile in which it finds one. This many of those are a unit. */
const PILE_ACTORS = 32;
/** A search tests this many lines of sight for a unit, rates this many actors, or solves this many arcs. */
const SIGHT_LINES = 3;
const RATED_ACTORS = 16;
const SOLVED_ARCS = 2;
/** Of an effect that looks at every shot in flight. */
const SHOTS_PER_UNIT = 32;

const sightCost = (lines: number) => (lines / SIGHT_LINES) | 0;

/** What a search that rates its targets has done: actors rated, lines of sight tested and arcs solved. */
export interface RatingEffort {
  rated: number;
  lines: number;
  arcs: number;
}

interface Needs {
  core: Pick<Core, 'clock' | 'entities' | 'finder' | 'store'>;
  casts: Casts;
  invocations: Invocations;
  backlog: ProcBacklog;
  /** Saved counters. `spent` starts a tick below 0 by what earlier ticks have saved. */
  state: { spent: number };
}

/** Counts a tick's follow-on work, in units that each take about as long. A cast, a shot, its hit and an actor in an area are one each. */
export class Budget {
  /** Units of this tick's work that are kept out of `spent` until its end. */
  private owed = 0;
  /** Units of this tick's areas that are not follow-on work. */
  private exempt = 0;
  private readonly size: number;
  private readonly reserve: number;
  private readonly parts: Needs;

  constructor(parts: Needs, limits: { procBudget: number; procReserve: number }) {
    this.parts = parts;
    this.size = limits.procBudget;
    this.reserve = limits.procReserve;
    parts.core.store.afterRestore(() => {
      this.owed = this.exempt = 0;
      // The save may be of a fight with a larger reserve.
      parts.state.spent = Math.max(parts.state.spent, 0 - this.reserve);
    });
  }

  get isSpent(): boolean {
    return this.parts.state.spent >= this.size;
  }

  spend(use: EffectInvocation, units: number): void {
    if (!use.ignoresBudget) this.charge(use.cast, units);
  }

  /** For the invocation's search for the nearest actor, which has found one or NONE. */
  spendOnSearch(use: EffectInvocation, found: number): void {
    if (!use.ignoresBudget) this.charge(use.cast, this.pileCost(found) + sightCost(use.search.ruledOut));
  }

  spendOnRating(use: EffectInvocation, { rated, lines, arcs }: RatingEffort): void {
    this.spend(use, ((rated / RATED_ACTORS) | 0) + sightCost(lines) + ((arcs / SOLVED_ARCS) | 0));
  }

  /** For the actors in an area or a beam. Those of a cast by hand or equipped hold nothing back, but too many in a tick are reported. */
  spendOnArea(use: EffectInvocation, units: number): void {
    if (!use.ignoresBudget) this.charge(use.cast, units);
    else if (units > 0 && this.parts.core.clock.ticking) {
      this.exempt += units;
      if (this.exempt > Math.max(MOST_EXEMPT, this.size)) this.blame(use.cast);
    }
  }

  /** For work that cannot wait, such as a fork or an ailment's pulse. It leaves less for what can. */
  charge(cast: number, units = 1): void {
    this.parts.state.spent += units;
    if (this.overspent > MOST_UNREPORTED) this.blame(cast);
  }

  /** For an effect that looks at every shot in flight. It counts even for a cast by hand or equipped. */
  chargeScan(cast: number, shots: number): void {
    this.charge(cast, (shots / SHOTS_PER_UNIT) | 0);
  }

  /** For work that cannot wait, at the very start of a tick. It comes off the next one's budget, so that the backlog still moves in this. */
  owe(cast: number, units: number): void {
    this.owed += units;
    if (this.overspent > MOST_UNREPORTED) this.blame(cast);
  }

  /** For a shot's look for another actor. A flood of shots makes these for as long as it flies, mostly at the very start of a tick. */
  chargeLook(cast: number, found: number): void {
    this.owe(cast, LOOK_COST + this.pileCost(found));
  }

  /** For a shot's search that has passed over so many actors behind cover. It counts even for a cast by hand or equipped. */
  chargeCover(cast: number, actors: number): void {
    this.owe(cast, sightCost(actors));
  }

  /**
   * For keeping things in step with a change in mid-tick, which can neither wait nor be dropped.
   * It is put down to a cast, or with none to the actor that has changed.
   */
  chargeUpkeep(units: number, actor: number, cast = this.parts.invocations.innermostCast): void {
    const { core, state } = this.parts;
    if (units === 0 || !core.clock.ticking) return;
    state.spent += units;
    if (this.overspent > MOST_UNREPORTED) this.blame(cast, actor);
  }

  /** Whether a cast may do more work that cannot wait. If not, the caller drops it, and `overflow` will say so. */
  admits(cast: number): boolean {
    const { overspent } = this;
    if (overspent < MOST_UNREPORTED) return true;
    const { backlog, casts } = this.parts;
    if (overspent < MOST_OVERSPENT) this.blame(cast);
    else
      backlog.noteDrop(
        backlog.queueOf(casts.Cast.owner, cast, false),
        'procBudget',
        casts.ancestry.skillName(cast),
      );
    return overspent < MOST_OVERSPENT;
  }

  /** For the next tick, less what this one overspent, or with what it has saved. */
  renew(): void {
    this.parts.state.spent = clamp(
      Math.floor(this.overspent),
      0 - this.reserve,
      Math.floor(MOST_DEBT * this.size),
    );
    this.owed = this.exempt = 0;
  }

  private get overspent(): number {
    return this.parts.state.spent + this.owed - this.size;
  }

  private pileCost(found: number): number {
    return found === NONE ? 0 : (this.parts.core.finder.countPile(found, PILE_ACTORS) / PILE_ACTORS) | 0;
  }

  private blame(cast: number, actor = NONE): void {
    const { backlog, casts, core } = this.parts;
    const queue =
      cast === NONE
        ? backlog.queueOf(core.entities.Entity.handle, actor, false)
        : backlog.queueOf(casts.Cast.owner, cast, false);
    if (backlog.Queue.hasOverspent[queue] === 0)
      backlog.noteOverspending(queue, casts.ancestry.skillName(cast));
  }
}
