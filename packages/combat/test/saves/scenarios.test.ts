import { observe, onAdd } from 'bitecs';
import { createCombat, defineContent, openScenario, playScenario, recordCombat } from 'fusillade';
import { describe, expect, test } from 'vitest';
import { SMALL_CONTENT } from './every-command.ts';
import { drift, OWN_KINDS, rend } from './own-kinds.ts';
import { refusalOf, run } from './tools.ts';

const ACTOR = { x: 0, y: 0, radius: 5, team: 'a' };
const FOE = { x: 65, y: 0, radius: 5, team: 'b', health: 50 };

function duel(options) {
  const recording = recordCombat({ content: defineContent(SMALL_CONTENT), seed: 'duel', ...options });
  const [hero, foe] = [ACTOR, FOE].map((fields) => recording.combat.addActor(fields));
  recording.combat.equip(hero, 'wand');
  return { ...recording, hero, foe };
}

describe('the recorder', () => {
  test('writes plain JSON: content, seed, options, and commands by tick', () => {
    const { combat, scenario, hero } = duel({ tickRate: 30, checkpointEvery: 4 });
    run(combat, 3);
    combat.heal(hero, 2);
    combat.getActor(hero);
    refusalOf(() => combat.heal(hero, Number.NaN));
    run(combat, 7);

    const written = scenario();
    expect(JSON.parse(JSON.stringify(written))).toStrictEqual(written);
    expect(written).toMatchObject({ scenario: 1, seed: 'duel', options: { tickRate: 30 }, ticks: 10 });
    expect(written.commands).toEqual([
      { tick: 0, call: 'addActor', args: [ACTOR], as: 'actor1' },
      { tick: 0, call: 'addActor', args: [FOE] },
      { tick: 0, call: 'equip', args: [{ $handle: 'actor1' }, 'wand'] },
      { tick: 3, call: 'heal', args: [{ $handle: 'actor1' }, 2] },
    ]);
    expect(written.checkpoints.map(({ tick }) => tick)).toEqual([0, 4, 8, 10]);
  });

  test.each(['addActor', 'restore'])('notes %s even if a bitECS observer then throws', (call) => {
    const { combat, scenario } = duel();
    const other = duel().combat;
    other.addActor(FOE);
    const stop = observe(combat.world, onAdd(combat.components.Live), () => {
      throw new Error('No sprite');
    });
    expect(() => combat[call](call === 'restore' ? other.snapshot() : FOE)).toThrow('No sprite');
    stop();
    run(combat, 3);
    const player = playScenario(scenario());
    expect([player.divergence, player.combat.actors().length]).toEqual([undefined, 3]);
  });

  test('notes commands from listeners and from the frame loop, and pauses when that asks', () => {
    const { combat, scenario, hero, foe } = duel();
    const input = { x: 1, y: 0 };
    combat.events.on('damage', () => combat.removeActor(foe));
    for (let frame = 0; frame < 60; frame++) {
      combat.advance(1 / 24, () => {
        input.y = combat.tick / 1000;
        combat.updateActor(hero, { aim: input });
        return combat.tick < 90;
      });
    }
    const player = playScenario(scenario());
    expect([player.divergence, player.combat.tick]).toEqual([undefined, 90]);
    expect(player.combat.getActor(foe)).toBeUndefined();
    expect(scenario().checkpoints).toHaveLength(91);
  });

  test('starts afresh from a restored snapshot', () => {
    const { combat, scenario, foe } = duel();
    run(combat, 20);
    const bytes = combat.snapshot();
    combat.removeActor(foe);
    combat.restore(bytes);
    run(combat, 50);
    expect(scenario()).toMatchObject({ start: Buffer.from(bytes).toString('base64'), commands: [] });
    expect(openScenario(scenario()).combat.tick).toBe(20);
    expect(playScenario(scenario()).combat.getActor(foe).health).toBe(45);
  });

  test("keeps what is JSON of a definition's meta and of a game's own point", () => {
    const sprite = new (class {
      self = this;
      get x() {
        return 3;
      }
      get y() {
        return 4;
      }
    })();
    const meta = { key: 'wand', draw() {} };
    const content = defineContent({ skills: { wand: { effects: [], meta } } });
    const { combat, scenario } = recordCombat({ content });
    combat.cast(combat.addActor(ACTOR), 'wand', { at: sprite });
    expect(scenario().content.skills.wand.meta).toEqual({ key: 'wand' });
    expect(scenario().commands[1].args[2]).toEqual({ at: { x: 3, y: 4 } });
  });

  test.each([
    ['a negative zero', (combat, hero) => combat.updateActor(hero, { vx: -0, vy: 5 })],
    [
      'an aim at a summon that has left',
      (combat, hero) => {
        combat.cast(hero, 'call');
        const { actor: imp } = combat.actors()[1];
        combat.step();
        combat.step();
        combat.updateActor(hero, { aim: { target: imp } });
      },
    ],
  ])('leaves the same fight as an unrecorded one, after %s', (_, play) => {
    const content = defineContent({
      actors: { imp: { radius: 5 } },
      skills: { call: { effects: [{ type: 'summon', actor: 'imp', duration: 0.01 }] } },
    });
    const [plain, { combat, scenario }] = [createCombat({ content }), recordCombat({ content })];
    for (const each of [plain, combat]) play(each, each.addActor(ACTOR));
    expect(combat.hash()).toBe(plain.hash());
    expect(playScenario(JSON.stringify(scenario())).combat.hash()).toBe(plain.hash());
  });

  test('replays content that has a negative zero', () => {
    const path = { type: 'parabola', speed: 9, gravity: { x: -0, y: 3 } };
    const { combat, scenario } = recordCombat({
      content: defineContent({ projectiles: { dart: { path } } }),
    });
    combat.spawn('dart', { x: 0, y: 0, team: 'a', direction: { x: 1, y: 0 } });
    combat.step();
    expect(playScenario(JSON.stringify(scenario())).divergence).toBeUndefined();
  });

  test('refuses bad arguments as a combat does', () => {
    expect(refusalOf(() => duel({ checkpointEvery: 0 })).code).toBe('invalid_argument');
    expect(refusalOf(() => duel().combat.advance(1, 'soon')).code).toBe('invalid_argument');
  });
});

describe('the player', () => {
  const byHand = {
    scenario: 1,
    content: SMALL_CONTENT,
    commands: [
      { tick: 0, call: 'addActor', args: [ACTOR], as: 'hero' },
      { tick: 0, call: 'addActor', args: [FOE], as: 'foe' },
      { tick: 30, call: 'cast', args: [{ $handle: 'hero' }, 'wand', { target: { $handle: 'foe' } }] },
      { tick: 30, call: 'addWall', args: [{ x1: 0, y1: 9, x2: 9, y2: 9, height: { $number: 'Infinity' } }] },
    ],
    ticks: 120,
  };

  test("hands back the game's own data", () => {
    expect(openScenario({ ...byHand, meta: { level: 'crypt' } }).meta).toEqual({ level: 'crypt' });
  });

  test('refuses to go on once its combat has been stepped past a command', () => {
    const player = openScenario(byHand);
    run(player.combat, 31);
    expect(refusalOf(() => player.step())).toMatchObject({ code: 'invalid_state', expected: 'tick 30' });
  });

  test('plays a scenario written by hand, a tick at a time', () => {
    const player = openScenario(`\ufeff${JSON.stringify(byHand)}`);
    const hits = [];
    player.combat.events.on('damage', (event) => hits.push(event));
    let steps = 0;
    while (player.step()) steps++;
    expect([steps, player.combat.tick, player.divergence]).toEqual([120, 120, undefined]);
    expect(hits).toMatchObject([{ amount: 5, time: expect.closeTo(0.5 + 60 / 60) }]);
    expect(player.combat.walls()).toMatchObject([{ height: Infinity }]);
  });

  test.each([
    [1, 17, 16],
    [10, 20, 10],
  ])(
    'with a checkpoint every %i, it stops at tick %i for a change at 17',
    (checkpointEvery, tick, lastAgreed) => {
      const { combat, scenario, foe } = duel({ checkpointEvery });
      run(combat, 17);
      combat.damage(foe, 1);
      run(combat, 30);
      const changed = scenario();
      changed.commands.at(-1).args[1] = 2;

      const player = playScenario(changed);
      const expected = changed.checkpoints.find((each) => each.tick === tick).hash;
      expect(player.divergence).toEqual({ tick, lastAgreed, expected, actual: player.combat.hash() });
      while (player.step());
      expect([player.combat.tick, player.divergence.tick]).toEqual([47, tick]);
    },
  );

  test('reports another seed at once', () => {
    const { divergence } = playScenario({ ...duel().scenario(), seed: 'other' });
    expect(divergence).toMatchObject({ tick: 0, lastAgreed: undefined });
  });

  test("takes a game's own kinds", () => {
    const kinds = [drift(['sideways']), rend];
    const { combat, scenario } = recordCombat({ content: defineContent(OWN_KINDS, { kinds }) });
    combat.spawn('leaf', { x: 0, y: 0, team: 'a', direction: { x: 1, y: 0 } });
    run(combat, 5);
    expect(playScenario(scenario(), { kinds }).combat.hash()).toBe(combat.hash());
    expect(refusalOf(() => playScenario(scenario())).code).toBe('invalid_content');
  });

  const only = (command) => ({ ...byHand, commands: [{ tick: 0, call: 'clear', args: [], ...command }] });
  const late = (() => {
    const { combat } = duel();
    run(combat, 5);
    return Buffer.from(combat.snapshot()).toString('base64');
  })();

  test.each([
    ['{ "scenario": 1', /it is not JSON/],
    [SMALL_CONTENT, /no "scenario" version/],
    [{ ...byHand, scenario: 2 }, /newer Fusillade: its format is 2/],
    [{ ...byHand, ticks: 1e9 }, /: ticks: /],
    [{ ...byHand, ticks: 20 }, /commands\[2\]\.tick: expected a tick from 0 to 20, found 30/],
    [{ ...byHand, commands: byHand.commands.toReversed() }, /commands\[2\]\.tick: .*found 0/],
    [{ ...byHand, options: { tickRate: 0 } }, /: options: .*tickRate/],
    [{ ...byHand, start: 'AAA' }, /: start: It is truncated/],
    [{ ...byHand, start: 'AAAA' }, /: start: The save cannot be opened/],
    [{ ...byHand, start: late }, /: start: it is at tick 5, after tick 0/],
    [only({ call: 'constructor' }), /commands\[0\]\.call: /],
    [only({ call: 'addActor', args: [{ ...ACTOR, radius: -1 }] }), /commands\[0\]: .*radius/],
    [only({ call: 'removeActor', args: [{ $handle: 'hero' }] }), /no earlier command has "as": "hero"/],
  ])('says what is wrong, and where (case %#)', (scenario, reason) => {
    const { code, message } = refusalOf(() => playScenario(scenario));
    expect([code, message]).toEqual(['invalid_scenario', expect.stringMatching(reason)]);
  });
});

describe('a watcher', () => {
  test('hears of each command after its events, from the first to the last, and changes nothing', () => {
    const { combat, scenario } = recordCombat({ content: defineContent({}) });
    const foe = combat.addActor(FOE);
    combat.damage(foe, 5);
    run(combat, 2);
    combat.damage(foe, 7);
    const heard = [];
    const player = playScenario(scenario(), {
      watch(replay) {
        replay.events.on('damage', ({ amount }) => heard.push(amount));
        return (call, args, result) => heard.push([call, replay.getActor(result ?? args[0]).health]);
      },
    });
    expect(heard).toEqual([['addActor', 50], 5, ['damage', 45], 7, ['damage', 38]]);
    expect(player.divergence).toBeUndefined();
  });

  test('hears of each of a run of like spawns', () => {
    const content = defineContent({ projectiles: { dart: { path: { type: 'direction', speed: 100 } } } });
    const { combat, scenario } = recordCombat({ content });
    for (const y of [1, 2, 3]) combat.spawn('dart', { x: 0, y, team: 'a', direction: { x: 1, y: 0 } });
    run(combat, 2);
    const heard = [];
    const player = playScenario(scenario(), {
      watch(replay) {
        replay.events.on('spawn', ({ y }) => heard.push(y));
      },
    });
    expect([heard, player.divergence]).toEqual([[1, 2, 3], undefined]);
  });

  test('that throws does not have a command given twice', () => {
    const { combat, scenario, foe } = duel();
    run(combat, 1);
    combat.damage(foe, 5);
    run(combat, 1);
    const player = openScenario(scenario(), {
      watch: () => (call) => {
        if (call === 'damage') throw new Error('mine');
      },
    });
    expect(player.step).toThrow('mine');
    while (player.step());
    expect(player.divergence).toBeUndefined();
  });

  test('has listeners that cannot step, and cost each other nothing', () => {
    const { combat, scenario } = recordCombat({ content: defineContent({}) });
    combat.damage(combat.addActor(FOE), 50);
    const kills = [];
    const watch = (replay) => {
      replay.events.on('damage', () => replay.step());
      replay.events.on('kill', (event) => kills.push(event));
    };
    expect(refusalOf(() => playScenario(scenario(), { watch })).code).toBe('invalid_state');
    expect(kills).toHaveLength(1);
  });

  test('must be a function', () => {
    expect(refusalOf(() => openScenario(duel().scenario(), { watch: true })).message).toMatch(
      /watch.*function/,
    );
  });
});
