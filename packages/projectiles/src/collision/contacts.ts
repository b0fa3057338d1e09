import { Alarm, CROWD, floats, ints, NONE, type RowSet, Table, Vector } from '@fusillade/ecs-core';
import { finishLeg } from '../lifecycle/despawn.ts';
import type { Projectiles } from '../projectiles.ts';
import { meetActor, meetLiquid, meetObstacle } from './resolve.ts';
import { LIQUID, WALL } from './sweep.ts';
import type { Tracer } from './tracer.ts';

/** In a tie, an obstacle comes after every actor. */
const OBSTACLE_RANK = 1 << 29;

/** The contact that is being resolved. The shot's `Position` is its centre at that moment. */
export class Contact {
  shot = NONE;
  /** An actor, or NONE for an obstacle. */
  target = NONE;
  proposal = 0;
  /** For an obstacle, as in a `Sweep`. */
  surface = WALL;
  readonly normal = new Vector();
  wall = NONE;
}

/** This tick's proposed contacts, which the agenda resolves in order of time across all shots. */
export class Contacts {
  count = 0;
  readonly legEnds: Alarm;
  private readonly contact = new Contact();
  private readonly proposals = new Table({
    shot: ints(),
    target: ints(),
    ticket: ints(),
    time: floats(),
    x: floats(),
    y: floats(),
    z: floats(),
    /** The other proposals of the same sweep, which wait until the shot has got past this one. */
    othersFrom: ints(),
    othersTo: ints(),
  });
  /** The rest of a proposal with an obstacle. x, y and z are the normal. */
  private readonly obstacles = new Table({
    x: floats(),
    y: floats(),
    z: floats(),
    surface: ints(),
    wall: floats(),
  });
  /** A proposal stands only while its shot's ticket is the same. Few shots change course in a tick, and the rest have 0. */
  private readonly tickets = new Table({ ticket: ints() });
  private readonly point = new Vector();
  private readonly hit = new Vector();
  private readonly normal = new Vector();
  private readonly contactTask: number;
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    const { agenda } = projectiles.core;
    this.projectiles = projectiles;
    // In this order, so that a shot still hits what it touches at the last moment of its life.
    this.contactTask = agenda.defineTask((proposal) => this.resolve(proposal));
    const legs = { rows: projectiles.flying, dueAt: () => projectiles.Flight.until };
    this.legEnds = new Alarm(projectiles.core, legs, (shot) => finishLeg(projectiles, shot));
    const { Entity, Position } = projectiles.core.entities;
    agenda.prefetchWith((shots) => {
      if (projectiles.count < CROWD) return;
      shots.floats(Entity.handle).floats(Position.x).floats(Position.y).floats(Position.z);
      projectiles.rules.prefetch?.(shots);
    });
  }

  /** At the start of a tick. */
  reset(): void {
    this.count = 0;
    this.tickets.rows.clear();
  }

  /** Withdraws the proposals made for an entity so far. Those of a shot that is no longer flying lapse by themselves. */
  cancel(shot: number): void {
    if (!this.tickets.rows.has(shot)) this.tickets.put(shot);
    this.tickets.columns.ticket[shot]++;
  }

  propose(shot: number, target: number, tracer: Tracer): void {
    const proposal = this.count++;
    this.proposals.reserve(this.count);
    const { columns } = this.proposals;
    columns.shot[proposal] = shot;
    columns.target[proposal] = target;
    columns.ticket[proposal] = this.ticketOf(shot);
    columns.time[proposal] = tracer.time;
    columns.othersFrom[proposal] = columns.othersTo[proposal] = 0;
    tracer.piece.contactPoint(this.point);
    this.point.write(columns, proposal);
    if (target !== NONE) return;
    this.obstacles.reserve(this.count);
    const obstacle = this.obstacles.columns;
    tracer.piece.normal.write(obstacle, proposal);
    obstacle.surface[proposal] = tracer.piece.surface;
    obstacle.wall[proposal] = tracer.piece.wall;
  }

  /** Puts the earliest of one sweep's proposals on the agenda. Most shots stop there. */
  schedule(first: number): void {
    if (first === this.count) return;
    const { time, othersFrom, othersTo } = this.proposals.columns;
    let earliest = first;
    for (let other = first + 1; other < this.count; other++) {
      const isTied = time[other] === time[earliest];
      if (isTied ? this.rankOf(other) < this.rankOf(earliest) : time[other] < time[earliest])
        earliest = other;
    }
    othersFrom[earliest] = first;
    othersTo[earliest] = this.count;
    this.addToAgenda(earliest);
  }

  /**
   * Moves to an obstacle's own contact point any hit of the same sweep that rounding, or a curve's
   * `tolerance`, has put beyond it. Forks and children start from a hit's point.
   */
  keepHitsBefore(obstacle: number, { tolerance }: Tracer): void {
    const { point, hit, normal } = this;
    const { columns } = this.proposals;
    point.read(columns, obstacle);
    normal.read(this.obstacles.columns, obstacle);
    for (let other = obstacle + 1; other < this.count; other++) {
      hit.span(point, hit.read(columns, other));
      const isBeyond =
        hit.x * normal.x + hit.y * normal.y + hit.z * normal.z < 0 && hit.length <= 100 * tolerance;
      if (isBeyond || columns.time[other] === columns.time[obstacle]) point.write(columns, other);
    }
  }

  private rankOf(proposal: number): number {
    return (
      this.proposals.columns.target[proposal] || OBSTACLE_RANK + this.obstacles.columns.surface[proposal]
    );
  }

  private addToAgenda(proposal: number): void {
    const { time, shot } = this.proposals.columns;
    this.projectiles.core.agenda.add(this.contactTask, time, proposal, shot[proposal], this.rankOf(proposal));
  }

  /** False once the shot has ended or changed course. */
  stands(proposal: number): boolean {
    const { shot, ticket } = this.proposals.columns;
    return this.projectiles.flying.has(shot[proposal]) && this.ticketOf(shot[proposal]) === ticket[proposal];
  }

  /** Adds the shots that have a standing proposal with one of the actors. */
  listShotsMeeting(actors: RowSet, into: RowSet): void {
    const { shot, target } = this.proposals.columns;
    for (let proposal = 0; proposal < this.count; proposal++)
      if (actors.has(target[proposal]) && this.stands(proposal)) into.add(shot[proposal]);
  }

  private ticketOf(shot: number): number {
    return this.tickets.rows.has(shot) ? this.tickets.columns.ticket[shot] : 0;
  }

  private resolve(proposal: number): void {
    if (!this.stands(proposal)) return;
    const { contact, point, projectiles } = this;
    const { columns } = this.proposals;
    contact.proposal = proposal;
    contact.shot = columns.shot[proposal];
    contact.target = columns.target[proposal];
    point.read(columns, proposal).write(projectiles.Position, contact.shot);
    if (contact.target === NONE) {
      const obstacle = this.obstacles.columns;
      contact.normal.read(obstacle, proposal);
      contact.surface = obstacle.surface[proposal];
      contact.wall = obstacle.wall[proposal];
      if (contact.surface === LIQUID) meetLiquid(projectiles, contact);
      else meetObstacle(projectiles, contact);
    } else meetActor(projectiles, contact);
    if (!this.stands(proposal)) return;
    projectiles.legs.placeAtTickEnd(contact.shot);
    for (let other = columns.othersFrom[proposal]; other < columns.othersTo[proposal]; other++) {
      if (other !== proposal) this.addToAgenda(other);
    }
  }
}
