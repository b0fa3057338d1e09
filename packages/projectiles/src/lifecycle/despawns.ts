import { type Core, ints, NONE, type RowList, Table } from '@fusillade/ecs-core';
import type { DespawnReason } from '../events.ts';
import type { Legs } from '../flight/legs.ts';
import type { Shots } from '../shots/shots.ts';

/**
 * The queue of shots that have ended. An entry's columns stay readable until it is released, so that
 * whoever consumes it can cast skills from there. The queue is drained before the fight moves on.
 */
export class Despawns {
  private readonly queue = new Table({ shot: ints() });
  private readonly reasons: DespawnReason[] = [];
  private head = 0;
  private tail = 0;
  private readonly parts: { core: Pick<Core, 'clock' | 'entities' | 'store'>; shots: Shots; legs: Legs };

  constructor(parts: Despawns['parts']) {
    this.parts = parts;
    parts.core.store.afterRestore(() => {
      this.head = this.tail = 0;
    });
  }

  /** The shot of the oldest entry, or NONE. */
  get shot(): number {
    return this.head < this.tail ? this.queue.columns.shot[this.head] : NONE;
  }

  get reason(): DespawnReason {
    return this.reasons[this.head];
  }

  /** Ends a shot at its `Position`. It stops counting against the limit at once, so its children may have its room. */
  add(shot: number, reason: DespawnReason): void {
    const { queue } = this;
    this.stop(shot, reason);
    this.parts.shots.ending++;
    queue.reserve(this.tail + 1);
    queue.columns.shot[this.tail] = shot;
    this.reasons[this.tail++] = reason;
  }

  /** Takes the oldest entry off the queue, and frees its shot. */
  release(): void {
    this.free(this.queue.columns.shot[this.head++]);
    this.parts.shots.ending--;
    if (this.head === this.tail) this.head = this.tail = 0;
  }

  /** Ends a shot where it is now, as `removed`, and frees it at once. With no entry, it sets nothing off. */
  discard(shot: number): void {
    const { core, shots, legs } = this.parts;
    if (core.clock.ticking && shots.flying.has(shot)) legs.placeNow(shot);
    this.stop(shot, 'removed');
    this.free(shot);
  }

  /** Frees shots that have left `flying` with no entry, and that have no tallies. */
  freeAll(ended: RowList): void {
    const { core, shots } = this.parts;
    const { optionalTables } = shots;
    const { rows, length } = ended;
    for (let i = 0; i < optionalTables.length; i++) optionalTables[i].rows.deleteAll(ended);
    for (let i = 0; i < length; i++) {
      const pool = shots.poolOf(rows[i]);
      pool.state?.remove(rows[i]);
      core.entities.release(pool, rows[i]);
    }
  }

  private stop(shot: number, reason: DespawnReason): void {
    const { shots } = this.parts;
    shots.stopFlying(shot);
    if (shots.channels.despawn.wanted) shots.events.despawn(shot, reason, shots.tallies.hitsOf(shot));
  }

  private free(shot: number): void {
    const { core, shots } = this.parts;
    const { optionalTables } = shots;
    const pool = shots.poolOf(shot);
    shots.tallies.end(shot);
    for (let i = 0; i < optionalTables.length; i++) optionalTables[i].remove(shot);
    pool.state?.remove(shot);
    core.entities.release(pool, shot);
  }
}
