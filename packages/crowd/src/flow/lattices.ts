import type { Bounds } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Blockers } from './blockers.ts';
import { type Clearance, Lattice } from './lattice.ts';

/** Past this many, all are forgotten, so that sizes which are no longer about do not pile up. */
const MOST_LATTICES = 256;

/** A lattice for each size of chaser. They are an index of the level, and no part of the state. */
export class Lattices {
  private readonly byClearance = new Map<string, { lattice: Lattice; isCurrent: boolean }>();
  private readonly level: Level;
  private readonly blockers: Blockers;

  constructor(level: Level, blockers: Blockers) {
    this.blockers = blockers;
    this.level = level;
  }

  of(clearance: Clearance): Lattice {
    const key = `${clearance.radius} ${clearance.halfWidth} ${clearance.halfDepth} ${clearance.avoidsBlockers}`;
    const known = this.byClearance.get(key);
    if (known?.isCurrent) return known.lattice;
    const lattice = new Lattice(this.level, this.blockers.edges, clearance, known?.lattice);
    if (this.byClearance.size >= MOST_LATTICES) this.byClearance.clear();
    this.byClearance.set(key, { lattice, isCurrent: true });
    return lattice;
  }

  /** The blockers have changed, so a lattice may have other ground to cover. */
  outdateExtents(): void {
    for (const known of this.byClearance.values()) known.isCurrent = false;
  }

  /** The level has changed within some bounds, or anywhere. */
  outdate(bounds?: Bounds): void {
    if (!bounds) {
      this.byClearance.clear();
      return;
    }
    for (const known of this.byClearance.values()) {
      known.lattice.forgetLinks(bounds);
      known.isCurrent = false;
    }
  }
}
