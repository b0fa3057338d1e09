import { type Columns, NONE, Vector } from '@fusillade/ecs-core';
import type { CastRates } from '../casting/cast-rates.ts';
import type { Budget } from '../procs/budget.ts';
import { AT_TARGET, type EffectInvocation, IGNORES_STUN } from './invocation.ts';
import { RowsByActor } from './rows-by-actor.ts';
import { StoredInvocations, type StoredNeeds, type StoredSpec } from './stored.ts';

/** How many rows can follow a change of `castRate` for a unit of the proc budget. */
const ROWS_PER_UNIT = 8;

export interface OngoingSpec<C extends Columns> extends StoredSpec<C> {
  /** A row was following a target, and has had to let go of it. `place` is where that last stood. */
  readonly loseTarget?: (row: number, place: Vector) => void;
}

export interface OngoingNeeds extends StoredNeeds {
  castRates: CastRates;
  budget: Budget;
}

/**
 * Stored invocations that a caster keeps up, such as windups, bursts and beams. One that is anchored ends when its
 * caster dies or leaves and, if it is interruptible, when its caster is stunned or unequips the skill.
 */
export class OngoingCasts<C extends Columns> extends StoredInvocations<C> {
  protected readonly anchored = new RowsByActor();
  /** By the target that each follows. */
  private readonly following = new RowsByActor();
  protected readonly castRates: CastRates;
  private readonly onLoss: OngoingSpec<C>['loseTarget'];
  private readonly place = new Vector();
  private readonly budget: Budget;

  constructor(parts: OngoingNeeds, spec: OngoingSpec<C>) {
    super(parts, spec);
    this.onLoss = spec.loseTarget;
    this.castRates = parts.castRates;
    this.budget = parts.budget;
    parts.core.store.afterRestore(() => {
      this.anchored.clear();
      this.following.clear();
      for (const row of this.rows) this.index(row);
    });
  }

  /** A new row, or NONE if a stun forbids it. */
  begin(use: EffectInvocation, node: number): number {
    if (
      use.anchored &&
      !use.ignoresStun &&
      this.castRates.isInterrupted(this.parts.invocations.casterOf(use), use.cast)
    )
      return NONE;
    const row = this.add(use, node);
    this.index(row);
    return row;
  }

  override remove(row: number): void {
    this.anchored.remove(row);
    this.following.remove(row);
    super.remove(row);
  }

  actorStopped(actor: number): void {
    while (this.anchored.first(actor) !== NONE) this.end(this.anchored.first(actor));
  }

  actorRemoved(actor: number): void {
    while (this.following.first(actor) !== NONE) this.loseTarget(this.following.first(actor), actor);
  }

  castRateChanged(actor: number): void {
    const { anchored } = this;
    let count = 0;
    for (let row = anchored.first(actor); row !== NONE; row = anchored.next(row), count++) {
      if ((this.Invocation.flags[row] & IGNORES_STUN) !== 0) continue;
      if (this.castRates.isInterrupted(actor, this.Invocation.cast[row])) this.end(row);
    }
    this.budget.chargeUpkeep((count / ROWS_PER_UNIT) | 0, actor);
  }

  skillUnequipped(actor: number, skill: number, slot: number): void {
    const { anchored } = this;
    for (let row = anchored.first(actor); row !== NONE; row = anchored.next(row)) {
      const cast = this.Invocation.cast[row];
      if (this.parts.casts.isFrom(cast, skill, slot) && this.castRates.isInterruptible(cast)) this.end(row);
    }
  }

  /** A row lets go of a target that is to be untargetable, or that turns from its enemy to its ally or back. */
  sidesChanging(actor: number, team: number, isTargetable: boolean): void {
    const { bodies, teams } = this.parts.core;
    const { Body } = bodies;
    const isHiding = !isTargetable && Body.targetable[actor] === 1;
    for (const row of this.rows) {
      const target = bodies.findIn(this.Invocation.target, row);
      if (target === NONE) continue;
      const before = teams.relation(this.teamOf(row), Body.team[target]);
      const after = teams.relation(
        this.anchorOf(row) === actor ? team : this.teamOf(row),
        target === actor ? team : Body.team[target],
      );
      if (before !== after || (isHiding && target === actor)) this.loseTarget(row, target);
    }
  }

  moveSpot(row: number, { x, y, z }: Vector): void {
    const { spotX, spotY, spotZ } = this.Invocation;
    spotX[row] = x;
    spotY[row] = y;
    spotZ[row] = z;
  }

  private loseTarget(row: number, target: number): void {
    this.following.remove(row);
    this.Invocation.target[row] = NONE;
    this.parts.core.bodies.locate(target, this.place);
    if (this.Invocation.aim[row] === AT_TARGET) this.onLoss?.(row, this.place);
  }

  private index(row: number): void {
    const caster = this.anchorOf(row);
    if (caster !== NONE) this.anchored.add(caster, row);
    const target = this.parts.core.bodies.findIn(this.Invocation.target, row);
    if (target !== NONE && this.Invocation.aim[row] === AT_TARGET) this.following.add(target, row);
  }
}
