import { createCombat, defineContent, playScenario, recordCombat } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { blast, damage, skill } from '../builds/data.ts';

const content = defineContent({
  damageTypes: ['fire', 'frost'],
  skills: { bomb: { ...skill(blast(50, damage(10, { damageType: 'fire' }))), windup: 0.01 } },
});

/** The next step kills three enemies. */
function massacre() {
  const combat = createCombat({ content });
  const hero = combat.addActor({ x: 0, y: 0, radius: 1, team: 'player' });
  const enemies = [10, 20, 30].map((x) => combat.addActor({ x, y: 0, radius: 1, team: 'enemy', health: 10 }));
  const before = combat.snapshot();
  combat.cast(hero, 'bomb', { at: { x: 0, y: 0 } });
  return { combat, hero, enemies, before };
}

describe('restore from a listener', () => {
  test('abandons the later events, and the later listeners to this one', () => {
    const { combat, enemies, before } = massacre();
    combat.events.once('kill', () => combat.restore(before));
    combat.events.on('kill', ({ target }) => combat.removeActor(target));
    combat.step();
    combat.step();
    expect(enemies.map((enemy) => combat.getActor(enemy)?.health)).toEqual([10, 10, 10]);
  });

  test('keeps a `once` listener that it passed over', () => {
    const { combat, hero, before } = massacre();
    const killed = [];
    combat.events.once('kill', () => combat.restore(before));
    combat.events.once('kill', ({ target }) => killed.push(target));
    combat.step();
    combat.updateActor(hero, { health: 0 });
    combat.step();
    expect(killed).toEqual([hero]);
  });

  test("leaves the save's events, and those of later commands, for the next step", () => {
    const { combat, hero } = massacre();
    const saved = combat.snapshot();
    const heard = [];
    combat.events.once('cast', () => [combat.restore(saved), combat.damage(hero, 1)]);
    combat.events.on('cast', ({ skill }) => heard.push(skill));
    combat.events.on('damage', ({ amount }) => heard.push(amount));
    combat.step();
    expect(heard).toEqual([]);
    combat.step();
    expect(heard).toEqual(['bomb', 1, 10, 10, 10]);
  });

  test('abandons nothing if the save is refused', () => {
    const { combat, enemies } = massacre();
    const killed = [];
    combat.events.once('kill', () => combat.restore(new Uint8Array(3)));
    combat.events.on('kill', ({ target }) => killed.push(target));
    expect(() => combat.step()).toThrow(expect.objectContaining({ code: 'invalid_save' }));
    expect(killed).toEqual(enemies);
  });
});

test('a snapshot from a listener keeps the events that are still to come, in order', () => {
  const { combat, hero, enemies } = massacre();
  const copy = createCombat({ content });
  const [original, restored] = [combat, copy].map(({ events }) => {
    const heard = [];
    for (const name of ['damage', 'kill']) events.on(name, (event) => heard.push({ name, ...event }));
    return heard;
  });
  combat.events.once('kill', () => {
    combat.damage(hero, 1, { type: 'frost' });
    copy.restore(combat.snapshot());
  });
  combat.step();
  combat.step();
  copy.step();
  expect(restored).toMatchObject([
    ...enemies.slice(1).flatMap((target) => [
      { name: 'damage', tick: 1, target, type: 'fire', cause: ['bomb'] },
      { name: 'kill', tick: 1, target, cause: ['bomb'] },
    ]),
    { name: 'damage', tick: 2, target: hero, type: 'frost', cause: [] },
  ]);
  expect(original.slice(2)).toEqual(restored);
});

describe.each(['step', 'advance'])("after a listener's snapshot is restored, `%s`", (call) => {
  /** Its listener's commands depend on when it is called. */
  function play(combat, hero) {
    combat.events.on('kill', ({ target }) => {
      combat.setData(`${target}`, combat.tick);
      combat.damage(hero, 1, { type: 'frost' });
    });
    const heard = [];
    combat.events.on('damage', ({ type }) => heard.push([type, combat.tick]));
    return heard;
  }

  function fork() {
    const { combat, hero } = massacre();
    const heard = play(combat, hero);
    let bytes: Uint8Array;
    combat.events.once('kill', () => {
      bytes = combat.snapshot();
      heard.length = 0;
    });
    combat.step();
    combat.step();
    return { hero, bytes, heard, hash: combat.hash() };
  }

  test('delivers the rest of that tick before it runs the next', () => {
    const { hero, bytes, heard, hash } = fork();
    const copy = createCombat({ content });
    const again = play(copy, hero);
    copy.restore(bytes);
    copy[call](1 / 60);
    expect(again).toEqual([...Array(2).fill(['fire', 1]), ...Array(3).fill(['frost', 2])]);
    expect([again, copy.hash()]).toEqual([heard, hash]);
  });

  test('records a scenario that replays', () => {
    const { hero, bytes, hash } = fork();
    const { combat, scenario } = recordCombat({ content });
    play(combat, hero);
    combat.restore(bytes);
    combat[call](1 / 60);
    const player = playScenario(scenario());
    expect([player.divergence, player.combat.hash()]).toEqual([undefined, hash]);
  });
});

test('a listener that throws costs the next one nothing, and step throws the first error', () => {
  const { combat, enemies } = massacre();
  const killed = [];
  combat.events.on('kill', ({ target }) => {
    throw new Error(`at ${target}`);
  });
  combat.events.on('kill', ({ target }) => killed.push(target));
  expect(() => combat.step()).toThrow(`at ${enemies[0]}`);
  expect(killed).toEqual(enemies);
  combat.step();
});

test('listeners are listed, removed and given their context as in any eventemitter3', () => {
  const { combat, enemies } = massacre();
  const [kept, dropped] = [[], []];
  function note({ target }) {
    this.push(target);
  }
  combat.events.on('kill', note, kept).addListener('kill', note, dropped).off('kill', note, dropped);
  expect(combat.events.listeners('kill')).toEqual([note]);
  combat.step();
  expect([kept, dropped]).toEqual([enemies, []]);
  expect(combat.events.removeListener('kill', note).listenerCount('kill')).toBe(0);
  expect(() => combat.events.on('kill', undefined)).toThrow('must be a function');
});
