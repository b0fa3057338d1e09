import { DATA_LIMITS, defineContent, playScenario, recordCombat } from 'fusillade';
import { describe, expect, it } from 'vitest';
import { addBat, addHero, CHASER, fightOf, run } from './tools.ts';

const draw = (combat, count) => Array.from({ length: count }, () => combat.random());
const WANDERER = { actors: { bat: { ...CHASER, move: { type: 'wander' } } } };

describe("the game's random numbers", () => {
  it("come from the seed, and are apart from the simulation's", () => {
    const [idle, busy, quiet] = [0, 1, 2].map(() => fightOf(WANDERER, { seed: 7 }));
    const bats = [busy, quiet].map((combat) => addBat(combat, 0, 0));
    const drawn = [];
    run(busy, 5, () => void drawn.push(busy.random()));
    run(quiet, 5);

    expect(drawn).toEqual(draw(idle, 300));
    expect(busy.getActor(bats[0])).toEqual(quiet.getActor(bats[1]));
    expect(draw(fightOf({}, { seed: 8 }), 300)).not.toEqual(drawn);
    expect(drawn.every((value) => value >= 0 && value < 1)).toBe(true);
    expect(drawn.reduce((sum, value) => sum + value) / 300).toBeCloseTo(0.5, 1);
  });

  it.each([0, 5])('are hashed, and go on after a restore from %i draws, whatever the new seed', (count) => {
    const [combat, other] = [1, 2].map((seed) => fightOf({}, { seed }));
    draw(combat, count);
    other.restore(combat.snapshot());
    const before = combat.hash();
    expect(other.hash()).toBe(before);
    expect(draw(other, 3)).toEqual(draw(combat, 3));
    expect(combat.hash()).not.toBe(before);
  });
});

describe("the game's data", () => {
  it('is copied in and out, hashed, and rolled back', () => {
    const combat = fightOf();
    const hero = addHero(combat, { data: { level: 1 } });
    const offer = { cards: ['axe', 'bow'], rerolls: 1, note: null };
    combat.setData('offer', offer);
    const [bytes, hash] = [combat.snapshot(), combat.hash()];
    offer.cards.pop();
    combat.getData('offer').cards.pop();
    expect(combat.getData('offer').cards).toEqual(['axe', 'bow']);

    for (const change of [
      () => combat.setData('offer', undefined),
      () => combat.setData('', 0),
      () => combat.updateActor(hero, { data: { level: 2 } }),
    ]) {
      change();
      expect(combat.hash()).not.toBe(hash);
      combat.restore(bytes);
      expect([combat.getData('offer').rerolls, combat.getData(''), combat.getActor(hero).data]).toEqual([
        1,
        undefined,
        { level: 1 },
      ]);
    }
    combat.removeActor(hero);
    expect(combat.getActor(addHero(combat)).data).toBeUndefined();
  });

  it('is refused, before anything changes, unless it is plain JSON within the limits', () => {
    const combat = fightOf();
    const hero = addHero(combat);
    const before = combat.hash();
    const loop = {};
    loop.self = loop;
    let bomb = [];
    for (let i = 0; i < 60; i++) bomb = [bomb, bomb];
    const impure = [
      Number.NaN,
      Infinity,
      1n,
      () => 1,
      new Map(),
      new Date(0),
      Uint8Array.of(1),
      [undefined],
      { a: undefined },
      loop,
    ];
    for (const data of [...impure, 'x'.repeat(DATA_LIMITS.value), bomb]) {
      expect(() => combat.setData('key', data)).toThrow(/^setData: the value/);
      expect(() => combat.updateActor(hero, { x: 5, data })).toThrow(/^updateActor: data/);
    }
    expect(() => combat.setData('key', { waves: [1, new Set()] })).toThrow(
      'the value.waves[1] must be plain JSON',
    );
    expect(combat.hash()).toBe(before);

    const large = 'x'.repeat(DATA_LIMITS.value - 2);
    for (let i = 0; i < 16; i++) combat.setData(`${i}`, large);
    expect(() => combat.setData('more', 1)).toThrow("all of the fight's data must be at most");
    combat.setData('0', large);
  });
});

describe('a recording', () => {
  it('keeps data exactly, and has draws, drops and commands about summons', () => {
    const content = defineContent({
      actors: { bat: CHASER },
      pickups: { gem: { radius: 1 } },
      skills: {
        call: {
          effects: [
            { type: 'summon', actor: 'bat' },
            { type: 'drop', pickup: 'gem' },
          ],
        },
      },
    });
    const { combat, scenario } = recordCombat({ content });
    const data = { a: { b: { c: { d: { x: 1, name: 'deep', $number: '5', $handle: null } } } }, target: 4 };
    const hero = addHero(combat, { data, move: { type: 'wander', interval: [1, 2] }, speed: 9 });
    combat.setData('run', data);
    expect(() => combat.setData('run', new Map())).toThrow('plain JSON');
    combat.cast(hero, 'call');
    const bat = combat.actors()[1].actor;
    combat.updateActor(bat, { x: 99 * combat.random(), kind: 'pet' });
    combat.removePickup(combat.pickups()[0].pickup);
    combat.drop('gem', { x: 5, y: 5 });
    run(combat, 0.2);
    expect([combat.getData('run'), combat.getActor(hero).data, combat.getActor(bat).kind]).toEqual([
      data,
      data,
      'pet',
    ]);

    const replay = playScenario(JSON.stringify(scenario()));
    expect([replay.divergence, replay.combat.hash(), replay.combat.pickups().length]).toEqual([
      undefined,
      combat.hash(),
      1,
    ]);
  });
});
