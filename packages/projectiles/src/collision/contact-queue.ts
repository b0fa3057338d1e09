import {
  type Agenda,
  type Bodies,
  floats,
  ints,
  NONE,
  type RowSet,
  SortedRows,
  Table,
  type Task,
  Vector,
} from '@fusillade/ecs-core';
import type { ObstacleContact } from '../feature.ts';
import type { CurveCast } from './curve-cast.ts';

/** In a tie, an obstacle comes after every actor. */
const OBSTACLE_RANK = 1 << 29;
const NO_CONTACT = -1;
/** A sweep with this many contacts has met a pile, and is as much work as a hit. */
export const PILE_CONTACTS = 16;
/** The queue always keeps room for so many contacts, about 16 MB, once it has needed that. */
const KEPT_CONTACTS = 1 << 18;
/** It gives up any more room after so many ticks that each used under an eighth of it. */
const SPARSE_TICKS = 600;

/**
 * The contacts that shots would make in this tick, if nothing stopped them. Those of one sweep lie together,
 * and go on the agenda one at a time, since most shots stop at the first.
 */
export class ContactQueue {
  count = 0;
  /** Its row is a contact. */
  readonly task: Task;
  readonly table = new Table({
    shot: ints(),
    /** An actor, or NONE for an obstacle. */
    target: ints(),
    /** The contact is valid only while this is its shot's ticket, which each change of course replaces. */
    ticket: ints(),
    time: floats(),
    /** Breaks a tie between two of one shot. */
    rank: ints(),
    /** The shot's centre. */
    x: floats(),
    y: floats(),
    z: floats(),
    /** The earliest of a sweep knows where the sweep lies. Once the shot is past it, each knows the `next`. */
    sweepStart: ints(),
    sweepEnd: ints(),
    next: ints(),
    /** 1 if it is the earliest only because those before it are with the dead. */
    standsIn: ints(),
  });
  readonly columns = this.table.columns;
  /** By shot: the contacts of its sweeps through piles in this tick. Whoever charges for those takes the rows out. */
  readonly piles = new Table({ contacts: ints() });
  /** The rest of a contact with an obstacle. x, y and z are the normal. */
  private readonly obstacles = new Table({
    x: floats(),
    y: floats(),
    z: floats(),
    surface: ints(),
    wall: floats(),
  });
  /** By shot. Few change course in a tick, and the rest have 0. */
  private readonly tickets = new Table({ ticket: ints() });
  private sparseTicks = 0;
  private readonly later = new SortedRows();
  private readonly point = new Vector();
  private readonly hit = new Vector();
  private readonly normal = new Vector();
  private readonly parts: { agenda: Agenda; bodies: Bodies; flying: RowSet };

  constructor(parts: ContactQueue['parts'], resolve: (contact: number) => void) {
    this.parts = parts;
    this.table.isScratch = this.obstacles.isScratch = true;
    this.task = { rank: -1, run: resolve };
  }

  /**
   * A volley that meets a pile needs room for every shot with every actor. This gives that up once it has
   * long been unused, and says whether it did. Call it before `clear`.
   */
  releaseRoom(): boolean {
    const { table } = this;
    const isSparse = table.capacity > KEPT_CONTACTS && this.count < table.capacity >> 3;
    this.sparseTicks = isSparse ? this.sparseTicks + 1 : 0;
    if (this.sparseTicks < SPARSE_TICKS) return false;
    table.shrink();
    this.obstacles.shrink();
    return true;
  }

  /** At the start of a tick. */
  clear(): void {
    this.count = 0;
    this.tickets.rows.clear();
    this.piles.rows.clear();
  }

  /** Withdraws the contacts found for an entity so far. Those of a shot that is no longer flying lapse by themselves. */
  cancel(shot: number): void {
    if (!this.tickets.rows.has(shot)) this.tickets.put(shot);
    this.tickets.columns.ticket[shot]++;
  }

  /** False once the shot has ended or changed course. */
  isValid(contact: number): boolean {
    const shot = this.columns.shot[contact];
    return this.parts.flying.has(shot) && this.ticketOf(shot) === this.columns.ticket[contact];
  }

  private add(shot: number, target: number): number {
    const { columns } = this;
    const contact = this.count++;
    this.table.reserve(this.count);
    columns.shot[contact] = shot;
    columns.target[contact] = columns.rank[contact] = target;
    columns.ticket[contact] = this.ticketOf(shot);
    return contact;
  }

  /** Adds the contact that a cast has found, with an actor or else with an obstacle. */
  addFrom(shot: number, target: number, { piece, time }: CurveCast): void {
    const { columns } = this;
    const contact = this.add(shot, target);
    columns.time[contact] = time;
    piece.contactPoint(this.point);
    this.point.write(columns, contact);
    if (target !== NONE) return;
    this.obstacles.reserve(this.count);
    const obstacle = this.obstacles.columns;
    piece.normal.write(obstacle, contact);
    obstacle.surface[contact] = piece.surface;
    obstacle.wall[contact] = piece.wall;
    columns.rank[contact] = OBSTACLE_RANK + piece.surface;
  }

  /** For a contact with an obstacle. */
  surfaceOf(contact: number): number {
    return this.obstacles.columns.surface[contact];
  }

  readObstacle(contact: number, into: ObstacleContact): ObstacleContact {
    const obstacle = this.obstacles.columns;
    into.shot = this.columns.shot[contact];
    into.normal.read(obstacle, contact);
    into.surface = obstacle.surface[contact];
    into.wall = obstacle.wall[contact];
    return into;
  }

  /**
   * Moves to an obstacle's own contact point any hit of the same sweep that rounding, or a curve's
   * `tolerance`, has put beyond it. Forks and children start from a hit's point.
   */
  keepHitsBefore(obstacle: number, { tolerance }: CurveCast): void {
    const { columns, point, hit, normal } = this;
    point.read(columns, obstacle);
    normal.read(this.obstacles.columns, obstacle);
    for (let other = obstacle + 1; other < this.count; other++) {
      hit.span(point, hit.read(columns, other));
      const isBeyond =
        hit.x * normal.x + hit.y * normal.y + hit.z * normal.z < 0 && hit.length <= 100 * tolerance;
      if (isBeyond || columns.time[other] === columns.time[obstacle]) point.write(columns, other);
    }
  }

  /** Closes the sweep that began at `first`, and puts its earliest contact on the agenda. */
  scheduleSweep(first: number): void {
    if (first < this.count) this.scheduleEarliest(first, this.count);
  }

  /** The same for the sweeps of many shots, which a stage has written to the columns itself. */
  scheduleSweeps(from: number): void {
    const { count } = this;
    const { shot } = this.columns;
    for (let first = from, end = from; first < count; first = end) {
      while (++end < count && shot[end] === shot[first]);
      this.scheduleEarliest(first, end);
    }
  }

  private scheduleEarliest(first: number, end: number): void {
    let earliest = first;
    for (let other = first + 1; other < end; other++) if (this.precedes(other, earliest)) earliest = other;
    this.scheduleHead(earliest, first, end, 0);
    if (end - first >= PILE_CONTACTS) this.notePile(this.columns.shot[first], end - first);
  }

  private notePile(shot: number, contacts: number): void {
    const { piles } = this;
    if (!piles.rows.has(shot)) piles.put(shot);
    piles.columns.contacts[shot] += contacts;
  }

  private scheduleHead(contact: number, first: number, end: number, standsIn: number): void {
    const { columns } = this;
    columns.sweepStart[contact] = first;
    columns.sweepEnd[contact] = end;
    columns.standsIn[contact] = standsIn;
    this.schedule(contact);
  }

  /** The shot has got past a contact: puts the next of its sweep on the agenda. */
  scheduleNext(contact: number): void {
    const { sweepEnd, next, standsIn } = this.columns;
    if (sweepEnd[contact] > 0) {
      // Most shots whose victim has died stop at the next, which one scan finds. Only a shot that goes further has its sweep sorted.
      if (standsIn[contact] === 0 && this.isWithDead(contact)) {
        this.scheduleEarliestLiving(contact);
        return;
      }
      this.linkSweep(contact);
    }
    let following = next[contact];
    while (following !== NO_CONTACT && this.isWithDead(following)) following = next[following];
    if (following !== NO_CONTACT) this.schedule(following);
  }

  /** Adds the shots that have a valid contact with one of the actors. */
  listShotsMeeting(actors: RowSet, into: RowSet): void {
    const { shot, target } = this.columns;
    for (let contact = 0; contact < this.count; contact++)
      if (actors.has(target[contact]) && this.isValid(contact)) into.add(shot[contact]);
  }

  private scheduleEarliestLiving(head: number): void {
    const first = this.columns.sweepStart[head];
    const end = this.columns.sweepEnd[head];
    let earliest = NO_CONTACT;
    for (let other = first; other < end; other++)
      if (!this.isWithDead(other) && (earliest === NO_CONTACT || this.precedes(other, earliest)))
        earliest = other;
    if (earliest !== NO_CONTACT) this.scheduleHead(earliest, first, end, 1);
  }

  private precedes(a: number, b: number): boolean {
    const { time, rank } = this.columns;
    return time[a] === time[b] ? rank[a] < rank[b] : time[a] < time[b];
  }

  private linkSweep(earliest: number): void {
    const { later } = this;
    const { time, rank, sweepStart, sweepEnd, next } = this.columns;
    later.length = 0;
    for (let other = sweepStart[earliest], end = sweepEnd[earliest]; other < end; other++)
      if (other !== earliest && !this.isWithDead(other)) later.push(other);
    later.sort(time, rank);
    let last = earliest;
    for (let i = 0; i < later.length; i++) {
      last = next[last] = later.rows[i];
      sweepEnd[last] = 0;
    }
    next[last] = NO_CONTACT;
  }

  private isWithDead(contact: number): boolean {
    const target = this.columns.target[contact];
    return target !== NONE && this.parts.bodies.Body.alive[target] === 0;
  }

  private schedule(contact: number): void {
    const { time, shot, rank } = this.columns;
    this.parts.agenda.add(this.task, time, contact, shot[contact], rank[contact]);
  }

  private ticketOf(shot: number): number {
    return this.tickets.rows.has(shot) ? this.tickets.columns.ticket[shot] : 0;
  }
}
