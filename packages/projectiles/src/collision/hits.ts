import { Angle, floats, ints, NONE, Search } from '@fusillade/ecs-core';
import { BREAKS, SHARES_VICTIMS } from '../components.ts';
import { UNLIMITED_PIERCE } from '../definition.ts';
import { Lead } from '../flight/lead.ts';
import type { Launch } from '../launch.ts';
import { cloneShot } from '../lifecycle/spawn.ts';
import type { Projectiles } from '../projectiles.ts';
import type { Contact } from './contacts.ts';
import { announceBounce, type Outcome, redirect } from './resolve.ts';

const FORK_TURNS = 60 / 360;
/** The share of its speed with which a shot comes back off a body that refuses it. */
const REBOUND = 0.1;

/**
 * The contact rule: on a hit a shot does the first thing that it has left of pierce, fork and chain.
 * Most shots have none and end at their first hit, so only the others keep a tally.
 */
export class Hits {
  readonly tallies;
  /** The shot with no tally that is in the middle of its one hit, and its victim. */
  private striker = NONE;
  private struck = NONE;
  private readonly search = new Search();
  private readonly lead = new Lead();
  private readonly angle = new Angle();
  private readonly projectiles: Projectiles;

  constructor(projectiles: Projectiles) {
    this.projectiles = projectiles;
    projectiles.core.store.afterRestore(() => {
      this.striker = NONE;
    });
    this.tallies = projectiles.feature('Tally', {
      hits: ints(),
      /** The hits of the shots that it forked from. */
      inherited: ints(),
      /** What it has left of each. */
      pierce: ints(),
      forks: ints(),
      chains: ints(),
      /** A victim set, made on first need. */
      victims: ints(),
      /** A handle. */
      lastVictim: floats(),
    });
  }

  /** For a new shot. */
  start(shot: number, { pierce, forks, chains, victims, spared }: Launch): void {
    if (pierce > 1 || forks > 0 || chains > 0 || victims !== NONE) {
      const columns = this.tally(shot);
      columns.pierce[shot] = pierce;
      columns.forks[shot] = forks;
      columns.chains[shot] = chains;
      columns.victims[shot] = this.projectiles.core.victims.retain(victims);
    }
    if (spared !== NONE) this.spare(shot, spared);
  }

  /** For a shot that has ended. */
  end(shot: number): void {
    this.projectiles.core.victims.release(this.victimsOf(shot));
    if (shot === this.striker) this.striker = NONE;
  }

  countOf(shot: number): number {
    return this.tallies.rows.has(shot) ? this.tallies.columns.hits[shot] : +(shot === this.striker);
  }

  /** Its own hits and its forebears'. */
  lineCountOf(shot: number): number {
    return this.countOf(shot) + (this.tallies.rows.has(shot) ? this.tallies.columns.inherited[shot] : 0);
  }

  /** An actor, or NONE. */
  lastVictimOf(shot: number): number {
    if (!this.tallies.rows.has(shot)) return shot === this.striker ? this.struck : NONE;
    return this.projectiles.core.bodies.findIn(this.tallies.columns.lastVictim, shot);
  }

  victimsOf(shot: number): number {
    return this.tallies.rows.has(shot) ? this.tallies.columns.victims[shot] : NONE;
  }

  /** Lets a shot hit everyone again. It leaves a shared set, which its volley keeps. */
  forgetVictims(shot: number): void {
    if (!this.tallies.rows.has(shot)) return;
    const { core, Projectile } = this.projectiles;
    core.victims.release(this.victimsOf(shot));
    this.tallies.columns.victims[shot] = NONE;
    Projectile.flags[shot] &= ~SHARES_VICTIMS;
  }

  /** Counts a contact as a hit, and announces it. */
  count({ shot, target }: Contact): void {
    const { projectiles, tallies } = this;
    const { Projectile, channels } = projectiles;
    const { handle } = projectiles.core.entities.Entity;
    if (tallies.rows.has(shot)) {
      tallies.columns.hits[shot]++;
      tallies.columns.lastVictim[shot] = handle[target];
    } else {
      this.striker = shot;
      this.struck = target;
    }
    if (channels.hit.wanted)
      projectiles.announce(channels.hit, shot).from(Projectile.owner, shot).from(handle, target);
  }

  /** Uses up a pierce, fork or chain. */
  carryOn({ shot, target }: Contact): Outcome {
    if (!this.tallies.rows.has(shot)) return 'stop';
    const { pierce, forks, chains } = this.tallies.columns;
    const flags = this.projectiles.Projectile.flags[shot];
    const goesOn = pierce[shot] > 1 || forks[shot] > 0 || chains[shot] > 0;
    if (goesOn || (flags & SHARES_VICTIMS) !== 0) this.spare(shot, target);
    if ((flags & BREAKS) !== 0) return 'stop';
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

  /** The actor that a shot would chain to from here, or NONE. It sets `projectiles.turn` to its present course. */
  nextInChain(shot: number): number {
    const { projectiles } = this;
    const { Projectile, core } = projectiles;
    const { speed } = projectiles.legs.keepCourse(shot);
    const search = projectiles.seek(shot, this.search);
    const reach = speed * (Projectile.expiresAt[shot] - core.clock.now);
    search.range = projectiles.settingsOf(shot).chainRange ?? reach;
    search.touching = true;
    return core.finder.nearest(search);
  }

  /** Gives a shot a tally if it has none. */
  private tally(shot: number) {
    const { tallies } = this;
    const { columns } = tallies;
    if (tallies.rows.has(shot)) return columns;
    tallies.put(shot);
    columns.pierce[shot] = 1;
    if (shot !== this.striker) return columns;
    columns.hits[shot] = 1;
    columns.lastVictim[shot] = this.projectiles.core.entities.Entity.handle[this.struck];
    this.striker = NONE;
    return columns;
  }

  /** Marks an actor as hit, until the shot may hit it again. */
  private spare(shot: number, actor: number): void {
    const { victims, clock } = this.projectiles.core;
    const columns = this.tally(shot);
    if (columns.victims[shot] === NONE) columns.victims[shot] = victims.create();
    const mark = victims.mark(columns.victims[shot], actor);
    const { rehitInterval } = this.projectiles.settingsOf(shot);
    if (rehitInterval !== undefined) victims.Mark.until[mark] = clock.now + rehitInterval;
  }

  private fork(parent: number, victim: number): void {
    const { projectiles, angle } = this;
    const { Projectile, turn, core } = projectiles;
    const { columns } = this.tallies;
    // A preview follows one shot, which ends here.
    if (projectiles.rehearsal.isRunning) return;
    for (let side = -1; side <= 1; side += 2) {
      // The parent is about to go, so it does not count against the cap.
      if (projectiles.room < 0) {
        core.overflow.refused.maxProjectiles++;
        continue;
      }
      const shot = cloneShot(projectiles, parent);
      columns.forks[shot]--;
      columns.inherited[shot] += columns.hits[shot];
      columns.hits[shot] = 0;
      if ((Projectile.flags[shot] & SHARES_VICTIMS) === 0) columns.victims[shot] = NONE;
      core.victims.retain(columns.victims[shot]);
      this.spare(shot, victim);
      projectiles.legs.keepCourse(parent);
      angle.turns = side * FORK_TURNS;
      angle.resolve().rotate(turn.heading);
      projectiles.births.record(shot);
      redirect(projectiles, shot);
    }
  }

  private chain(shot: number): boolean {
    const { projectiles, lead } = this;
    const { turn, core } = projectiles;
    const next = this.nextInChain(shot);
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
    this.tallies.columns.chains[shot]--;
    projectiles.homing.retarget(shot, next);
    return true;
  }
}
