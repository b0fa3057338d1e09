import { NONE } from '@fusillade/ecs-core';
import type { ModifierSettings } from '../definitions/modifier.ts';
import { shareTag } from '../definitions/shared.ts';
import type { HeldModifiers } from './held.ts';

/** Whether an actor holds something that makes it immune to a modifier. */
export function isImmune(held: HeldModifiers, actor: number, { tags }: ModifierSettings): boolean {
  if (tags.length === 0) return false;
  for (let row = held.first(actor); row !== NONE; row = held.nextUnlike(row))
    if (held.isOn(row) && shareTag(held.settingsOf(row).immuneTo, tags)) return true;
  return false;
}

/** Whether one held modifier, the `ward`, gives immunity to another. None wards off its own kind. */
export function isWardedOff(held: HeldModifiers, row: number, ward: number): boolean {
  const { node } = held.columns;
  return node[row] !== node[ward] && shareTag(held.settingsOf(ward).immuneTo, held.settingsOf(row).tags);
}
