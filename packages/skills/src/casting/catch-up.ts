import { type Core, NONE } from '@fusillade/ecs-core';
import type { Casts } from './casts.ts';
import type { Slots } from './slots.ts';

interface Needs {
  core: Pick<Core, 'bodies'>;
  casts: Casts;
  slots: Slots;
}

/**
 * The cast for an orb or an aura, which may begin long after its skill was cast. It has the owner's present team and
 * stats, and any level that the skill has since been given. NONE if the skill has since been unequipped.
 * The caller takes over a reference.
 */
export function catchUp(cast: number, parts: Needs): number {
  const { core, casts } = parts;
  const { owner, team, level } = casts.Cast;
  const actor = core.bodies.findIn(owner, cast);
  if (isUnequipped(cast, parts)) return NONE;
  if (!core.bodies.isAlive(actor)) return casts.retain(cast);
  const newLevel = presentLevel(cast, actor, parts);
  const isCurrent =
    newLevel === level[cast] && team[cast] === core.bodies.Body.team[actor] && !casts.isOutdated(cast, actor);
  return isCurrent ? casts.retain(cast) : casts.renew(cast, actor, newLevel);
}

/** A cast's own level, unless its skill has been equipped at another since it began. */
export function presentLevel(cast: number, actor: number, parts: Needs): number {
  const { slots } = parts;
  const { level, skill, slot } = parts.casts.Cast;
  const isOlder = beganBefore(slots.columns.castsAtLevel, cast, parts);
  return (isOlder && slots.equippedLevel(actor, skill[cast], slot[cast])) || level[cast];
}

/** Whether a cast's skill has been unequipped since it began, or the fitted modifier that cast it has been parted from its weapon. */
export const isUnequipped = (cast: number, parts: Needs) =>
  isUnfitted(cast, parts) || beganBefore(parts.slots.columns.castsAtUnequip, cast, parts);

/**
 * Whether the fitted modifier behind a cast has been parted from its weapon. It is false if the cast comes through
 * a skill that is itself equipped in that slot, since the two share one aura.
 */
export function isUnfitted(cast: number, { core, casts, slots }: Needs): boolean {
  const { owner, parent, via, slot } = casts.Cast;
  const first = casts.firstOf(cast);
  if (casts.Cast.isUnfitted[first] === 0) return false;
  const actor = core.bodies.findIn(owner, cast);
  for (let step = cast; step !== parent[first]; step = parent[step])
    if (slots.equippedLevel(actor, via[step], slot[cast]) > 0) return false;
  return true;
}

/** Whether a cast began before its skill's count of casts was noted in a column of the slots. */
function beganBefore(counts: Float64Array, cast: number, { core, casts, slots }: Needs): boolean {
  const { owner, skill, slot, serial } = casts.Cast;
  const first = casts.firstOf(cast);
  return serial[first] < counts[slots.find(core.bodies.findIn(owner, cast), skill[cast], slot[cast])];
}
