import { type Core, NONE, Vector } from '@fusillade/ecs-core';
import type { ContactQueue } from '../../collision/contact-queue.ts';
import type { ContactResolver } from '../../collision/contact-resolver.ts';
import type { HitRules } from '../../collision/hits.ts';
import type { Courses } from '../../flight/courses.ts';
import { readOrigin } from '../../flight/leg.ts';
import type { Despawns } from '../../lifecycle/despawns.ts';
import type { Shots } from '../../shots/shots.ts';
import type { Homing } from '../homing/homing.ts';
import type { Rests } from '../sticking/rests.ts';
import type { Trajectory } from './trajectory.ts';

interface Needs {
  core: Pick<Core, 'agenda' | 'bodies' | 'clock' | 'entities' | 'log' | 'store'>;
  shots: Shots;
  contacts: ContactQueue;
  resolver: ContactResolver;
  courses: Courses;
  despawns: Despawns;
  homing: Homing;
  rests: Rests;
}

export interface PreviewPlan {
  /** Makes the shots, and adds them to the list. */
  launch(shots: number[]): void;
  /** How much of their flight to follow. */
  seconds: number;
  isInvulnerable(actor: number): boolean;
  /** Lets go of whatever `launch` has tied to a shot that is about to be freed. */
  release(shot: number): void;
}

/**
 * Real shots are flown by the real code, alone and with no events, among actors that stand still.
 * Rows are handed out lowest first, so once they are freed and the counters put back, no trace is left.
 */
export function previewTrajectories(parts: Needs, plan: PreviewPlan): Trajectory[] {
  const { core, shots } = parts;
  const { store, log, clock, bodies } = core;
  const { limit } = shots;
  const putCountersBack = store.holdCounters();
  const preview = new TrajectoryPreview(parts, plan);
  shots.limit = Infinity;
  log.wantAll(false);
  for (const actor of bodies.rows) bodies.Motion.x[actor] = bodies.Motion.y[actor] = 0;
  try {
    const launched: number[] = [];
    plan.launch(launched);
    const trajectories = launched.map((shot) => preview.follow(shot));
    for (let ticks = Math.ceil(plan.seconds * clock.tickRate); ticks > 0 && !preview.isOver; ticks--)
      preview.tick();
    return trajectories;
  } finally {
    preview.stop();
    shots.limit = limit;
    log.wantAll(true);
    putCountersBack();
    clock.endTick();
  }
}

/** Runs ticks for a few shots, and watches what becomes of them. */
class TrajectoryPreview implements HitRules {
  private readonly flights = new Map<number, Trajectory>();
  private readonly startedAt: number;
  private readonly point = new Vector();
  private readonly parts: Needs;
  private readonly plan: PreviewPlan;

  constructor(parts: Needs, plan: PreviewPlan) {
    this.parts = parts;
    this.plan = plan;
    this.startedAt = parts.core.clock.now;
  }

  get isOver(): boolean {
    return this.flights.size === 0;
  }

  follow(shot: number): Trajectory {
    const { shots } = this.parts;
    const { rows, columns } = shots.tallies.table;
    // A line follows one shot, and so ends where that would fork.
    if (rows.has(shot) && columns.forks[shot] > 0) columns.forks[shot] = columns.chains[shot] = 0;
    const end = this.describe(shot, this.point.read(shots.Position, shot));
    const flight: Trajectory = { points: [end], end, reason: 'flying', hits: [] };
    this.flights.set(shot, flight);
    return flight;
  }

  tick(): void {
    const { core, shots, contacts, courses, homing, despawns } = this.parts;
    const { agenda, clock } = core;
    clock.beginTick();
    contacts.clear();
    for (const shot of this.flights.keys()) {
      homing.steerOne(shot, this);
      courses.steer(shot, shots.poolOf(shot));
      courses.flyOn(shot);
    }
    for (let item = agenda.next(); item >= 0; item = agenda.next()) {
      if (agenda.items.task[item] === contacts.task.rank) this.meet(agenda.items.row[item]);
      else agenda.run(item);
      if (despawns.shot === NONE) continue;
      shots.Arc.height[despawns.shot] = 0;
      this.finish(despawns.shot, despawns.reason);
      despawns.release();
    }
    clock.endTick();
    for (const shot of this.flights.keys()) this.note(shot, this.point.read(shots.Position, shot));
  }

  stop(): void {
    for (const shot of this.flights.keys()) {
      this.plan.release(shot);
      this.parts.despawns.discard(shot);
    }
  }

  hit(shot: number, actor: number): boolean {
    this.flights.get(shot)?.hits.push(this.parts.core.entities.Entity.handle[actor]);
    return this.plan.isInvulnerable(actor);
  }

  mayGoOn(): boolean {
    return true;
  }

  carriedOn(): void {}

  forked(): void {}

  lookedAgain(): void {}

  lookedPastCover(): void {}

  private meet(contact: number): void {
    const { shots, contacts, resolver, rests, despawns } = this.parts;
    if (!contacts.isValid(contact)) return;
    const shot = contacts.columns.shot[contact];
    resolver.resolve(contact, this);
    if (shots.resting.has(shot)) {
      this.finish(shot, rests.isStuck(shot) ? 'stuck' : 'floating');
      despawns.discard(shot);
    } else if (shots.flying.has(shot) && !contacts.isValid(contact)) {
      // It has turned, so its new leg begins at the turn.
      this.note(shot, readOrigin(shots.Flight, shot, this.point));
    }
  }

  private finish(shot: number, reason: Trajectory['reason']): void {
    this.note(shot, this.point.read(this.parts.shots.Position, shot)).reason = reason;
    this.flights.delete(shot);
    this.plan.release(shot);
  }

  private note(shot: number, place: Vector): Trajectory {
    const flight = this.flights.get(shot) as Trajectory;
    const end = this.describe(shot, place);
    if (flight.points.length > 1 && flight.end.time === end.time) flight.points.pop();
    flight.points.push(end);
    flight.end = end;
    return flight;
  }

  private describe(shot: number, { x, y, z }: Vector) {
    const { core, shots } = this.parts;
    return { x, y, z, time: core.clock.now - this.startedAt, arcHeight: shots.Arc.height[shot] };
  }
}
