import { type Core, NONE, RowList, Vector } from '@fusillade/ecs-core';
import { WALL } from '@fusillade/level';
import type { ContactQueue } from '../collision/contact-queue.ts';
import type { ShotFeature } from '../feature.ts';
import type { Courses } from '../flight/courses.ts';
import type { Shots } from '../shots/shots.ts';
import type { Despawns } from './despawns.ts';

interface Needs {
  core: Pick<Core, 'agenda' | 'bodies' | 'store'>;
  shots: Shots;
  contacts: ContactQueue;
  courses: Courses;
  despawns: Despawns;
  features: readonly ShotFeature[];
}

/**
 * Reads from the agenda a run of items that each end a shot: its expiry, its only hit, or a wall. The consumer
 * takes them for as long as they set nothing off. Nothing else happens meanwhile, so the shots can be freed together.
 */
export class LastMoments {
  /** After `peek`: the shot, and the actor that it hits, or NONE if it expires or meets a wall. */
  shot = NONE;
  actor = NONE;
  /** The shots that `end` has been called for, until `freeAll`. */
  readonly ended = new RowList();
  private readonly point = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    parts.core.store.afterRestore(() => {
      this.ended.length = 0;
    });
  }

  /** Whether the agenda's next item is such a one. */
  peek(): boolean {
    const { core, shots, contacts, courses } = this.parts;
    const { agenda, bodies } = core;
    for (; agenda.peek(); agenda.take()) {
      const { rank, row } = agenda;
      if (rank === contacts.task.rank) {
        if (!contacts.isValid(row)) continue;
        const actor = contacts.columns.target[row];
        this.shot = contacts.columns.shot[row];
        const isEnd =
          actor === NONE
            ? this.endsAtWall(row)
            : bodies.isAlive(actor) && bodies.Body.intangible[actor] === 0;
        if (!isEnd) return false;
        this.actor = actor;
      } else if (rank === courses.legEnd.rank) {
        if (!courses.isLegOver(row)) continue;
        if (!courses.isLastLeg(row)) return false;
        this.shot = row;
        this.actor = NONE;
      } else return false;
      return !shots.tallies.table.rows.has(this.shot);
    }
    return false;
  }

  /** Moves the clock on to that item. */
  take(): void {
    const { core, shots } = this.parts;
    const { hit, despawn } = shots.channels;
    core.agenda.take();
    if (hit.wanted || despawn.wanted) this.place();
    if (hit.wanted && this.actor !== NONE) shots.events.hit(this.shot, this.actor);
  }

  /** After the hit, if there is one, has done its work. */
  end(): void {
    const { shots } = this.parts;
    shots.flying.delete(this.shot);
    this.ended.push(this.shot);
    if (shots.channels.despawn.wanted) this.announceEnd();
  }

  freeAll(): void {
    this.parts.despawns.freeAll(this.ended);
    this.ended.length = 0;
  }

  private endsAtWall(contact: number): boolean {
    const { contacts, features } = this.parts;
    for (let i = 0; i < features.length; i++) if (features[i].maySurviveWall?.(this.shot)) return false;
    return contacts.surfaceOf(contact) === WALL;
  }

  private get isExpiry(): boolean {
    return this.parts.core.agenda.rank === this.parts.courses.legEnd.rank;
  }

  /** Only events ask where such a shot ended. */
  private place(): void {
    const { core, shots, contacts, courses } = this.parts;
    if (this.isExpiry) courses.placeAtLegEnd(this.shot);
    else this.point.read(contacts.columns, core.agenda.row).write(shots.Position, this.shot);
  }

  private announceEnd(): void {
    const { shot, actor } = this;
    const { shots, courses } = this.parts;
    if (this.isExpiry) shots.events.despawn(shot, courses.reasonForExpiry(shot), 0);
    else if (actor === NONE) shots.events.despawn(shot, 'wall', 0);
    else shots.events.despawn(shot, 'spent', 1);
  }
}
