import { type Bodies, type Core, floats, type Handle, ints, NONE } from '@fusillade/ecs-core';
import type { Feature } from '../feature.ts';

/** An actor inherits from no more generations of summoners than this. */
export const DEEPEST_INHERITANCE = 8;

/** Who summoned each summoned actor, and what it has from them. */
export class Lineage implements Feature {
  readonly tables = { Lineage: { subsetOf: 'Body' } };
  /** By actor. */
  readonly table;
  private readonly bodies: Bodies;

  constructor({ store, bodies }: Core) {
    this.bodies = bodies;
    this.table = store.table('Lineage', {
      /** Handles, which may have gone stale: its summoner, and the first summoner of its line. */
      summoner: floats(),
      credit: floats(),
      inherits: ints(),
    });
  }

  /** It may have gone stale. NONE for an actor that nobody summoned. */
  summonerHandleOf(actor: number): Handle {
    return this.table.rows.has(actor) ? this.table.columns.summoner[actor] : NONE;
  }

  /** NONE once that has been removed. */
  parentOf(actor: number): number {
    return this.table.rows.has(actor) ? this.bodies.findIn(this.table.columns.summoner, actor) : NONE;
  }

  /** NONE once that has died. */
  summonerOf(actor: number): number {
    const parent = this.parentOf(actor);
    return this.bodies.isAlive(parent) ? parent : NONE;
  }

  /** The actor whose stats and shot changes it adds to its own, or NONE. */
  inheritsFrom(actor: number): number {
    return this.table.rows.has(actor) && this.table.columns.inherits[actor] === 1
      ? this.parentOf(actor)
      : NONE;
  }

  /** An actor, and then each that it inherits from. */
  inheritanceOf(actor: number): number[] {
    const holders = [];
    for (
      let holder = actor;
      holder !== NONE && holders.length <= DEEPEST_INHERITANCE;
      holder = this.inheritsFrom(holder)
    )
      holders.push(holder);
    return holders;
  }

  actorRemoved(actor: number): void {
    this.table.remove(actor);
  }
}
