import {
  Bounds,
  floats,
  ints,
  NONE,
  RowList,
  SegmentCast,
  Table,
  type Task,
  TOUCH_SLACK,
} from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import type { Pulses } from '../../invocations/pulses.ts';
import { Changes } from './changes.ts';
import type { ZoneDiscs } from './discs.ts';
import type { ZoneTurns } from './turns.ts';

type Needs = Pick<SkillCore, 'core' | 'casts' | 'invocations' | 'lockouts' | 'budget'>;

interface ZoneParts {
  discs: ZoneDiscs;
  turns: ZoneTurns;
  pulses: Pulses;
  end(zone: number): void;
}

/** The row on the agenda that stands for planning again what has changed. */
const REPLAN = 0;
/** A zone follows the actors in it in every tick. This many of them cost a unit of the proc budget. */
const ACTORS_PER_UNIT = 8;
/** Units. An actor behind cover gets no clock, so it is looked at again in every tick. */
const HIDDEN_COST = 0.5;
const costOfFollowing = (actors: number) => (actors / ACTORS_PER_UNIT) | 0;

/** Sweeps actors against the zones that have `onEntry`, and puts each on the agenda for the moment at which it is due. */
export class ZoneEntries implements Feature, Task {
  rank = -1;
  readonly tables = { ZoneEntry: { subsetOf: 'Zone', links: { victims: 'VictimSet' } } };
  /** By zone: the actors' own clocks. */
  private readonly table;
  /** This tick's visits. */
  private readonly visits = new Table({ time: floats(), zone: ints(), handle: floats(), actor: ints() });
  private count = 0;
  private readonly changedZones = new Changes();
  private readonly movedActors = new Changes();
  private readonly segment = new SegmentCast();
  private readonly bounds = new Bounds();
  private readonly disturbed = new Bounds();
  private readonly candidates = new RowList();
  private readonly parts: Needs;
  private readonly zones: ZoneParts;

  constructor(parts: Needs, zones: ZoneParts) {
    const { core } = parts;
    this.parts = parts;
    this.zones = zones;
    this.table = core.store.table('ZoneEntry', { victims: ints() });
    core.bodies.watchers.push({
      // One that arrives at the very end of a tick, as a summon does, is left to the next.
      moved: (actor) => {
        if (core.clock.now < core.clock.tickEnd) this.noteChange(this.movedActors, actor);
      },
      allMoved() {},
    });
  }

  has(zone: number): boolean {
    return this.table.rows.has(zone);
  }

  /** In mid-tick, the cause pays for following the actors that are in it. */
  add(zone: number, cause: EffectInvocation): void {
    const { budget, core } = this.parts;
    this.table.put(zone);
    this.table.columns.victims[zone] = core.victims.create();
    budget.spend(cause, core.clock.ticking ? costOfFollowing(this.plan(zone)) : 0);
  }

  remove(zone: number): void {
    if (!this.has(zone)) return;
    this.parts.core.victims.release(this.table.columns.victims[zone]);
    this.table.remove(zone);
  }

  /** A zone's size, team or end has changed. */
  replan(zone: number): void {
    this.noteChange(this.changedZones, zone);
  }

  scheduleAll(): void {
    const { rows } = this.table;
    this.count = REPLAN + 1;
    this.changedZones.clear();
    this.movedActors.clear();
    for (let zone = rows.next(0); zone >= 0; zone = rows.next(zone + 1)) this.pay(zone, this.plan(zone));
  }

  run(visit: number): void {
    if (visit === REPLAN) {
      this.planChanges();
      return;
    }
    const { discs } = this.zones;
    const { finder, victims } = this.parts.core;
    const { columns } = this.visits;
    const zone = columns.zone[visit];
    const actor = columns.actor[visit];
    if (this.changedZones.isCancelled(zone, visit) || this.movedActors.isCancelled(actor, visit)) return;
    if (!this.zoneExists(visit)) return;
    const clocks = this.table.columns.victims[zone];
    if (victims.find(clocks, actor) !== NONE) return;
    const use = discs.setSearch(discs.open(zone), discs.settingsOf(zone));
    const isAdmitted = finder.admits(use.search, actor);
    if (isAdmitted && finder.sees(use.search, actor)) {
      this.enter(use, zone, actor, victims.mark(clocks, actor));
      // Its effects may have ended it.
      if (this.zoneExists(visit)) this.planVisit(use, zone, actor);
    } else if (isAdmitted) this.parts.budget.owe(use.cast, HIDDEN_COST);
    this.parts.invocations.close();
  }

  /** Whether the zone that a visit was planned for is still there. */
  private zoneExists(visit: number): boolean {
    const { zone, handle } = this.visits.columns;
    return this.has(zone[visit]) && this.zones.discs.live.columns.handle[zone[visit]] === handle[visit];
  }

  /** At the start of a tick: charges a follow-on zone for following so many actors, or ends it. */
  private pay(zone: number, actors: number): void {
    const { casts, budget } = this.parts;
    const cast = this.zones.discs.live.Invocation.cast[zone];
    if (casts.isDirect(cast)) return;
    if (budget.admits(cast)) budget.owe(cast, costOfFollowing(actors));
    else this.zones.end(zone);
  }

  /** Gives an actor its turn, and sets the time on its mark at which it is next due. */
  private enter(use: EffectInvocation, zone: number, actor: number, mark: number): void {
    const { casts, core, lockouts, budget } = this.parts;
    const { discs, turns } = this.zones;
    const settings = discs.settingsOf(zone);
    const effect = discs.live.Invocation.node[zone];
    core.victims.Mark.until[mark] = core.clock.now + settings.interval;
    if (!casts.isDirect(use.cast)) {
      if (!budget.admits(use.cast)) {
        this.zones.end(zone);
        return;
      }
      budget.charge(use.cast);
    }
    if (!turns.give(use, settings, effect, actor) && lockouts.isLocked(actor, effect))
      core.victims.Mark.until[mark] = lockouts.columns.until[lockouts.find(actor, effect)];
  }

  /** All the changes of one moment are planned for together. */
  private noteChange(changes: Changes, row: number): void {
    const { agenda, clock } = this.parts.core;
    if (!agenda.isRunning || this.table.rows.size === 0) return;
    if (this.changedZones.unplanned.size + this.movedActors.unplanned.size === 0) {
      this.visits.columns.time[REPLAN] = clock.now;
      agenda.add(this, this.visits.columns.time, REPLAN, 0, 0);
    }
    changes.unplanned.add(row);
    changes.cancelVisitsBefore(row, this.count);
  }

  /** Plans again the zones that have changed, and those that follow or lie near the actors that have. */
  private planChanges(): void {
    const { bounds, changedZones, disturbed } = this;
    const { discs } = this.zones;
    const { rows } = this.table;
    const moved = this.movedActors.unplanned;
    for (
      let actor = moved.next(0), isFirst = true;
      actor >= 0;
      actor = moved.next(actor + 1), isFirst = false
    ) {
      this.parts.core.bodies.enclose(actor, isFirst ? disturbed : bounds);
      if (!isFirst) disturbed.include(bounds);
    }
    for (let zone = rows.next(0); zone >= 0; zone = rows.next(zone + 1)) {
      const hasChanged = changedZones.unplanned.has(zone) || moved.has(discs.live.columns.owner[zone]);
      if (!hasChanged && !(moved.size > 0 && disturbed.mayTouch(discs.enclose(zone, bounds)))) continue;
      changedZones.cancelVisitsBefore(zone, this.count);
      const units = 1 + costOfFollowing(this.plan(zone));
      this.parts.budget.chargeUpkeep(units, NONE, discs.live.Invocation.cast[zone]);
    }
    changedZones.unplanned.clear();
    moved.clear();
  }

  /** Returns how many actors are in it now. */
  private plan(zone: number): number {
    const { bounds, candidates } = this;
    const { discs } = this.zones;
    const { finder, sides } = this.parts.core;
    const use = discs.setSearch(discs.open(zone), discs.settingsOf(zone));
    sides.gather(use.search, discs.enclose(zone, bounds), candidates);
    let inside = 0;
    for (let i = 0; i < candidates.length; i++) {
      const actor = candidates.rows[i];
      if (!finder.admits(use.search, actor)) continue;
      this.planVisit(use, zone, actor);
      inside += +finder.reaches(use.search, actor);
    }
    this.parts.invocations.close();
    return inside;
  }

  /** Finds the first moment in the rest of the tick at which an actor is both inside and due. */
  private planVisit({ spot, search }: EffectInvocation, zone: number, actor: number): void {
    const { segment, visits } = this;
    const { discs, pulses } = this.zones;
    const { agenda, bodies, clock, victims } = this.parts.core;
    const { Body, Motion, Position } = bodies;
    const mark = victims.find(this.table.columns.victims[zone], actor);
    const dueAt = mark === NONE ? clock.now : victims.Mark.until[mark];
    const last = Math.min(clock.tickEnd, pulses.columns.endsAt[zone]);
    if (dueAt > last + clock.slack) return;

    // The actor stands still, and the zone's centre moves. A fixed zone's owner is NONE, which has no motion.
    const from = Math.min(dueAt, last);
    const owner = discs.live.columns.owner[zone];
    const speedX = Motion.x[owner] - Motion.x[actor];
    const speedY = Motion.y[owner] - Motion.y[actor];
    segment.start.x =
      (owner === NONE ? spot.x : Position.x[owner]) - Position.x[actor] + speedX * (from - clock.tickStart);
    segment.start.y =
      (owner === NONE ? spot.y : Position.y[owner]) - Position.y[actor] + speedY * (from - clock.tickStart);
    segment.start.z = search.contour?.passesThrough(search, actor) ? 0 : spot.z - Position.z[actor];
    segment.travel.x = speedX * (last - from);
    segment.travel.y = speedY * (last - from);
    const radius = search.range + Body.radius[actor];
    const slack = TOUCH_SLACK * (spot.length + radius);
    segment.halfWidth = Body.halfWidth[actor];
    segment.halfDepth = Body.halfDepth[actor];
    segment.radius = radius + slack;
    segment.bottom = -slack;
    segment.top = Body.height[actor] + slack;
    if (!segment.solve()) return;

    const visit = this.count++;
    visits.reserve(this.count);
    visits.columns.time[visit] = Math.min(last, from + (last - from) * Math.max(0, segment.enter));
    visits.columns.zone[visit] = zone;
    visits.columns.handle[visit] = discs.live.columns.handle[zone];
    visits.columns.actor[visit] = actor;
    agenda.add(this, visits.columns.time, visit, zone, actor);
  }
}
