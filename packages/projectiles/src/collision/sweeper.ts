import { ALLIES, Bounds, NONE, RowList, TIME_SLACK } from '@fusillade/ecs-core';
import { GROUP_BITS, SUBMERGED } from '../components.ts';
import type { Projectiles } from '../projectiles.ts';
import { BodySolid } from './body-solid.ts';
import { Landing } from './landing.ts';
import { GROUND } from './sweep.ts';
import { Tracer } from './tracer.ts';

/** What a shot may be near. */
export const NEAR_LEVEL = 1;
export const NEAR_BODY = 2;

/** Proposes the contacts that a shot would make in the rest of the tick, if nothing stopped it. */
export class Sweeper {
  private readonly tracer: Tracer;
  private readonly landing: Landing;
  private readonly body: BodySolid;
  private readonly bounds = new Bounds();
  private readonly candidates = new RowList();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    this.tracer = new Tracer(projectiles);
    this.landing = new Landing(projectiles);
    this.body = new BodySolid(projectiles.core);
  }

  sweep(shot: number, near: number): void {
    const { projectiles, tracer, candidates } = this;
    const { contacts, Projectile } = projectiles;
    const { bodies, teams } = projectiles.core;
    this.traceRestOfTick(shot);
    const first = contacts.count;
    const flags = Projectile.flags[shot];
    if ((near & NEAR_LEVEL) !== 0) this.proposeWithLevel(shot);
    const meetsLevel = contacts.count > first;
    candidates.length = 0;
    projectiles.index.current().gather(tracer.enclose(this.bounds), candidates);
    for (let i = 0; i < candidates.length; i++) {
      const actor = candidates.rows[i];
      const relation = teams.relation(Projectile.team[shot], bodies.Body.team[actor]);
      if ((relation & flags & GROUP_BITS) !== 0 && bodies.isAlive(actor)) this.proposeWith(shot, actor);
    }
    if (meetsLevel) contacts.keepHitsBefore(first, tracer);
    contacts.schedule(first);
  }

  /** Looks for a later contact with an actor that the shot has hit, but may hit again. */
  sweepAgain(shot: number, actor: number): void {
    const { contacts } = this.projectiles;
    const first = contacts.count;
    this.traceRestOfTick(shot);
    this.proposeWith(shot, actor);
    contacts.schedule(first);
  }

  private traceRestOfTick(shot: number): void {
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
    const mark = core.victims.find(hits.victimsOf(shot), actor);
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
    if (mark !== NONE) this.traceRestOfTick(shot);
  }
}
