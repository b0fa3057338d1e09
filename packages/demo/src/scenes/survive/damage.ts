import type { Combat, Content, DamageEvent } from 'fusillade';
import { familyOf, objectsIn } from '../../game/definitions.ts';
import { listed, metaOf, titleOf } from '../../game/meta.ts';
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

const knownSummoners = new WeakMap<Content, Map<string, string>>();

/** For each skill that a summon casts, the weapon that summons it. The chart asks often, so the answer is kept. */
function summonersIn(content: Content): Map<string, string> {
  const known = knownSummoners.get(content);
  if (known) return known;
  const summoners = new Map<string, string>();
  for (const weapon of listed(content.skills, 'weapon').keys()) {
    const family = familyOf(content, { section: 'skills', name: weapon });
    if (!family.some(({ section }) => section === 'actors')) continue;
    for (const { section, name } of family)
      if (section === 'skills' && metaOf(content.skills[name]).role !== 'weapon') summoners.set(name, weapon);
  }
  knownSummoners.set(content, summoners);
  return summoners;
}

/** By the titles that the player knows. An item gets the credit for what it sets off, and a weapon for the rest. */
export function byUpgrade(tally: Tally, content: Content): Tally {
  const { skills, modifiers } = content;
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
    const weapon = summonersIn(content).get(skill) ?? skill;
    addRow(merged, {
      cause: item ? titleOf(modifiers, item) : titleOf(skills, weapon),
      skill: item ?? weapon,
      amount,
    });
  }
  return merged;
}
