import type { Handle, Place } from '@fusillade/ecs-core';
import type { Contact } from '../collision/contacts.ts';
import type { Outcome } from '../collision/resolve.ts';
import type { DespawnReason } from '../events.ts';
import { despawn } from '../lifecycle/despawn.ts';
import type { Projectiles, ShotRules } from '../projectiles.ts';

export interface TrajectoryPoint extends Place {
  /** Seconds since the launch. */
  time: number;
  /** For drawing only: how far above z a mortar shell appears. */
  arcHeight: number;
}

export interface Trajectory {
  /** The launch, every tick and turn, and last of all `end`. */
  points: TrajectoryPoint[];
  end: TrajectoryPoint;
  /** How it ends or comes to rest. `flying` if the preview's time ran out first. */
  reason: DespawnReason | 'stuck' | 'floating' | 'flying';
  /** The actors that it would hit, in order. */
  hits: Handle[];
}

/** How a rehearsed shot treats an actor, and the release of what its launch holds. */
export interface RehearsalRules {
  resolve(contact: Contact): Outcome;
  ended(shot: number): void;
}

/**
 * Previews. Real shots are flown by the real code, alone and unheard, among actors that stand still.
 * Rows are handed out lowest first, so once they are freed and the counters put back, no trace is left.
 */
export class Rehearsal {
  isRunning = false;
  private readonly flights = new Map<number, Trajectory>();
  private startedAt = 0;
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  /** `launch` makes the shots. */
  run(launch: () => void, seconds: number, rules: RehearsalRules): Trajectory[] {
    const { projectiles, flights } = this;
    const { store, log, clock, bodies } = projectiles.core;
    const putCountersBack = store.holdCounters();
    const realRules = projectiles.rules;
    projectiles.rules = this.listenTo(rules);
    this.isRunning = true;
    this.startedAt = clock.now;
    log.wantAll(false);
    for (const actor of bodies.rows) bodies.Motion.x[actor] = bodies.Motion.y[actor] = 0;
    try {
      launch();
      const trajectories = [...flights.values()];
      for (let ticks = Math.ceil(seconds * clock.tickRate); ticks > 0 && flights.size > 0; ticks--)
        this.tick();
      return trajectories;
    } finally {
      for (const shot of [...flights.keys()]) this.finish(shot, 'flying');
      projectiles.rules = realRules;
      this.isRunning = false;
      log.wantAll(true);
      putCountersBack();
      clock.endTick();
    }
  }

  /** Adds a point at the shot's `Position`: its launch, a turn, or the end of a tick. */
  note(shot: number): void {
    const { Position, Arc, core } = this.projectiles;
    const { x, y, z } = Position;
    const end = {
      x: x[shot],
      y: y[shot],
      z: z[shot],
      time: core.clock.now - this.startedAt,
      arcHeight: Arc.height[shot],
    };
    const flight = this.flights.get(shot) ?? { points: [], end, reason: 'flying', hits: [] };
    if (flight.points.length > 1 && flight.end.time === end.time) flight.points.pop();
    flight.points.push(end);
    flight.end = end;
    this.flights.set(shot, flight);
  }

  private tick(): void {
    const { contacts, flyer, core } = this.projectiles;
    core.clock.beginTick();
    contacts.reset();
    for (const shot of this.flights.keys()) flyer.flyAlone(shot);
    while (core.agenda.runNext());
    core.clock.endTick();
    for (const shot of this.flights.keys()) this.note(shot);
  }

  /** Ends a preview at its last point. */
  finish(shot: number, reason: Trajectory['reason']): void {
    (this.flights.get(shot) as Trajectory).reason = reason;
    this.flights.delete(shot);
    despawn(this.projectiles, shot, 'removed', true);
  }

  private listenTo(rules: RehearsalRules): ShotRules {
    const { flights, projectiles } = this;
    return {
      resolve: (contact) => {
        const outcome = rules.resolve(contact);
        if (outcome !== 'ignore')
          flights.get(contact.shot)?.hits.push(projectiles.core.entities.Entity.handle[contact.target]);
        return outcome;
      },
      ended: (shot, reason) => {
        const flight = flights.get(shot);
        if (flight) {
          projectiles.Arc.height[shot] = 0;
          this.note(shot);
          flight.reason = reason;
          flights.delete(shot);
        }
        rules.ended(shot);
      },
      cloned() {},
    };
  }
}
