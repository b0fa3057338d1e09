import { type Core, nodeWith, type Place, type RowSet } from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { SkillDefinition } from '../definitions/skill.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { Feature } from '../feature.ts';
import { DelayedCasts } from '../invocations/delayed.ts';
import { AT_SPOT, AT_TARGET, type EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { LastingState } from '../invocations/stored.ts';
import type { Budget } from '../procs/budget.ts';
import type { CastRates } from './cast-rates.ts';
import type { Casts } from './casts.ts';
import type { Ranges } from './ranges.ts';

/** The place is where it is aimed. */
export interface WindupState extends LastingState {
  direction: Place;
}

interface Needs {
  core: Core;
  content: ContentIndex;
  casts: Casts;
  invocations: Invocations;
  castRates: CastRates;
  budget: Budget;
  runner: EffectRunner;
  ranges: Ranges;
}

/** Skills that have been cast, and whose effects are still to come. */
export class Windups implements Feature {
  readonly pending;
  readonly listings = { windups: (): WindupState[] => this.list() };
  readonly includes;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    const nodes = nodeWith('windup', 'cooldown', 'effects');
    this.pending = new DelayedCasts(parts, { name: 'Windup', kind: 'windup', columns: {}, nodes }, (row) =>
      this.finish(row),
    );
    this.includes = [this.pending];
  }

  start(use: EffectInvocation, skill: SkillDefinition): void {
    // The game may have shown where it will land, so it does not follow its target.
    if (use.aim === AT_TARGET) use.aim = AT_SPOT;
    this.pending.delay(use, skill.id, skill.at(this.parts.casts.Cast.level[use.cast]).windup);
  }

  list(): WindupState[] {
    const { pending } = this;
    const { invocations } = this.parts;
    return [...pending.rows].flatMap((row) => {
      const use = pending.open(row);
      const isLive = invocations.reanchor(use);
      const state = {
        direction: { ...use.heading },
        ...pending.describe(row, use.spot, pending.columns.dueAt[row]),
      };
      invocations.close();
      return isLive ? state : [];
    });
  }

  /** Adds the actors that the windups of kill and death triggers name. */
  listNamedByDeaths(into: RowSet): void {
    const { pending } = this;
    for (let row = pending.rows.next(0); row >= 0; row = pending.rows.next(row + 1))
      if (this.parts.casts.ancestry.answersDeath(pending.Invocation.cast[row])) pending.listNamed(row, into);
  }

  private finish(row: number): void {
    const { parts, pending } = this;
    const skill = parts.content.node<SkillDefinition>(pending.Invocation.node[row]);
    const use = pending.open(row);
    pending.remove(row);
    use.ignoresBudget = !use.isSecondary && parts.casts.isDirect(use.cast);
    if (parts.invocations.reanchor(use)) {
      const settings = skill.at(parts.casts.Cast.level[use.cast]);
      parts.ranges.dropUnfitTarget(use, settings);
      parts.runner.runAll(settings.effects, use);
    }
    parts.invocations.close();
  }
}
