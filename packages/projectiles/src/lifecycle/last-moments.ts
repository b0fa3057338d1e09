import { type Core, ints, NONE, RowList, Table, Vector } from '@fusillade/ecs-core';
import { WALL } from '@fusillade/level';
import type { ContactQueue } from '../collision/contact-queue.ts';
import type { ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import type { Shots } from '../shots/shots.ts';
import type { Despawns } from './despawns.ts';

interface Needs {
  core: Pick<Core, 'agenda' | 'bodies'>;
  shots: Shots;
  contacts: ContactQueue;
  courses: Courses;
  despawns: Despawns;
  features: readonly ShotFeature[];
}

/**
 * Lists a run of the agenda's next items that each end a shot: its expiry, its only hit, or a wall. The consumer
 * keeps them for as long as they set nothing off. Nothing else happens meanwhile, so the shots can be freed together.
 */
export class LastMoments {
  /** The shots, in order of time. They have left `flying`. */
  readonly ended = new RowList();
  /** Beside each: the actor that it hits, or NONE, and its item's place on the agenda. */
  private readonly table = new Table({ actor: ints(), place: ints() });
  readonly columns = this.table.columns;
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Looks at no more than so many items, and returns how many shots it has listed. */
  list(most: number): number {
    const { core, shots, contacts, courses } = this.parts;
    const { agenda, bodies } = core;
    const { flying } = shots;
    const end = agenda.lookAhead(most);
    const ended = this.ended.resize(most);
    this.table.reserve(most);
    const { run, task, row: rows, time } = agenda.items;
    let count = 0;
    for (let place = agenda.head; place < end; place++) {
      const item = run[place];
      const row = rows[item];
      let shot = row;
      let actor = NONE;
      if (task[item] === contacts.task.rank) {
        if (!contacts.isValid(row)) continue;
        shot = contacts.columns.shot[row];
        actor = contacts.columns.target[row];
        const isEnd =
          actor === NONE
            ? this.endsAtWall(row)
            : bodies.isAlive(actor) && bodies.Body.intangible[actor] === 0;
        if (!isEnd) break;
      } else if (task[item] === courses.legEnd.rank) {
        if (!flying.has(shot) || shots.Flight.until[shot] !== time[item]) continue;
        if (!courses.isLastLeg(shot)) break;
      } else break;
      if (shots.tallies.table.rows.has(shot)) break;
      flying.delete(shot);
      this.columns.actor[count] = actor;
      this.columns.place[count] = place;
      ended[count++] = shot;
    }
    this.ended.length = count;
    return count;
  }

  /** Shortens the list. The rest fly on, and their items will come up one at a time. */
  keep(count: number): void {
    const { ended } = this;
    while (ended.length > count) this.parts.shots.flying.add(ended.rows[--ended.length]);
  }

  get isHeard(): boolean {
    const { hit, despawn } = this.parts.shots.channels;
    return hit.wanted || despawn.wanted;
  }

  /** Only events ask when and where such a shot ended. This moves the clock there, and reports its hit. */
  announceHit(i: number): void {
    const { core, shots, contacts } = this.parts;
    core.agenda.skipTo(this.columns.place[i]);
    if (shots.channels.hit.wanted && this.columns.actor[i] !== NONE)
      shots.events.hit(contacts.columns, this.rowOf(i));
  }

  /** Reports the despawn. Call it after the hit and its damage have been announced. */
  announceEnd(i: number): void {
    const { core, shots, contacts, courses } = this.parts;
    if (!shots.channels.despawn.wanted) return;
    const shot = this.ended.rows[i];
    const { run, task } = core.agenda.items;
    if (task[run[this.columns.place[i]]] === courses.legEnd.rank) {
      courses.placeAtLegEnd(shot);
      shots.events.despawn(shot, courses.reasonForExpiry(shot), 0);
      return;
    }
    this.point.read(contacts.columns, this.rowOf(i)).write(shots.Position, shot);
    if (this.columns.actor[i] === NONE) shots.events.despawn(shot, 'wall', 0);
    else shots.events.despawn(shot, 'spent', 1);
  }

  /** Takes the listed items off the agenda, and frees their shots. There is at least one. */
  freeAll(): void {
    this.parts.core.agenda.skipTo(this.columns.place[this.ended.length - 1]);
    this.parts.despawns.freeAll(this.ended);
  }

  /** The row of a listed shot's item: a contact, or at an expiry the shot. */
  private rowOf(i: number): number {
    const { run, row } = this.parts.core.agenda.items;
    return row[run[this.columns.place[i]]];
  }

  private endsAtWall(contact: number): boolean {
    const { contacts, features } = this.parts;
    const shot = contacts.columns.shot[contact];
    for (let i = 0; i < features.length; i++) if (features[i].maySurviveWall?.(shot)) return false;
    return contacts.surfaceOf(contact) === WALL;
  }
}
