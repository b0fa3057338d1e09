import { type Core, floats, ints, SortedRows, Table, TIE_SLACK, Vector } from '@fusillade/ecs-core';
import type { Vitals } from '../damage/vitals.ts';
import type { TargetSettings } from '../definitions/skill.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';

interface Needs {
  core: Pick<Core, 'bodies' | 'finder' | 'random'>;
  vitals: Vitals;
}

/** The actors that one search for targets has to choose from, rated by its mode. The lowest rank wins, and the lowest entity among equals. */
export class Candidates {
  /** A rank must be lower by its `margin` to win, so that rounding breaks no tie. */
  readonly columns = { actor: ints(), rank: floats(), margin: floats() };
  count = 0;
  private readonly table = new Table(this.columns);
  private readonly order = new SortedRows();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Rates an actor that the invocation's search has found. */
  add(use: EffectInvocation, mode: TargetSettings['mode'], actor: number): void {
    const { place } = this;
    const { core, vitals } = this.parts;
    const row = this.count++;
    this.table.reserve(this.count);
    const { rank, margin } = this.columns;
    this.columns.actor[row] = actor;
    margin[row] = 0;
    if (mode === 'weakest') rank[row] = vitals.Health.current[actor];
    else if (mode === 'strongest') rank[row] = -vitals.Health.current[actor];
    else if (mode === 'random') rank[row] = -core.random.next();
    else if (mode !== 'flanking') {
      core.finder.reaches(use.search, actor);
      rank[row] = mode === 'furthest' ? -use.search.gap : use.search.gap;
      margin[row] = use.search.measureTies().tieSlack;
    } else {
      core.bodies.locate(actor, place);
      const hasBearing = place.pointAlong(use.origin, place);
      rank[row] = hasBearing ? Math.abs(place.x * use.heading.x + place.y * use.heading.y) : 1;
      margin[row] = TIE_SLACK;
    }
  }

  /** Whether one row is better than an earlier one. */
  beats(row: number, earlier: number): boolean {
    const { rank, margin } = this.columns;
    return rank[row] < rank[earlier] - margin[row];
  }

  /** The rows, best first. */
  sort(): Int32Array {
    const { order } = this;
    const { actor, rank } = this.columns;
    for (order.length = 0; order.length < this.count; ) order.push(order.length);
    order.sort(rank, actor);
    // Ranks within a margin of each other become equal, so that the second sort puts those in order of entity.
    const { rows } = order;
    for (let i = 1; i < this.count; i++)
      if (!this.beats(rows[i - 1], rows[i])) rank[rows[i]] = rank[rows[i - 1]];
    order.sort(rank, actor);
    return rows;
  }
}
