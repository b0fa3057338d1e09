import { type DamageGroup, NONE, wholePart } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

/** The settings of `chain_lightning`. */
export interface Chain {
  readonly range: number;
  readonly jumps: number;
  readonly effects: readonly EffectPart[];
  readonly falloff?: number | undefined;
  readonly hits?: DamageGroup | undefined;
  readonly passesWalls?: boolean | undefined;
}

type Needs = Pick<SkillCore, 'core' | 'casts' | 'invocations' | 'budget' | 'areas' | 'areaEffects'>;

/** Bolts that jump from actor to actor. */
export class Chains implements Feature {
  readonly actions = ['chain'] as const;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Strikes `use.target`, or the actor nearest to `use.spot`, and jumps on from there. */
  chain(
    parent: EffectInvocation,
    { range, jumps, effects, falloff = 0, hits = 'enemies', passesWalls = false }: Chain,
  ): void {
    const { areaEffects, areas, casts, invocations, budget } = this.parts;
    const { finder, victims } = this.parts.core;
    const use = invocations.branch(parent);
    const struck = victims.create();
    if (use.spared !== NONE) victims.mark(struck, use.spared);
    // On a hit, the shot's victim was the first.
    const hasFirst = use.spared !== NONE && use.spared === use.target;
    const reach = range * casts.factor(use.cast, Stat.area);
    let victim = use.target;
    for (
      let left = wholePart(casts.stat(use.cast, Stat.chains, jumps)) + (hasFirst ? 0 : 1);
      left > 0;
      left--
    ) {
      const search = areas.around(use, use.spot, hits);
      search.range = reach;
      search.victims = struck;
      search.except = invocations.casterOf(use);
      search.sight = areas.sightFrom(use, use.origin, passesWalls);
      if (!finder.admits(search, victim) || !finder.sees(search, victim)) {
        search.picking = true;
        victim = finder.nearest(search);
        budget.spendOnSearch(use, victim);
        if (victim === NONE) break;
      }
      victims.mark(struck, victim);
      invocations.spotOn(use, victim);
      areas.announceStrike(use, 'chain', use.spot, 0, 0);
      budget.spend(use, 1);
      areaEffects.affect(use, use.origin, victim, effects);
      use.origin.copy(use.spot);
      use.scale *= 1 - falloff;
    }
    victims.release(struck);
    invocations.close();
  }
}
