import { ActorRecords, type Core, floats, ints, LEVEL, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ModifierDefinition } from '../definitions/modifier.ts';
import type { Feature } from '../feature.ts';
import type { Potency } from './potency.ts';

/** How much of a modifier to apply. */
export interface Dose {
  /** 1 if left out. */
  readonly stacks?: number | undefined;
  /** Seconds, in place of the modifier's own. */
  readonly duration?: number | undefined;
}

/** One applying of a modifier. Whoever keeps it has a reference to its cast. */
export class Application {
  level = 0;
  /** The applier's, or NONE if there is no applier or nothing acts in its name. */
  cast = NONE;
  endsAt = 0;
}

/**
 * The applications that wait under a stronger one of the same modifier. Their time runs meanwhile, so only
 * one that outlasts all that are stronger is worth keeping.
 */
export class WaitingApplications implements Feature {
  readonly tables: Feature['tables'] = {
    WaitingModifier: { definitions: { node: 'modifier' }, optionalLinks: { cast: 'Cast' } },
  };
  private readonly records;
  private readonly loaded = new Application();
  private readonly strongest = new Application();
  private readonly casts: Casts;
  private readonly potency: Potency;

  constructor(core: Core, casts: Casts, potency: Potency) {
    this.casts = casts;
    this.potency = potency;
    this.records = new ActorRecords(core, 'WaitingModifier', {
      level: ints(LEVEL),
      cast: ints(),
      endsAt: floats(),
    });
  }

  /** Returns the one that is to hold, and keeps or releases the other. Of two equals, the newer has the later end. */
  contest(actor: number, modifier: ModifierDefinition, held: Application, added: Application): Application {
    const order = this.compare(actor, modifier, added, held);
    if (order === 0) added.endsAt = Math.max(added.endsAt, held.endsAt);
    const winner = order < 0 ? held : added;
    const loser = order < 0 ? added : held;
    this.dropOutdone(actor, modifier, added);
    if (loser.endsAt > winner.endsAt && !this.isOutdone(actor, modifier, loser)) {
      const row = this.records.attach(actor, modifier.id);
      const { level, cast, endsAt } = this.records.columns;
      level[row] = loser.level;
      cast[row] = loser.cast;
      endsAt[row] = loser.endsAt;
    } else this.casts.release(loser.cast);
    return winner;
  }

  /** Removes the next in line, which is the first to end, and returns it in a shared record. */
  takeStrongest(actor: number, modifier: ModifierDefinition): Application | undefined {
    const { records } = this;
    const { node, endsAt, next } = records.columns;
    let best = NONE;
    for (let row = records.first(actor); row !== NONE; row = next[row]) {
      if (node[row] === modifier.id && (best === NONE || endsAt[row] < endsAt[best])) best = row;
    }
    if (best === NONE) return undefined;
    records.detach(best);
    return this.load(best, this.strongest);
  }

  /** If a permanent one waits, removes all that wait, and returns that one in a shared record. */
  takePermanent(actor: number, modifier: ModifierDefinition): Application | undefined {
    if (this.permanentLevel(actor, modifier.id) === 0) return undefined;
    let next = this.takeStrongest(actor, modifier);
    for (; next && next.endsAt !== Infinity; next = this.takeStrongest(actor, modifier))
      this.casts.release(next.cast);
    return next;
  }

  /** 0 if none waits. */
  lastEnd(actor: number, modifier: number): number {
    const { node, endsAt, next } = this.records.columns;
    let last = 0;
    for (let row = this.records.first(actor); row !== NONE; row = next[row]) {
      if (node[row] === modifier) last = Math.max(last, endsAt[row]);
    }
    return last;
  }

  /** The level of the permanent one, or 0 if none waits. */
  permanentLevel(actor: number, modifier: number): number {
    const { node, level, endsAt, next } = this.records.columns;
    let row = this.records.first(actor);
    while (row !== NONE && (node[row] !== modifier || endsAt[row] !== Infinity)) row = next[row];
    return level[row];
  }

  dropAll(actor: number, modifier: number): void {
    const { node, next } = this.records.columns;
    for (let row = this.records.first(actor); row !== NONE; row = next[row]) {
      if (node[row] === modifier) this.drop(row);
    }
  }

  private dropOutdone(actor: number, modifier: ModifierDefinition, rival: Application): void {
    const { node, next } = this.records.columns;
    for (let row = this.records.first(actor); row !== NONE; row = next[row]) {
      if (node[row] === modifier.id && this.outdoes(actor, modifier, rival, this.load(row, this.loaded)))
        this.drop(row);
    }
  }

  private isOutdone(actor: number, modifier: ModifierDefinition, application: Application): boolean {
    const { node, next } = this.records.columns;
    for (let row = this.records.first(actor); row !== NONE; row = next[row]) {
      if (
        node[row] === modifier.id &&
        this.outdoes(actor, modifier, this.load(row, this.loaded), application)
      )
        return true;
    }
    return false;
  }

  /** Whether `a` is as strong as `b` for as long. */
  private outdoes(actor: number, modifier: ModifierDefinition, a: Application, b: Application): boolean {
    return a.endsAt >= b.endsAt && this.compare(actor, modifier, a, b) >= 0;
  }

  /** Above 0 if `a` is the stronger: by level, then by the damage of a pulse, or else of its triggers. */
  private compare(actor: number, modifier: ModifierDefinition, a: Application, b: Application): number {
    if (a.level !== b.level) return a.level - b.level;
    if (a.cast === b.cast) return 0;
    const { periodic, triggers } = modifier.at(a.level);
    const effects = periodic?.effects ?? triggers.flatMap((trigger) => trigger.at(a.level).effects ?? []);
    return this.potency.compare(a.cast, b.cast, effects, a.level, actor);
  }

  private load(row: number, into: Application): Application {
    const { level, cast, endsAt } = this.records.columns;
    into.level = level[row];
    into.cast = cast[row];
    into.endsAt = endsAt[row];
    return into;
  }

  private drop(row: number): void {
    this.casts.release(this.records.columns.cast[row]);
    this.records.detach(row);
  }
}
