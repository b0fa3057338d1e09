import { Angle, NONE, Search } from '@fusillade/ecs-core';
import { BREAKS, SHARES_VICTIMS } from '../components.ts';
import { UNLIMITED_PIERCE } from '../definition.ts';
import { Lead } from '../flight/lead.ts';
import { announceSpawn, cloneShot } from '../lifecycle/spawn.ts';
import type { Projectiles } from '../projectiles.ts';
import type { Contact } from './contacts.ts';
import { announceBounce, type Outcome, redirect } from './resolve.ts';

const FORK_TURNS = 60 / 360;
/** The share of its speed with which a shot comes back off a body that refuses it. */
const REBOUND = 0.1;

/** The contact rule: on a hit a shot does the first thing that it has left of pierce, fork and chain. */
export class Hits {
  private readonly search = new Search();
  private readonly lead = new Lead();
  private readonly angle = new Angle();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
  }

  /** Counts a contact as a hit, and announces it. */
  count({ shot, target }: Contact): void {
    const { projectiles } = this;
    const { Projectile, channels } = projectiles;
    const { handle } = projectiles.core.entities.Entity;
    Projectile.hits[shot]++;
    Projectile.lastVictim[shot] = handle[target];
    if (channels.hit.wanted) {
      projectiles.announce(channels.hit, shot).number(Projectile.owner[shot]).number(handle[target]);
    }
  }

  /** Uses up a pierce, fork or chain. */
  carryOn({ shot, target }: Contact): Outcome {
    const { pierce, forks, chains, flags } = this.projectiles.Projectile;
    const goesOn = pierce[shot] > 1 || forks[shot] > 0 || chains[shot] > 0;
    if (goesOn || (flags[shot] & SHARES_VICTIMS) !== 0) this.spare(shot, target);
    if ((flags[shot] & BREAKS) !== 0) return 'stop';
    if (pierce[shot] > 1) {
      if (pierce[shot] !== UNLIMITED_PIERCE) pierce[shot]--;
      return 'pass';
    }
    if (forks[shot] > 0) this.fork(shot, target);
    else if (chains[shot] > 0 && this.chain(shot)) return 'redirect';
    return 'stop';
  }

  /** For a hit that the body refuses: a thrown thing that does not break falls back, and any other shot carries on. */
  rebound(contact: Contact): Outcome {
    const { projectiles } = this;
    const { shot, target } = contact;
    const isFragile = (projectiles.Projectile.flags[shot] & BREAKS) !== 0;
    if (isFragile || !projectiles.poolOf(shot).path.drops) return this.carryOn(contact);
    this.spare(shot, target);
    const turn = projectiles.legs.keepCourse(shot);
    turn.heading.copy(turn.normal.span(turn.heading, turn.normal));
    turn.scale = REBOUND;
    announceBounce(projectiles, shot);
    return 'redirect';
  }

  /** Marks an actor as hit, until the shot may hit it again. */
  spare(shot: number, actor: number): void {
    const { Projectile, core } = this.projectiles;
    const { victims, clock } = core;
    if (Projectile.victims[shot] === NONE) Projectile.victims[shot] = victims.create();
    const mark = victims.mark(Projectile.victims[shot], actor);
    const { rehitInterval } = this.projectiles.settingsOf(shot);
    if (rehitInterval !== undefined) victims.Mark.until[mark] = clock.now + rehitInterval;
  }

  private fork(parent: number, victim: number): void {
    const { projectiles, angle } = this;
    const { Projectile, turn } = projectiles;
    // A preview follows one shot, which ends here.
    if (projectiles.rehearsal.isRunning) return;
    // The parent is about to go, so it does not count against the cap.
    for (let side = -1; side <= 1; side += 2) {
      if (projectiles.room < 0) {
        projectiles.core.overflow.refused.maxProjectiles++;
        continue;
      }
      const shot = cloneShot(projectiles, parent);
      Projectile.forks[shot]--;
      if ((Projectile.flags[shot] & SHARES_VICTIMS) === 0) projectiles.forgetVictims(shot);
      this.spare(shot, victim);
      projectiles.legs.keepCourse(parent);
      angle.turns = side * FORK_TURNS;
      angle.resolve().rotate(turn.heading);
      announceSpawn(projectiles, shot);
      redirect(projectiles, shot);
    }
  }

  private chain(shot: number): boolean {
    const { projectiles, lead } = this;
    const { Projectile, turn, core } = projectiles;
    projectiles.legs.keepCourse(shot);
    const search = projectiles.seek(shot, this.search);
    const reach = turn.speed * (Projectile.expiresAt[shot] - core.clock.now);
    search.range = projectiles.settingsOf(shot).chainRange ?? reach;
    search.touching = true;
    const next = core.finder.nearest(search);
    if (next === NONE) return false;
    lead.from.read(projectiles.Position, shot);
    lead.speed = turn.speed;
    core.bodies.locate(next, lead.to);
    core.bodies.travel(next, lead.velocity);
    const { path, context } = projectiles.poolOf(shot);
    if (!path.chainTo?.(shot, lead, turn, context)) {
      lead.intercept();
      turn.heading.pointAlong(lead.from, lead.to);
    }
    Projectile.chains[shot]--;
    projectiles.homing.retarget(shot, next);
    return true;
  }
}
