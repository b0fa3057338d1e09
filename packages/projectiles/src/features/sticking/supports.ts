import { type Bounds, RowSet, type Store } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { SweepShaper } from '../../collision/sweep-shaper.ts';
import type { Shots } from '../../shots/shots.ts';
import { SUPPORT_DEPTH } from './rest-index.ts';
import type { Rests } from './rests.ts';

/** Drops the resting shots whose wall, tile, ground or liquid has gone. */
export class Supports {
  /** Empty between commands and between the items of a tick. */
  private readonly unchecked = new RowSet();
  private readonly parts: { store: Store; level: Level; shots: Shots; shaper: SweepShaper; rests: Rests };

  constructor(parts: Supports['parts']) {
    this.parts = parts;
    parts.store.afterRestore(() => this.unchecked.clear());
  }

  /** Queues a check of the shots that rest within these bounds, or with none given, of them all. */
  recheckWithin(bounds?: Bounds): void {
    this.parts.rests.index.gather(bounds, this.unchecked);
  }

  /** Checks one queued shot, and is false if there is none. One at a time, since a fall can end a shot and set off skills. */
  checkNext(): boolean {
    const { unchecked } = this;
    if (unchecked.size === 0) return false;
    const { shots, rests } = this.parts;
    const shot = unchecked.next(0);
    unchecked.delete(shot);
    if (shots.resting.has(shot) && !this.isSupported(shot)) rests.drop(shot);
    return true;
  }

  private isSupported(shot: number): boolean {
    const { level, shots, shaper, rests } = this.parts;
    const { isFloating, normalX, normalY, normalZ } = rests.table.columns;
    const sweep = shaper.shape(shot, level.sweep.reset());
    const { x, y, z } = sweep.start.read(shots.Position, shot);
    const depth = SUPPORT_DEPTH * (1 + Math.abs(x) + Math.abs(y) + Math.abs(z));
    sweep.end.x = x - normalX[shot] * depth;
    sweep.end.y = y - normalY[shot] * depth;
    sweep.end.z = z - normalZ[shot] * depth;
    sweep.meetsGround = true;
    sweep.isHorizontal = false;
    if (isFloating[shot] === 0) return level.meets(sweep);
    if (!level.liquids.entry.meets(sweep)) return false;
    // One that a deeper liquid has covered must rise again.
    sweep.start.z = sweep.end.z = z + depth;
    return !level.liquids.entry.meets(sweep);
  }
}
