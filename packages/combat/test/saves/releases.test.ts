import { readFileSync } from 'node:fs';
import { defineContent, playScenario, recordCombat } from 'fusillade';
import { describe, expect, test } from 'vitest';
import manifest from '../../../../package.json' with { type: 'json' };
import { EVERY_COMMAND, SMALL_CONTENT, setUp } from './every-command.ts';
import { refusalOf, run } from './tools.ts';

const ACTOR = { x: 0, y: 0, radius: 5, team: 'a' };
const record = () => recordCombat({ content: defineContent(SMALL_CONTENT) });
const shotsOf = (combat, name) =>
  Array.from(combat.liveProjectiles(name), (entity) =>
    combat.getProjectile(combat.components.Entity.handle[entity]),
  );

describe('a new recording', () => {
  test.each([false, true])('names its release and every handle (from a snapshot: %s)', (fromSnapshot) => {
    const { combat, scenario } = record();
    const things = setUp(combat);
    if (fromSnapshot) combat.restore(combat.snapshot());
    combat.updateActor(things.hero, { ...combat.getActor(things.hero), aim: { target: things.foe } });
    for (const give of Object.values(EVERY_COMMAND)) give(combat, things);
    combat.step();
    expect(scenario().release).toBe(manifest.version);
    expect(JSON.stringify(scenario().commands)).not.toMatch(/[^.\d]\d{10}/);
    expect(playScenario(scenario())).toMatchObject({
      divergence: undefined,
      checkpointsSetAside: false,
      notice: undefined,
    });
  });

  test('replays a handle that named nothing', () => {
    const { combat, scenario } = record();
    const gone = combat.addActor(ACTOR);
    combat.removeActor(gone);
    combat.restore(combat.snapshot());
    combat.updateActor(combat.addActor(ACTOR), { aim: { target: gone } });
    expect(scenario().commands[1].args[1]).toEqual({ aim: { target: { $handle: null } } });
    expect(playScenario(scenario()).divergence).toBeUndefined();
  });

  test.each([
    ['despawn', 'projectile'],
    ['despawnVolley', 'volley'],
  ])("%s reaches a skill's shot although handles and volleys are numbered otherwise", (call, field) => {
    const { combat, scenario } = record();
    combat.equip(combat.addActor(ACTOR), 'wand');
    run(combat, 70);
    combat[call](shotsOf(combat, 'bolt')[1][field]);
    const later = { ...scenario(), release: '0.1.5' };
    later.commands.unshift(
      { tick: 0, call: 'addWall', args: [{ x1: 0, y1: 50, x2: 1, y2: 50 }] },
      { tick: 0, call: 'addActor', args: [{ ...ACTOR, y: 99 }], as: 'stranger' },
      { tick: 0, call: 'cast', args: [{ $handle: 'stranger' }, 'wand'] },
    );
    const places = (fight) =>
      shotsOf(fight, 'bolt')
        .filter(({ y }) => y === 0)
        .map(({ x }) => x);
    expect(places(combat)).toHaveLength(2);
    expect(places(playScenario(later).combat)).toEqual(places(combat));
  });

  test('refuses a shot that is not described', () => {
    const commands = [{ tick: 0, call: 'despawn', args: [{ $shot: { name: 'bolt' } }] }];
    expect(refusalOf(() => playScenario({ ...record().scenario(), commands })).message).toMatch(
      /commands\[0\]: a shot/,
    );
  });
});

// Release 0.1.0 recorded this file. It has raw handles, some of them stale, and options that were ignored, such as `hp`.
describe('a recording from 0.1.0', () => {
  const read = () =>
    JSON.parse(readFileSync(new URL('release-0.1.0/scenario.json', import.meta.url), 'utf8'));

  test('plays to its end with its checkpoints set aside, and says so', () => {
    const old = read();
    for (const checkpoint of old.checkpoints) checkpoint.hash = '0';
    const player = playScenario(old);
    expect(player).toMatchObject({ release: '0.1.0', checkpointsSetAside: true, divergence: undefined });
    expect(player.notice).toMatch(/0\.1\.0.*checkpoints are set aside/);
    expect(player.combat.tick).toBe(90);
  });

  test('is still taken for one with every field that 0.1.0 allowed', () => {
    const player = playScenario({ ...read(), $schema: 'scenario.json', meta: { player: 'one' } });
    expect([player.release, player.combat.tick]).toEqual(['0.1.0', 90]);
  });

  test('a handle that was stale at its start reaches nothing', () => {
    const { combat, scenario } = record();
    const gone = combat.addActor(ACTOR);
    combat.removeActor(gone);
    combat.restore(combat.snapshot());
    const rat = combat.addActor({ ...ACTOR, health: 100 });
    const { release: _, commands, ...rest } = scenario();
    const damage = (actor, amount) => ({ tick: 0, call: 'damage', args: [actor, amount] });
    const old = { ...rest, commands: [...commands, damage(gone, 50), damage(rat, 5)] };
    expect(playScenario(old).combat.actors()).toMatchObject([{ health: 95 }]);
  });

  // Other numbers of shots stand for other rules: they move the generations on, and take other blocks.
  test.each([1, 0, 3, 200])('its commands reach what they meant, with %i shots to a volley', (count) => {
    const old = read();
    old.content.skills.gun.effects[0].count = count;
    const { combat } = playScenario(old);
    const hurt = combat.actors().filter(({ health }) => health < 100);
    expect(hurt.map(({ kind, x, health }) => [kind ?? x, health])).toEqual([
      ['second', 93],
      [3, 97],
      [258, 42],
    ]);
    expect(combat.getModifiers(hurt[0].actor)).toMatchObject([{ name: 'might', stacks: 1 }]);
    expect(combat.walls().map(({ y1 }) => y1)).toEqual([901, 950]);
    expect(combat.liquids().map(({ surface }) => surface)).toEqual([2]);
    expect(shotsOf(combat, 'mine').map(({ y }) => y)).toEqual([-10]);
  });

  test('refills the lowest row first when the last block is never mentioned', () => {
    // Shots held block 1, so the actors had blocks 0, 2 and 3.
    const add = (x) => ({ tick: 0, call: 'addActor', args: [{ ...ACTOR, x, health: 9 }] });
    const commands = [
      ...Array.from({ length: 512 }, (_, i) => add(i)),
      { tick: 0, call: 'removeActor', args: [513 * 2 ** 22 + 512] },
      add(-1),
      { tick: 0, call: 'damage', args: [514 * 2 ** 22 + 512, 1] },
    ];
    const { combat } = playScenario({ scenario: 1, content: {}, commands, ticks: 0 });
    expect(combat.actors().filter(({ health }) => health < 9)).toMatchObject([{ x: -1 }]);
  });

  test.each([1, 300, 600, 999])('finds actor %i of a thousand that are otherwise never mentioned', (n) => {
    const commands = Array.from({ length: 1000 }, (_, i) => ({
      tick: 0,
      call: 'addActor',
      args: [{ ...ACTOR, x: i + 1, health: 9 }],
    }));
    commands.push({ tick: 0, call: 'damage', args: [513 * 2 ** 22 + n, 1] });
    const { combat } = playScenario({ scenario: 1, content: {}, commands, ticks: 0 });
    expect(combat.actors().filter(({ health }) => health < 9)).toMatchObject([{ x: n }]);
  });
});

describe('a scenario that was typed with no release', () => {
  const add = { tick: 0, call: 'addActor', args: [{ ...ACTOR, tags: ['boss'], solid: true }] };
  const typed = { scenario: 1, content: {}, commands: [add], ticks: 0 };

  test.each([
    ['a field', { startHandles: {} }],
    ['a command', { commands: [add, { tick: 0, call: 'setData', args: ['wave', 1] }] }],
    ['a section of content', { content: { actors: { rat: { radius: 1 } } } }],
  ])('keeps its options if it has %s that 0.1.0 lacked', (_, more) => {
    const player = playScenario({ ...typed, ...more });
    expect(player).toMatchObject({ release: manifest.version, notice: undefined });
    expect(player.combat.actors()).toMatchObject([{ tags: ['boss'], solid: true }]);
  });

  test('otherwise plays as it did in 0.1.0, and names what it left out', () => {
    const player = playScenario({ ...typed, options: { maxPickups: 5 } });
    expect(player.combat.actors()).toMatchObject([{ tags: [], solid: false }]);
    expect(player.notice).toContain('"maxPickups", "tags", "solid"');
    expect(player.notice).toContain(`add "release": "${manifest.version}"`);
  });

  test('has no notice if nothing was left out', () => {
    expect(playScenario({ ...typed, commands: [{ ...add, args: [ACTOR] }] }).notice).toBeUndefined();
  });
});
