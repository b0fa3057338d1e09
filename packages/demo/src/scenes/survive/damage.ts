import type { Combat, Content, DamageEvent } from 'fusillade';
import { objectsIn } from '../../game/definitions.ts';
import { listed, titleOf } from '../../game/meta.ts';
import { addRow, CAUSE_SEPARATOR, type Tally } from '../../game/tally.ts';

/** Reports damage without its overkill. Events come after the tick, so this follows each actor's health itself. */
export function onHealthTaken(combat: Combat, listener: (event: DamageEvent) => void): void {
  const healths = new Map(combat.actors().map(({ actor, health }) => [actor, health]));
  // An actor that has come since is at full health until its first wound.
  const healthOf = (actor: number) => healths.get(actor) ?? combat.getActor(actor)?.maxHealth ?? Infinity;
  combat.events.on('heal', ({ target, amount }) => healths.set(target, healthOf(target) + amount));
  combat.events.on('kill', ({ target }) => healths.delete(target));
  combat.events.on('damage', (event) => {
    const health = healthOf(event.target);
    healths.set(event.target, health - event.amount);
    listener({ ...event, amount: Math.min(health, event.amount) });
  });
}

/** By the titles that the player knows. An item gets the credit for what it sets off, and a weapon for the rest. */
export function byUpgrade(tally: Tally, { skills, modifiers }: Content): Tally {
  const itemsByCause = new Map<unknown, string>();
  for (const item of listed(modifiers, 'item').keys()) {
    for (const { skill } of objectsIn(modifiers[item])) itemsByCause.set(skill, item).set(item, item);
  }
  const merged: Tally = [];
  for (const { cause, skill, amount } of tally) {
    const item = cause
      .split(CAUSE_SEPARATOR)
      .map((name) => itemsByCause.get(name))
      .findLast(Boolean);
    addRow(merged, {
      cause: item ? titleOf(modifiers, item) : titleOf(skills, skill),
      skill: item ?? skill,
      amount,
    });
  }
  return merged;
}
