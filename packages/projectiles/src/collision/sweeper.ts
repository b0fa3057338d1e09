import { ALLIES, type BodyCells, Bounds, type Core, NONE, RowList, type RowSet } from '@fusillade/ecs-core';
import { GROUND, type Level } from '@fusillade/level';
import type { ShotFeature } from '../feature.ts';
import type { Legs } from '../flight/legs.ts';
import { GROUP_BITS, SPARES_OWNER } from '../shots/flags.ts';
import type { Shots } from '../shots/shots.ts';
import { BodySolid } from './body-solid.ts';
import type { ContactQueue } from './contact-queue.ts';
import { CurveCast } from './curve-cast.ts';
import { Landing } from './landing.ts';
import type { SweepShaper } from './sweep-shaper.ts';

interface Needs {
  core: Pick<Core, 'bodies' | 'clock' | 'entities' | 'sides' | 'teams' | 'victims'>;
  level: Level;
  cells: BodyCells;
  shots: Shots;
  legs: Legs;
  shaper: SweepShaper;
  contacts: ContactQueue;
  features: readonly ShotFeature[];
}

/**
 * The general sweep: the contacts that a shot of any path and shape would make in the rest of the tick.
 * Between `open` and `close` it is given the things to try.
 */
export class Sweeper {
  private shot = NONE;
  private firstContact = 0;
  private meetsLevel = false;
  /** Whether `cast` holds the rest of this shot's tick. A shot with nothing to hit is never cast. */
  private isCast = false;
  private readonly cast: CurveCast;
  private readonly landing: Landing;
  private readonly body: BodySolid;
  private readonly bounds = new Bounds();
  private readonly side = { team: NONE, group: ALLIES };
  private readonly candidates = new RowList();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.cast = new CurveCast(parts);
    this.landing = new Landing(parts.legs, parts.level);
    this.body = new BodySolid(parts.core);
  }

  /** A whole sweep, against everything. */
  sweep(shot: number): void {
    this.open(shot);
    this.tryLevel();
    const actors = this.gatherActors();
    for (let i = 0; i < actors.length; i++) if (this.mayHit(actors.rows[i])) this.tryActor(actors.rows[i]);
    this.close();
  }

  /** Looks for a later contact with an actor that the shot has hit, but may hit again. */
  sweepAgain(shot: number, actor: number): void {
    this.open(shot);
    this.tryActor(actor);
    this.close();
  }

  /** Whether a shot would touch one of the actors in the rest of the tick. It queues nothing. */
  meetsAny(shot: number, among: RowSet): boolean {
    const { body } = this;
    this.open(shot);
    const actors = this.gatherActors();
    body.fromOutsideOnly = false;
    for (let i = 0; i < actors.length; i++) {
      body.actor = actors.rows[i];
      if (among.has(body.actor) && this.isInHitGroup(body.actor) && this.cast.meets(body)) return true;
    }
    return false;
  }

  open(shot: number): void {
    this.shot = shot;
    this.firstContact = this.parts.contacts.count;
    this.meetsLevel = this.isCast = false;
  }

  close(): void {
    const { contacts } = this.parts;
    if (this.meetsLevel && contacts.count > this.firstContact + 1)
      contacts.keepHitsBefore(this.firstContact, this.cast);
    contacts.scheduleSweep(this.firstContact);
  }

  /** Call it before trying any actor. */
  tryLevel(): void {
    const { shot } = this;
    const { contacts, level, features } = this.parts;
    const cast = this.castRestOfTick();
    if ((cast.piece.meetsGround || !level.isEmpty) && cast.meets(level)) {
      if (cast.piece.surface === GROUND && cast.isCurved) this.landing.refine(shot, cast);
      contacts.addFrom(shot, NONE, cast);
    }
    for (let i = 0; i < features.length; i++) {
      const solid = features[i].solidFor?.(shot);
      if (solid && cast.meets(solid)) contacts.addFrom(shot, NONE, cast);
    }
    this.meetsLevel = contacts.count > this.firstContact;
  }

  /** The actors that are worth trying. The list holds until the next call. */
  gatherActors(): RowList {
    const { candidates, shot, side } = this;
    const { cells, core, shots } = this.parts;
    const bounds = this.castRestOfTick().enclose(this.bounds);
    if (cells.gather(bounds, candidates)) return candidates;
    side.team = shots.Projectile.team[shot];
    side.group = shots.Projectile.flags[shot] & GROUP_BITS;
    core.sides.gather(side, bounds, candidates);
    return candidates;
  }

  /** Whether the actor is alive, on a side that the shot hits, and not its victim for good. */
  mayHit(actor: number): boolean {
    const { core, shots } = this.parts;
    return !core.victims.isSpared(shots.tallies.victimsOf(this.shot), actor) && this.isInHitGroup(actor);
  }

  tryActor(actor: number): void {
    const { shot, body } = this;
    const { contacts, shots, core } = this.parts;
    const { victims, clock } = core;
    const mark = victims.find(shots.tallies.victimsOf(shot), actor);
    if (mark !== NONE && victims.Mark.until[mark] > clock.tickEnd + clock.slack) return;
    const cast = this.castRestOfTick();
    if (mark !== NONE) {
      const sparedUntil = victims.Mark.until[mark];
      if (sparedUntil > Math.min(cast.to, clock.tickEnd) + clock.slack) return;
      cast.from = Math.min(sparedUntil, cast.to);
      cast.begin(shot);
    }
    body.actor = actor;
    const hitsAllies = (shots.Projectile.flags[shot] & ALLIES) !== 0;
    body.fromOutsideOnly = hitsAllies && core.entities.Entity.handle[actor] === shots.Projectile.owner[shot];
    if (cast.meets(body)) contacts.addFrom(shot, actor, cast);
    if (mark === NONE) return;
    // `close` needs the tolerance of the whole stretch.
    this.isCast = false;
    this.castRestOfTick();
  }

  private isInHitGroup(actor: number): boolean {
    const { teams, bodies } = this.parts.core;
    const { team, flags, owner } = this.parts.shots.Projectile;
    if ((flags[this.shot] & SPARES_OWNER) !== 0 && bodies.findIn(owner, this.shot) === actor) return false;
    const relation = teams.relation(team[this.shot], bodies.Body.team[actor]);
    return (relation & flags[this.shot] & GROUP_BITS) !== 0 && bodies.isAlive(actor);
  }

  private castRestOfTick(): CurveCast {
    const { cast, shot } = this;
    if (this.isCast) return cast;
    this.isCast = true;
    const { clock } = this.parts.core;
    const until = this.parts.shots.Flight.until[shot];
    cast.from = clock.now;
    cast.to = until > clock.tickEnd + clock.slack ? clock.tickEnd : Math.max(until, clock.now);
    cast.begin(shot);
    return cast;
  }
}
