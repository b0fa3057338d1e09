import type { Core, Probes } from '@fusillade/ecs-core';
import { type Solid, Sweep } from '../collision/sweep.ts';
import { Walls } from './walls.ts';

/** Everything that stands still and stops shots. */
export class Level implements Solid {
  readonly walls: Walls;
  /** For any caller's one-off question. */
  readonly sweep = new Sweep();

  constructor(core: Core) {
    this.walls = new Walls(core);
  }

  get isEmpty(): boolean {
    return this.walls.table.rows.size === 0;
  }

  /** The reach of the discs that will probe it. */
  setMargin(margin: number): void {
    this.walls.setMargin(margin);
  }

  /** Flags the shots that may meet an obstacle this tick. */
  probe(probes: Probes): void {
    if (!this.isEmpty) this.walls.probe(probes);
  }

  /** Finds the first obstacle that a sweep moves into. */
  meets(sweep: Sweep): boolean {
    return !this.isEmpty && this.walls.meets(sweep);
  }
}
