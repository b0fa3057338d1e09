import { field, NONE, type SettingsOf, wholePart } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { effectsField, hitsField, passesWallsField } from '../../definitions/shared.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

export const chainFields = {
  range: field.length("The longest jump, from one victim's centre to the next one's edge."),
  jumps: field.count('Victims after the first. It is the base of the `chains` stat.'),
  falloff: field.fraction('The share of its remaining damage that each jump costs it.').default(0),
  effects: effectsField('What it does to each.'),
  hits: hitsField,
  passesWalls: passesWallsField,
};

type ChainSettings = SettingsOf<typeof chainFields>;

type Needs = Pick<SkillCore, 'core' | 'casts' | 'invocations' | 'procs' | 'areas'>;

/** Bolts that jump from actor to actor. */
export class Chains {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  strike(
    parent: EffectInvocation,
    { range, jumps, falloff, effects, hits, passesWalls }: ChainSettings,
  ): void {
    const { areas, casts, invocations, procs } = this.parts;
    const { finder, victims, bodies } = this.parts.core;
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
        if (victim === NONE) break;
      }
      victims.mark(struck, victim);
      bodies.locate(victim, use.spot);
      areas.announceStrike(use, 'chain', use.spot, 0, 0);
      procs.spend(use, 1);
      areas.affect(use, use.origin, victim, effects);
      use.origin.copy(use.spot);
      use.scale *= 1 - falloff;
    }
    victims.release(struck);
    invocations.close();
  }
}
