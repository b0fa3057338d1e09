import { Angle, NONE, Search } from '@fusillade/ecs-core';
import { SHARES_VICTIMS } from '../components.ts';
import { UNLIMITED_PIERCE } from '../definition.ts';
import { Lead } from '../flight/lead.ts';
import { announceSpawn, cloneShot } from '../lifecycle/spawn.ts';
import type { Projectiles } from '../projectiles.ts';
import type { Contact } from './contacts.ts';
import { type Outcome, redirect } from './resolve.ts';

const FORK_TURNS = 60 / 360;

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
    if (pierce[shot] > 1) {
      if (pierce[shot] !== UNLIMITED_PIERCE) pierce[shot]--;
      return 'pass';
    }
    if (forks[shot] > 0) this.fork(shot, target);
    else if (chains[shot] > 0 && this.chain(shot)) return 'redirect';
    return 'stop';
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
    // The parent is about to go, so it does not count against the cap.
    for (let side = -1; side <= 1; side += 2) {
      if (projectiles.room < 0) {
        projectiles.core.overflow.maxProjectiles++;
        continue;
      }
      const shot = cloneShot(projectiles, parent);
      Projectile.forks[shot]--;
      if ((Projectile.flags[shot] & SHARES_VICTIMS) === 0) projectiles.forgetVictims(shot);
      this.spare(shot, victim);
      this.keepCourse(parent);
      angle.turns = side * FORK_TURNS;
      angle.resolve().rotate(turn.heading);
      announceSpawn(projectiles, shot);
      redirect(projectiles, shot);
    }
  }

  private chain(shot: number): boolean {
    const { projectiles, lead } = this;
    const { Projectile, turn, core } = projectiles;
    this.keepCourse(shot);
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
    lead.intercept();
    turn.heading.pointAlong(lead.from, lead.to);
    Projectile.chains[shot]--;
    projectiles.homing.retarget(shot, next);
    return true;
  }

  /** Sets `projectiles.turn` to the shot's present course and speed. */
  private keepCourse(shot: number): void {
    const { turn, legs } = this.projectiles;
    legs.now().velocity(shot, turn.heading);
    turn.speed = turn.heading.length;
    turn.scale = 1;
    turn.normal.clear();
    if (!turn.heading.normalize()) legs.readHeading(shot, turn.heading);
  }
}
