import { NONE, type Reading } from '@fusillade/ecs-core';
import { NO_TAGS } from '../definitions/shared.ts';
import type { HeldModifiers } from '../modifiers/held.ts';
import { STAT_BASES } from '../modifiers/stats.ts';
import type { ActorTags } from './actor-tags.ts';
import type { HeldReadings } from './readings.ts';
import type { Scope } from './scope.ts';

interface Needs {
  held: HeldModifiers;
  actorTags: ActorTags;
}

/** Takes the readings that follow from an actor's modifiers: `stat`, `stacks`, `tag` and `shield`. */
export function readHeld({ held, actorTags }: Needs): HeldReadings {
  function hasTag(actor: number, tag: string): boolean {
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row])
      if (held.settingsOf(row).tags.includes(tag)) return true;
    return actorTags.of(actor).includes(tag);
  }

  /** Those that are fitted to slots count too. */
  function stacksOf(actor: number, modifier: number): number {
    const { node, stacks, next } = held.columns;
    let sum = 0;
    for (let row = held.first(actor); row !== NONE; row = next[row])
      if (node[row] === modifier) sum += stacks[row];
    return sum;
  }

  return ({ quantity, stat, modifier, tag }: Reading, actor: number, into: Scope) => {
    if (quantity === 'stat') into.value = held.total(actor, stat, NO_TAGS).apply(STAT_BASES[stat] ?? 0);
    else if (quantity === 'held') into.value = stacksOf(actor, modifier.id);
    else if (quantity === 'tag') into.value = +hasTag(actor, tag);
    else into.value = 0;
  };
}
