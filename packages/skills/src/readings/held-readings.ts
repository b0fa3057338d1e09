import { NONE, type Reading } from '@fusillade/ecs-core';
import type { Lineage } from '../actors/lineage.ts';
import type { Shields } from '../damage/shields.ts';
import { type ContentIndex, isCastStat } from '../definitions/catalog.ts';
import { NO_TAGS } from '../definitions/shared.ts';
import type { HeldModifiers } from '../modifiers/held.ts';
import { STAT_BASES } from '../modifiers/stats.ts';
import type { StatTotals } from '../modifiers/totals.ts';
import type { ActorTags } from './actor-tags.ts';
import type { HeldReadings } from './readings.ts';
import type { Scope } from './scope.ts';

interface Needs {
  content: ContentIndex;
  lineage: Lineage;
  held: HeldModifiers;
  totals: StatTotals;
  actorTags: ActorTags;
  shields: Shields;
}

/** Takes the readings that follow from an actor's modifiers: `stat`, `stacks`, `tag`, `tagged` and `shield`. */
export function readHeld({ content, lineage, held, totals, actorTags, shields }: Needs): HeldReadings {
  function hasTag(actor: number, tag: string): boolean {
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row])
      if (held.settingsOf(row).tags.includes(tag)) return true;
    return actorTags.of(actor).includes(tag);
  }

  /** A modifier with independent stacks, or in several slots, has several rows. Only the first counts. */
  function countTagged(actor: number, tag: string): number {
    const { next, node } = held.columns;
    let count = 0;
    for (let row = held.first(actor); row !== NONE; row = next[row]) {
      if (!held.settingsOf(row).tags.includes(tag)) continue;
      let first = held.first(actor);
      while (node[first] !== node[row]) first = next[first];
      if (first === row) count++;
    }
    return count;
  }

  function totalOf(actor: number, stat: number) {
    const isInherited = lineage.inheritsFrom(actor) !== NONE && isCastStat(stat, content.catalog);
    return isInherited ? totals.castTotal(actor, stat, NO_TAGS) : totals.total(actor, stat, NO_TAGS);
  }

  return ({ quantity, stat, modifier, tag }: Reading, actor: number, into: Scope) => {
    if (quantity === 'stat') into.value = totalOf(actor, stat).apply(STAT_BASES[stat] ?? 0);
    else if (quantity === 'held') into.value = held.stacksOf(actor, modifier.id);
    else if (quantity === 'tag') into.value = +hasTag(actor, tag);
    else if (quantity === 'tagged') into.value = countTagged(actor, tag);
    else into.value = shields.of(actor);
  };
}
