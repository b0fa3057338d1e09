import { type Agenda, type Clock, type Task, Vector } from '@fusillade/ecs-core';
import type { ContactQueue } from '../collision/contact-queue.ts';
import type { Sweeper } from '../collision/sweeper.ts';
import type { DespawnReason } from '../events.ts';
import type { Launch } from '../launch.ts';
import type { Despawns } from '../lifecycle/despawns.ts';
import { Batch, Turn } from '../paths/path.ts';
import { EXPIRES_AT_WALL, EXPIRES_LANDED } from '../shots/flags.ts';
import type { ShotPool } from '../shots/pool.ts';
import type { Shots } from '../shots/shots.ts';
import { beginLeg, limitLeg, readOrigin } from './leg.ts';
import { type Legs, Moment } from './legs.ts';
import { classify } from './steady.ts';

interface Needs {
  agenda: Agenda;
  clock: Clock;
  shots: Shots;
  legs: Legs;
  contacts: ContactQueue;
  sweeper: Sweeper;
  despawns: Despawns;
}

/** Flies one shot for the rest of a tick, when it is new or its course has changed. The stages do the same for all at once. */
export class Courses {
  /** Its row is a shot whose leg has run out. */
  readonly legEnd: Task = { rank: -1, run: (shot, item) => this.finishLeg(shot, item) };
  private readonly turn = new Turn();
  private readonly alone = new Batch(1);
  private readonly moment = new Moment();
  private readonly place = new Vector();
  private readonly origin = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Sends a shot off from its `Position` on a new course. */
  redirect(shot: number, turn: Turn): void {
    this.parts.legs.turn(shot, turn);
    this.flyOn(shot);
  }

  /** Sends a shot back from its `Position` the way it came, with at least the time that it took to fly its last leg. */
  reverse(shot: number): void {
    const { clock, shots, legs } = this.parts;
    const { Flight, Projectile } = shots;
    const turn = legs.keepCourse(shot, this.turn);
    const expiresAt = Math.max(Projectile.expiresAt[shot], 2 * clock.now - Flight.since[shot]);
    if (Flight.until[shot] === Projectile.expiresAt[shot]) Flight.until[shot] = expiresAt;
    Projectile.expiresAt[shot] = expiresAt;
    turn.heading.copy(turn.normal.span(turn.heading, turn.normal));
    // A weaving shot's velocity swings from side to side, so it heads for where its leg began.
    const { isHorizontal, steerable, isThrown } = shots.poolOf(shot).path;
    if (Flight.bend[shot] > 0 && Flight.headingZ[shot] === 0 && isHorizontal && steerable && !isThrown)
      turn.heading.pointAlong(this.place.read(shots.Position, shot), readOrigin(Flight, shot, this.origin));
    this.redirect(shot, turn);
  }

  /** Flies a shot from now on its present leg. Its earlier contacts lapse. */
  flyOn(shot: number): void {
    const { clock, shots, contacts, sweeper } = this.parts;
    const pool = shots.poolOf(shot);
    shots.steady.delete(shot);
    if (clock.ticking) {
      contacts.cancel(shot);
      this.alone.shots[0] = shot;
      this.alone.count = 1;
      this.move(this.alone, pool);
      if (shots.Flight.until[shot] <= clock.tickEnd + clock.slack) this.scheduleLegEnd(shot);
      if (pool.path.collides) sweeper.sweep(shot);
    }
    classify(shots, pool.path, shot);
  }

  /** Runs a path's `steer` at the start of a tick. */
  steer(shot: number, { path, context }: ShotPool): void {
    path.steer?.(shot, context);
    limitLeg(context, shot);
  }

  /** Puts some shots of one pool where the tick will leave them. */
  move(batch: Batch, { path, context }: ShotPool): void {
    if (path.move) path.move(batch, context);
    else for (let i = 0; i < batch.count; i++) this.parts.legs.placeAtTickEnd(batch.shots[i]);
  }

  scheduleLegEnd(shot: number): void {
    this.parts.agenda.add(this.legEnd, this.parts.shots.Flight.until, shot, shot, 0);
  }

  /** Gives a shot that follows its owner the level, size and speed of a fresh launch, where it is. */
  retune(shot: number, launch: Launch): void {
    const { shots, legs } = this.parts;
    if (!shots.flying.has(shot)) return;
    const pool = shots.poolOf(shot);
    shots.unsettle(shot);
    shots.Projectile.level[shot] = launch.level;
    if (launch.size < 0) shots.Projectile.radius[shot] = launch.radius;
    pool.path.retune?.(shot, launch, pool.pathSettings(launch.level), pool.context);
    limitLeg(shots, shot);
    legs.placeNow(shot);
    this.flyOn(shot);
  }

  /** Whether the shot expires at the end of this leg. An `alike` shot has only one. */
  isLastLeg(shot: number): boolean {
    const { alike, Flight, Projectile } = this.parts.shots;
    return alike.has(shot) || Flight.until[shot] >= Projectile.expiresAt[shot];
  }

  reasonForExpiry(shot: number): DespawnReason {
    const flags = this.parts.shots.Projectile.flags[shot];
    return flags & EXPIRES_AT_WALL ? 'wall' : flags & EXPIRES_LANDED ? 'landed' : 'expired';
  }

  placeAtLegEnd(shot: number): void {
    this.moment.time = this.parts.shots.Flight.until[shot];
    this.parts.legs.place(shot, this.moment);
  }

  /** The end of a leg is the end of the shot, unless its path has another. */
  private finishLeg(shot: number, item: number): void {
    const { agenda, shots, despawns } = this.parts;
    const { Flight } = shots;
    // It may have ended or turned since this was scheduled.
    if (!shots.flying.has(shot) || !agenda.isStillDue(item, Flight.until)) return;
    this.placeAtLegEnd(shot);
    if (this.isLastLeg(shot)) {
      despawns.add(shot, this.reasonForExpiry(shot));
      return;
    }
    const { path, context } = shots.poolOf(shot);
    beginLeg(context, shot);
    Flight.until[shot] = Infinity;
    const reason = path.finishLeg?.(shot, context);
    if (reason) despawns.add(shot, reason);
    else {
      limitLeg(shots, shot);
      this.flyOn(shot);
    }
  }
}
