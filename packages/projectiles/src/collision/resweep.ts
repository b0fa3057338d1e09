import { type Bodies, RowSet } from '@fusillade/ecs-core';
import type { Courses } from '../flight/courses.ts';
import type { Shots } from '../shots/shots.ts';
import type { ContactQueue } from './contact-queue.ts';
import type { Sweeper } from './sweeper.ts';

/** Mends the tick's contacts after actors have changed their motion in the middle of it. */
export class Resweep {
  private readonly affected = new RowSet();
  private readonly parts: {
    bodies: Bodies;
    shots: Shots;
    contacts: ContactQueue;
    sweeper: Sweeper;
    courses: Courses;
  };

  constructor(parts: Resweep['parts']) {
    this.parts = parts;
  }

  /** Flies again the shots that were to meet one of the actors, now will, or orbit one. */
  around(actors: RowSet): void {
    const { affected } = this;
    const { bodies, shots, contacts, sweeper, courses } = this.parts;
    const { flying, Projectile } = shots;
    affected.clear();
    contacts.listShotsMeeting(actors, affected);
    for (let shot = flying.next(0); shot >= 0; shot = flying.next(shot + 1)) {
      const { path } = shots.poolOf(shot);
      const orbits = path.followsOwner !== undefined && actors.has(bodies.findIn(Projectile.owner, shot));
      if (orbits || (path.collides && sweeper.meetsAny(shot, actors))) affected.add(shot);
    }
    for (let shot = affected.next(0); shot >= 0; shot = affected.next(shot + 1)) courses.flyOn(shot);
  }
}
