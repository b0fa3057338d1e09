import fc from 'fast-check';
import { compareSnapshots, createCombat } from 'fusillade';
import { expect, test } from 'vitest';
import { withSomeOwnBeams } from '../own-beam.ts';
import { BESTIARY_LIMITS, randomBestiary, randomBestiaryCommand } from '../random-bestiary.ts';
import { obey, randomActor } from '../random-commands.ts';
import { MODIFIERS, PROJECTILES, SKILLS } from '../random-content.ts';
import { forAll } from './tools.ts';

const actors = fc.array(randomActor, { minLength: 4, maxLength: 6 });
const commands = fc.array(randomBestiaryCommand, { minLength: 10, maxLength: 20 });
const shotsOf = (combat) =>
  PROJECTILES.flatMap((name) =>
    Array.from(combat.liveProjectiles(name), (shot) => combat.components.Entity.handle[shot]),
  );

test('a save opens under any content with the same names, and the fight goes on and can be saved again', () => {
  forAll(12, randomBestiary, randomBestiary, actors, commands, commands, (was, is, cast, before, after) => {
    const [old, patched, next] = [was, is, is].map((data) =>
      createCombat({
        content: withSomeOwnBeams(data),
        procBudget: 3,
        maxProjectiles: 300,
        maxWaitingProcs: 60,
        ...BESTIARY_LIMITS,
      }),
    );
    const roster = cast.map((fields) => old.addActor(fields));
    old.equip(roster[0], SKILLS[0]);
    old.addModifier(roster[0], MODIFIERS[0]);
    for (const command of before) obey(old, roster, command);

    const { dropped } = patched.restore(old.snapshot());
    const lost = dropped.filter(({ kind }) => kind === 'projectile');
    const gone = shotsOf(old).filter((shot) => !shotsOf(patched).includes(shot));
    expect(new Set(lost.map(({ handle }) => handle))).toEqual(new Set(gone));
    expect(dropped.filter(({ key }) => key === '')).toEqual([]);

    expect(next.restore(patched.snapshot())).toEqual({ dropped: [] });
    for (const combat of [patched, next]) {
      const own = [...roster];
      Object.assign(combat.events, { listenerCount: () => 1 });
      for (const command of after) obey(combat, own, command);
    }
    expect(compareSnapshots(patched.snapshot(), next.snapshot())).toBeUndefined();
    expect(() => next.restore(patched.snapshot())).not.toThrow();
  });
});
