import { NONE, type Reading } from '@fusillade/ecs-core';
import type { Lineage } from '../actors/lineage.ts';
import type { Shields } from '../damage/shields.ts';
import { type ContentIndex, isCastStat } from '../definitions/catalog.ts';
import type { ModifierDefinition } from '../definitions/modifier.ts';
import { NO_TAGS } from '../definitions/shared.ts';
import type { HeldModifiers } from '../modifiers/held.ts';
import { STAT_BASES } from '../modifiers/stats.ts';
import type { StatTotals } from '../modifiers/totals.ts';
import type { ActorTags } from './actor-tags.ts';
import type { HeldReadings } from './readings.ts';
import type { Scope } from './scope.ts';
import type { StacksAtDeath } from './stacks-at-death.ts';

interface Needs {
  content: ContentIndex;
  lineage: Lineage;
  held: HeldModifiers;
  stacksAtDeath: StacksAtDeath;
  totals: StatTotals;
  actorTags: ActorTags;
  shields: Shields;
}

/** Takes the readings that follow from an actor's modifiers: `stat`, `stacks`, `tag`, `tagged` and `shield`. */
export function readHeld({
  content,
  lineage,
  held,
  stacksAtDeath,
  totals,
  actorTags,
  shields,
}: Needs): HeldReadings {
  const modifiersOf = (actor: number) => (stacksAtDeath.first(actor) === NONE ? held : stacksAtDeath);
  const isTagged = (modifier: number, tag: string) =>
    content.node<ModifierDefinition>(modifier).at(1).tags.includes(tag);

  function hasTag(actor: number, tag: string): boolean {
    const modifiers = modifiersOf(actor);
    const { next, node } = modifiers.columns;
    for (let row = modifiers.first(actor); row !== NONE; row = next[row])
      if (isTagged(node[row], tag)) return true;
    return actorTags.of(actor).includes(tag);
  }

  /** A modifier with independent stacks, or in several slots, has several rows. Only the first counts. */
  function countTagged(actor: number, tag: string): number {
    const modifiers = modifiersOf(actor);
    const { next, node } = modifiers.columns;
    let count = 0;
    for (let row = modifiers.first(actor); row !== NONE; row = next[row]) {
      if (!isTagged(node[row], tag)) continue;
      let first = modifiers.first(actor);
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
    else if (quantity === 'held') into.value = modifiersOf(actor).stacksOf(actor, modifier.id);
    else if (quantity === 'tag') into.value = +hasTag(actor, tag);
    else if (quantity === 'tagged') into.value = countTagged(actor, tag);
    else into.value = shields.of(actor);
  };
}
