import type { Combat, Content } from 'fusillade';
import { renamesIn } from '../../game/renames.ts';
import { addRow, CAUSE_SEPARATOR, type Tally } from '../../game/tally.ts';
import { progressOf, type Run, updateProgress } from './state.ts';

type Renames = ReadonlyMap<string, string>;

/** The engine drops what has lost its name. This gives it back under the new one, with its level and its stacks. */
export function followRenames(run: Run, before: Content, fightBefore: () => Combat): void {
  const { combat, state } = run;
  const skills = renamesIn('skills', before, combat.content);
  const modifiers = renamesIn('modifiers', before, combat.content);
  if (skills.size + modifiers.size === 0) return;
  const earlier = fightBefore();
  // Modifiers go first, since one may bring a skill with it.
  giveModifiersBack(combat, earlier, modifiers);
  giveSkillsBack(combat, earlier, skills);
  const offer = progressOf(run).offer.map(({ kind, name }) => ({
    kind,
    name: (kind === 'weapon' ? skills : modifiers).get(name) ?? name,
  }));
  if (offer.length > 0) updateProgress(run, { offer });
  state.tally = renamedTally(state.tally, new Map([...modifiers, ...skills]));
}

function giveModifiersBack(combat: Combat, earlier: Combat, renames: Renames): void {
  for (const { actor } of earlier.actors()) {
    for (const { name, stacks, level, remaining } of earlier.getModifiers(actor)) {
      const renamed = renames.get(name);
      const duration = remaining > 0 && remaining < Infinity ? remaining : undefined;
      if (renamed !== undefined) combat.addModifier(actor, renamed, { stacks, level, duration });
    }
  }
}

function giveSkillsBack(combat: Combat, earlier: Combat, renames: Renames): void {
  for (const { actor } of earlier.actors()) {
    for (const [name, renamed] of renames) {
      const held = earlier.getSkill(actor, name);
      if (held?.equipped && !combat.getSkill(actor, renamed)?.equipped)
        combat.equip(actor, renamed, { level: held.level });
    }
  }
}

function renamedTally(tally: Tally, renames: Renames): Tally {
  const rename = (name: string) => renames.get(name) ?? name;
  const renamed: Tally = [];
  for (const { cause, skill, amount } of tally) {
    const chain = cause.split(CAUSE_SEPARATOR).map(rename);
    addRow(renamed, { cause: chain.join(CAUSE_SEPARATOR), skill: rename(skill), amount });
  }
  return renamed;
}
