import { Angle, type Core, NONE } from '@fusillade/ecs-core';
import { UNLIMITED_PIERCE } from '../definition.ts';
import type { ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import { Lead } from '../flight/lead.ts';
import type { Legs } from '../flight/legs.ts';
import type { Seeker } from '../flight/seeker.ts';
import type { Spawner } from '../lifecycle/spawner.ts';
import { Turn } from '../paths/path.ts';
import { BREAKS, SHARES_VICTIMS } from '../shots/flags.ts';
import type { Shots } from '../shots/shots.ts';

const FORK_TURNS = 60 / 360;

/** What becomes of a shot after a hit. With `chain`, `Hits.turn` is its new course. */
export type Outcome = 'pierce' | 'chain' | 'stop';

/** What a hit means is not decided in this package. */
export interface HitRules {
  /** Does to an actor what the shot does. True if the actor was invulnerable. */
  hit(shot: number, actor: number): boolean;
  /** Asked of a shot that would pierce, fork or chain. If false, it is spent instead. */
  mayGoOn(shot: number, wouldFork: boolean): boolean;
  /** The shot has got through that hit, and has not yet left the spot. */
  carriedOn(shot: number, actor: number, outcome: Outcome): void;
  /** A fork has been given a copy of every component. */
  forked(shot: number): void;
  /**
   * A shot has had to look for another actor: one to home on, or the next in its way since the first has died.
   * `found` is the one that a search has found, or NONE.
   */
  lookedAgain(shot: number, found: number): void;
  /** A search for an actor to home on or chain to has had to pass over so many that are behind cover. */
  lookedPastCover(shot: number, actors: number): void;
}

interface Needs {
  core: Pick<Core, 'bodies' | 'clock' | 'finder' | 'overflow' | 'victims'>;
  shots: Shots;
  legs: Legs;
  courses: Courses;
  seeker: Seeker;
  spawner: Spawner;
  features: readonly ShotFeature[];
}

/** After a hit, a shot does the first thing that it has left of pierce, fork and chain. */
export class Hits {
  readonly turn = new Turn();
  private readonly course = new Turn();
  private readonly lead = new Lead();
  private readonly angle = new Angle();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Uses up a pierce, fork or chain. */
  carryOn(shot: number, actor: number, rules: HitRules): Outcome {
    const { shots } = this.parts;
    const { tallies } = shots;
    const { pierce, forks, chains } = tallies.table.columns;
    const flags = shots.Projectile.flags[shot];
    const goesOn = pierce[shot] > 1 || forks[shot] > 0 || chains[shot] > 0;
    if (goesOn || (flags & SHARES_VICTIMS) !== 0) tallies.spare(shot, actor, shots.settingsOf(shot));
    if (!goesOn || (flags & BREAKS) !== 0 || !rules.mayGoOn(shot, pierce[shot] <= 1 && forks[shot] > 0))
      return 'stop';
    if (pierce[shot] > 1) {
      if (pierce[shot] !== UNLIMITED_PIERCE) pierce[shot]--;
      return 'pierce';
    }
    if (forks[shot] > 0) this.fork(shot, actor, rules);
    else if (this.chain(shot, rules)) return 'chain';
    return 'stop';
  }

  /** The actor that a shot would chain to from here, or NONE. It sets `course` to the shot's present one. */
  nextInChain(shot: number, rules: HitRules, course = this.course): number {
    const { core, shots, legs, seeker } = this.parts;
    const { speed } = legs.keepCourse(shot, course);
    const search = seeker.around(shot);
    const reach = speed * (shots.Projectile.expiresAt[shot] - core.clock.now);
    search.range = shots.settingsOf(shot).chainRange ?? reach;
    search.touching = true;
    const next = core.finder.nearest(search);
    if (search.ruledOut > 0) rules.lookedPastCover(shot, search.ruledOut);
    return next;
  }

  private fork(parent: number, victim: number, rules: HitRules): void {
    const { angle, turn } = this;
    const { core, shots, legs, spawner, courses } = this.parts;
    const { columns } = shots.tallies.table;
    for (let side = -1; side <= 1; side += 2) {
      // The parent is about to go, so it does not count against the limit.
      if (shots.room < 0) {
        core.overflow.refused.maxProjectiles++;
        continue;
      }
      const shot = spawner.clone(parent);
      rules.forked(shot);
      columns.forks[shot]--;
      columns.inherited[shot] += columns.hits[shot];
      columns.hits[shot] = 0;
      if ((shots.Projectile.flags[shot] & SHARES_VICTIMS) === 0) columns.victims[shot] = NONE;
      core.victims.retain(columns.victims[shot]);
      shots.tallies.spare(shot, victim, shots.settingsOf(shot));
      angle.turns = side * FORK_TURNS;
      angle.resolve().rotate(legs.keepCourse(parent, turn).heading);
      if (shots.channels.spawn.wanted) shots.events.spawn(shot);
      courses.redirect(shot, turn);
    }
  }

  private chain(shot: number, rules: HitRules): boolean {
    const { lead, turn } = this;
    const { core, shots, features } = this.parts;
    const next = this.nextInChain(shot, rules, turn);
    if (next === NONE) return false;
    lead.from.read(shots.Position, shot);
    lead.speed = turn.speed;
    core.bodies.locate(next, lead.to);
    core.bodies.travel(next, lead.velocity);
    const { path, context } = shots.poolOf(shot);
    if (!path.chainTo?.(shot, lead, turn, context)) {
      lead.intercept();
      turn.heading.pointAlong(lead.from, lead.to);
    }
    shots.tallies.table.columns.chains[shot]--;
    for (let i = 0; i < features.length; i++) features[i].chained?.(shot, next);
    return true;
  }
}
