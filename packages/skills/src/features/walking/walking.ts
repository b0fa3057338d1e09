import type { Move } from '@fusillade/crowd';
import { NONE, RowSet, texts } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { isModifier } from '../../definitions/modifier.ts';
import type { Feature } from '../../feature.ts';
import type { DefinedActors } from '../defined-actors/defined-actors.ts';

type Needs = Pick<SkillCore, 'core' | 'content' | 'crowd' | 'held' | 'aims'> & {
  definedActors: DefinedActors;
};

/** Decides which move each actor has: its newest modifier's, or the game's for it alone, or its definition's. */
export class Walking implements Feature {
  readonly tables: Feature['tables'] = {
    Walker: { subsetOf: 'Body' },
    WalkPlan: { subsetOf: 'Walker' },
    OwnMove: { subsetOf: 'Walker' },
  };
  /** By actor. */
  private readonly ownMoves;
  /** The actors whose move must be decided again before they next walk. */
  private readonly undecided = new RowSet();
  private readonly modifiersHaveMoves: boolean;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    const { store, bodies } = parts.core;
    this.parts = parts;
    this.ownMoves = store.table('OwnMove', { json: texts() });
    this.modifiersHaveMoves = parts.content.catalog.nodes.some((node) => isModifier(node) && node.at(1).move);
    store.afterRestore(() => {
      this.undecided.setRuns((this.modifiersHaveMoves ? bodies : parts.crowd.walkers).rows.toRuns());
    });
  }

  /** Gives one actor a move in place of its definition's. The JSON `null` is none at all. */
  setOwnMove(actor: number, json: string): void {
    this.parts.crowd.walkers.enlist(actor);
    this.ownMoves.put(actor);
    this.ownMoves.columns.json[actor] = json;
    this.undecided.add(actor);
  }

  /** Sets the velocity of every actor that has a move. */
  steerAll(): void {
    const { undecided } = this;
    const { crowd, aims } = this.parts;
    for (let actor = undecided.next(0); actor >= 0; actor = undecided.next(actor + 1)) this.decide(actor);
    undecided.clear();
    crowd.moves.steerAll(aims);
  }

  modifiersChanged(actor: number): void {
    if (this.modifiersHaveMoves || this.parts.crowd.walkers.rows.has(actor)) this.undecided.add(actor);
  }

  actorRemoved(actor: number): void {
    this.undecided.delete(actor);
    this.ownMoves.remove(actor);
    this.parts.crowd.moves.remove(actor);
  }

  private decide(actor: number): void {
    const { held, crowd, definedActors } = this.parts;
    const definition = definedActors.definitionOf(actor);
    let level = definition ? definedActors.table.columns.level[actor] : 1;
    let move: Move | undefined = this.ownMoves.rows.has(actor)
      ? this.parts.content.catalog.readMove(this.ownMoves.columns.json[actor])
      : definition?.at(level).move;
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
      if (!held.settingsOf(row).move || !held.isOn(row)) continue;
      move = held.settingsOf(row).move;
      level = held.columns.level[row];
    }
    crowd.moves.set(actor, move, level);
  }
}
