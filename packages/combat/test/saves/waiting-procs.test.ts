import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { arena } from '../arena.ts';
import { skill, trigger } from '../builds/data.ts';

// Release 0.1.0 wrote this 10 s into a fight, with 50 procs of one actor waiting and then the death trigger of another.
const SAVE = readFileSync(new URL('waiting-procs-0.1.0.bin', import.meta.url));
const DATA = {
  skills: { pop: skill() },
  modifiers: { thorns: trigger('hurt', 'pop'), fuse: trigger('death', 'pop') },
};

test('the procs that wait in a 0.1.0 save all run, and take fair turns', () => {
  const { combat, run, seen } = arena(DATA, { procBudget: 1 });
  expect(combat.restore(SAVE)).toEqual({ dropped: [] });
  run(1);
  const [flooder, victim] = combat.actors().map(({ actor }) => actor);
  const casters = seen('cast').map(({ caster }) => caster);
  expect(casters.filter((caster) => caster === flooder)).toHaveLength(50);
  expect(casters.slice(0, 3)).toContain(victim);
  expect(seen('overflow')).toEqual([]);
});
