import { ints, NONE, Table } from '@fusillade/ecs-core';

/** An index of another table's rows by actor. It is not saved, so no outcome may depend on its order. */
export class RowsByActor {
  private readonly heads = new Table({ first: ints() });
  private readonly links = new Table({ actor: ints(), previous: ints(), next: ints() });

  first(actor: number): number {
    return this.heads.rows.has(actor) ? this.heads.columns.first[actor] : NONE;
  }

  /** It still answers for a row that has just been removed. */
  next(row: number): number {
    return this.links.columns.next[row];
  }

  add(actor: number, row: number): void {
    const { heads, links } = this;
    const first = this.first(actor);
    links.put(row);
    links.columns.actor[row] = actor;
    links.columns.next[row] = first;
    if (first !== NONE) links.columns.previous[first] = row;
    heads.put(actor);
    heads.columns.first[actor] = row;
  }

  remove(row: number): void {
    if (!this.links.rows.has(row)) return;
    const { actor, previous, next } = this.links.columns;
    if (previous[row] === NONE) this.heads.columns.first[actor[row]] = next[row];
    else next[previous[row]] = next[row];
    if (next[row] !== NONE) previous[next[row]] = previous[row];
    this.links.remove(row);
  }

  clear(): void {
    this.heads.rows.clear();
    this.links.rows.clear();
  }
}
