import { ALLIES, Bounds, NONE, RowList, type RowSet, TIME_SLACK } from '@fusillade/ecs-core';
import { GROUP_BITS, SUBMERGED } from '../components.ts';
import type { Projectiles } from '../projectiles.ts';
import { BodySolid } from './body-solid.ts';
import { Landing } from './landing.ts';
import { GROUND } from './sweep.ts';
import { Tracer } from './tracer.ts';

/** Proposes the contacts that a shot would make in the rest of the tick, if nothing stopped it. */
export class Sweeper {
  private readonly tracer: Tracer;
  private readonly landing: Landing;
  private readonly body: BodySolid;
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  /** The shot whose rest of the tick is in the tracer, or NONE. A shot with nothing to hit is never traced. */
  private traced = NONE;
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    projectiles.core.store.afterRestore(() => {
      this.traced = NONE;
    });
    this.tracer = new Tracer(projectiles);
    this.landing = new Landing(projectiles);
    this.body = new BodySolid(projectiles.core);
  }

  /** Against everything. */
  sweep(shot: number): void {
    const { tracer, candidates } = this;
    this.traceRestOfTick(shot);
    candidates.length = 0;
    this.projectiles.index.current().gather(tracer.enclose(this.bounds), candidates);
    this.sweepAmong(shot, true, candidates, 0, candidates.length);
  }

  /** Against the level, if it is near, and a stretch of a list of actors. */
  sweepAmong(shot: number, isNearLevel: boolean, actors: RowList, from: number, to: number): void {
    const { contacts } = this.projectiles;
    const first = contacts.count;
    if (isNearLevel) this.proposeWithLevel(shot);
    const meetsLevel = contacts.count > first;
    for (let i = from; i < to; i++)
      if (this.canHit(shot, actors.rows[i])) this.proposeWith(shot, actors.rows[i]);
    if (meetsLevel) contacts.keepHitsBefore(first, this.tracer);
    this.finish(first);
  }

  /** Looks for a later contact with an actor that the shot has hit, but may hit again. */
  sweepAgain(shot: number, actor: number): void {
    const first = this.projectiles.contacts.count;
    this.proposeWith(shot, actor);
    this.finish(first);
  }

  /** Whether a shot would touch one of the actors in the rest of the tick. It proposes nothing. */
  meetsAny(shot: number, actors: RowSet): boolean {
    const { tracer, candidates, body } = this;
    this.traceRestOfTick(shot);
    this.traced = NONE;
    candidates.length = 0;
    this.projectiles.index.current().gather(tracer.enclose(this.bounds), candidates);
    body.fromOutsideOnly = false;
    for (let i = 0; i < candidates.length; i++) {
      body.actor = candidates.rows[i];
      if (actors.has(body.actor) && this.canHit(shot, body.actor) && tracer.meets(body)) return true;
    }
    return false;
  }

  private finish(firstProposal: number): void {
    this.traced = NONE;
    this.projectiles.contacts.schedule(firstProposal);
  }

  private canHit(shot: number, actor: number): boolean {
    const { Projectile, core } = this.projectiles;
    const relation = core.teams.relation(Projectile.team[shot], core.bodies.Body.team[actor]);
    return (relation & Projectile.flags[shot] & GROUP_BITS) !== 0 && core.bodies.isAlive(actor);
  }

  private traceRestOfTick(shot: number): void {
    if (this.traced === shot) return;
    this.traced = shot;
    const { tracer } = this;
    const { clock } = this.projectiles.core;
    const until = this.projectiles.Flight.until[shot];
    tracer.from = clock.now;
    tracer.to = until > clock.tickEnd + TIME_SLACK ? clock.tickEnd : Math.max(until, clock.now);
    tracer.begin(shot);
  }

  private proposeWithLevel(shot: number): void {
    const { tracer, projectiles } = this;
    const { contacts, level, Projectile } = projectiles;
    const { liquids } = level;
    this.traceRestOfTick(shot);
    if ((tracer.piece.meetsGround || !level.isEmpty) && tracer.meets(level)) {
      if (tracer.piece.surface === GROUND && tracer.isCurved) this.landing.refine(shot, tracer);
      contacts.propose(shot, NONE, tracer);
    }
    liquids.isLeaving = (Projectile.flags[shot] & SUBMERGED) !== 0;
    const canEnter = liquids.rows.size > 0 && projectiles.poolOf(shot).path.drops;
    if ((liquids.isLeaving || canEnter) && tracer.meets(liquids)) contacts.propose(shot, NONE, tracer);
  }

  private proposeWith(shot: number, actor: number): void {
    const { tracer, body } = this;
    const { contacts, hits, Projectile, core } = this.projectiles;
    if (core.victims.isSpared(hits.victimsOf(shot), actor)) return;
    const mark = core.victims.find(hits.victimsOf(shot), actor);
    if (mark !== NONE && core.victims.Mark.until[mark] > core.clock.tickEnd + TIME_SLACK) return;
    this.traceRestOfTick(shot);
    if (mark !== NONE) {
      const sparedUntil = core.victims.Mark.until[mark];
      if (sparedUntil > Math.min(tracer.to, core.clock.tickEnd) + TIME_SLACK) return;
      tracer.from = Math.min(sparedUntil, tracer.to);
      tracer.begin(shot);
    }
    body.actor = actor;
    const hitsAllies = (Projectile.flags[shot] & ALLIES) !== 0;
    body.fromOutsideOnly = hitsAllies && core.entities.Entity.handle[actor] === Projectile.owner[shot];
    if (tracer.meets(body)) contacts.propose(shot, actor, tracer);
    if (mark === NONE) return;
    this.traced = NONE;
    this.traceRestOfTick(shot);
  }
}
