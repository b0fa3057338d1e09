import { field, groupBits, NONE, wholePart } from '@fusillade/ecs-core';
import { announceStrike } from '../areas/strike.ts';
import { effectsField, hitsField, passesWallsField } from '../definitions/shared.ts';
import { Stat } from '../modifiers/stats.ts';
import { defineEffect } from './effect.ts';

export const chainLightning = defineEffect({
  type: 'chain_lightning',
  about:
    'Strikes the target, or the actor nearest to the aim, and jumps on to the nearest that it has not struck. Walls block each bolt.',
  fields: {
    range: field.length("The longest jump, from one victim's centre to the next one's edge."),
    jumps: field.count('Victims after the first. It is the base of the `chains` stat.'),
    falloff: field.fraction('The share of its remaining damage that each jump costs it.').default(0),
    effects: effectsField('What it does to each.'),
    hits: hitsField,
    passesWalls: passesWallsField,
  },
  spreads: true,

  apply(parent, { range, jumps, falloff, effects, hits, passesWalls }, { fight }) {
    const { areas, casts, uses, procs } = fight;
    const { finder, victims, bodies } = fight.core;
    const use = uses.branch(parent);
    const struck = victims.create();
    if (use.spared !== NONE) victims.mark(struck, use.spared);
    // On a hit, the shot's victim was the first.
    const hasFirst = use.spared !== NONE && use.spared === use.target;
    let victim = use.target;
    for (
      let left = wholePart(casts.stat(use.cast, Stat.chains, jumps)) + (hasFirst ? 0 : 1);
      left > 0;
      left--
    ) {
      const search = areas.around(use, use.spot, groupBits(hits));
      search.range = range * casts.factor(use.cast, Stat.area);
      search.victims = struck;
      search.except = fight.ownerOf(use);
      search.sight = areas.sightFrom(use, use.origin, passesWalls);
      if (!finder.admits(search, victim) || !finder.sees(search, victim)) {
        search.picking = true;
        victim = finder.nearest(search);
        if (victim === NONE) break;
      }
      victims.mark(struck, victim);
      bodies.locate(victim, use.spot);
      announceStrike(fight, use, 'chain', use.spot)?.number(0).number(0);
      procs.spend(use, 1);
      areas.affect(use, use.origin, victim, effects);
      use.origin.copy(use.spot);
      use.scale *= 1 - falloff;
    }
    victims.release(struck);
    uses.close();
  },

  sees: (use, { passesWalls }, { fight }, actor) => fight.areas.sees(use, passesWalls, actor),
});
