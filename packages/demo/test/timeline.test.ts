import { parseContent, playScenario, type Scenario } from 'fusillade';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { printContent } from '../src/content/print.ts';
import type { Moment } from '../src/play/moment.ts';
import { Playback } from '../src/play/playback.ts';
import { readScenarioFile, writeScenarioFile } from '../src/play/scenario-file.ts';
import { Timeline } from '../src/play/timeline.ts';
import { games, type Unattended, unreachable } from './games.ts';

const start = (name: keyof typeof games) => games[name]() as Unattended;

const outcome = ({ match }: Unattended) => ({
  hash: match.combat.hash(),
  state: structuredClone(match.state),
});

const notches = ({ match }: Unattended) => match.moments().map(({ tick }) => tick);

const exported = ({ scene, match }: Unattended) => writeScenarioFile(scene, match) ?? unreachable();

/** Another game of the same scene, at the start of a replay of a file. */
function replaying(name: keyof typeof games, text: string) {
  const game = start(name);
  const { match, play, scene } = game;
  match.startReplay(readScenarioFile(text, [scene], unreachable).replay);
  const playback = new Playback(match, { play, replayEnded() {} });
  const stepTo = (tick: number) => {
    while (match.combat.tick < tick) playback.step();
  };
  return { ...game, stepTo };
}

describe.each(Object.keys(games) as (keyof typeof games)[])('%s', (name) => {
  test('carries on the same from a moment that has been through JSON', () => {
    const game = start(name);
    game.run(200);
    const { bytes, state } = game.match.capture();
    game.run(200);
    const reloaded = start(name);
    reloaded.match.resume({ bytes, state: v.parse(game.rules.state, JSON.parse(JSON.stringify(state))) });
    reloaded.run(200);
    expect(outcome(reloaded)).toEqual(outcome(game));
  });

  test('goes the same way again after a rewind, and exports a plain scenario of it all', () => {
    const game = start(name);
    game.run(200);
    const [end, expected] = [game.match.combat.tick, outcome(game)];
    game.match.seek(1);
    game.run(200, () => game.match.combat.tick === end);
    expect(outcome(game)).toEqual(expected);

    const { text, ticks } = exported(game);
    expect([ticks, playScenario(text).divergence]).toEqual([200, undefined]);
    const other = replaying(name, text);
    other.stepTo(end);
    other.match.takeOver();
    expect(outcome(other)).toEqual(expected);
  });
});

describe('an export', () => {
  test('just after a rewind has all that the timeline shows, the future included', () => {
    const game = start('armoury');
    game.run(100);
    const { hash } = outcome(game);
    game.match.seek(2);
    const { text, ...size } = exported(game);
    expect([size, playScenario(text).combat.hash()]).toEqual([{ ticks: 100, isWhole: true }, hash]);
  });

  test('at 61 s has the last 30', () => {
    const game = start('archery');
    game.run(61 * 60);
    const { text, ticks } = exported(game);
    const { combat, divergence } = playScenario(text);
    expect([ticks, divergence, combat.hash()]).toEqual([30 * 60, undefined, game.match.combat.hash()]);
  });

  test('names a handle by the command that made it, across a rewind', () => {
    const game = start('armoury');
    game.run(30);
    const rat = game.match.combat.addActor({ x: 9, y: 9, radius: 1, team: 'rats' });
    game.run(60);
    game.match.seek(4);
    game.match.combat.damage(rat, 7);
    game.run(30);
    const { commands, startHandles = {} }: Scenario = JSON.parse(exported(game).text);
    const { as } = commands.find(({ args }) => JSON.stringify(args).includes('rats')) ?? unreachable();
    expect(commands).toContainEqual({ tick: 60, call: 'damage', args: [{ $handle: as }, 7] });
    expect(Object.values(startHandles)).not.toContain(rat);
  });

  test('stops at an edit, and has the part that is on show', () => {
    const game = start('artillery');
    game.run(60);
    game.match.changeContent(parseContent(printContent(game.rules.content).replace('640', '500')));
    expect(exported(game)).toMatchObject({ ticks: 45, isWhole: false });
    game.run(100);
    const { text, ...size } = exported(game);
    expect([size, playScenario(text).divergence]).toEqual([{ ticks: 100, isWhole: false }, undefined]);
    game.match.seek(1);
    expect(playScenario(exported(game).text).combat.tick).toBe(45);
  });

  test('of a fight that has not begun is nothing', () => {
    const { scene, match } = start('artillery');
    expect(writeScenarioFile(scene, match)).toBeUndefined();
  });
});

test('a file whose record of the game is damaged is refused, saying where', () => {
  const game = start('artillery');
  game.run(1);
  const file = exported(game).text.replace('"turn":0', '"turn":7');
  expect(() => readScenarioFile(file, [game.scene], unreachable)).toThrow(/damaged at 0\.state\.turn/);
});

test('a content file is refused as a scenario, saying what it is', () => {
  const { scene } = start('artillery');
  const file = `// Mine\n${printContent(scene.rules.content)}`;
  expect(() => readScenarioFile(file, [scene], unreachable)).toThrow('It is a content file');
  expect(() => readScenarioFile('{ "scenario": 1', [scene], unreachable)).toThrow('not JSON');
});

describe('the timeline', () => {
  test.each([
    [44, 30],
    [45, 30],
    [46, 45],
    [1845, 1830],
  ])('goes one notch back from tick %i to %i', (from, to) => {
    const { match, run } = start('artillery');
    run(from);
    match.seek(match.timeline.placeOf(from) - 1);
    expect(match.combat.tick).toBe(to);
  });

  test('keeps the future while it is being scrubbed, and drops it at the next tick', () => {
    const game = start('artillery');
    game.run(50);
    const present = outcome(game);
    game.match.seek(1);
    expect(notches(game)).toEqual([0, 15, 30, 45, 50]);
    game.match.seek(4);
    expect(outcome(game)).toEqual(present);
    game.match.seek(1);
    game.run(1);
    expect(notches(game)).toEqual([0, 15, 16]);
  });

  test('begins again with a new fight', () => {
    const game = start('survive');
    game.run(50);
    game.match.restart(2);
    game.run(20);
    expect(notches(game)).toEqual([0, 15, 20]);
  });

  test('saves a large fight less often, and keeps fewer moments of it', () => {
    const timeline = new Timeline<null>();
    const bytes = new Uint8Array(30e6);
    for (let time = 0; time <= 600; time++) {
      if (timeline.isDue(time)) timeline.add({ time, tick: 60 * time, bytes, take: {} } as Moment<null>);
      timeline.trim();
    }
    expect(timeline.moments.map(({ time }) => time)).toEqual([520, 540, 560, 580, 600]);
  });
});

describe('a replay', () => {
  /** In which the player does what the game would not have done by itself. */
  function played() {
    const game = start('armoury');
    game.run(70);
    game.match.combat.clear();
    game.run(50);
    return game;
  }

  test('is still the recorded fight after a rewind', () => {
    const game = played();
    const other = replaying('armoury', exported(game).text);
    other.stepTo(100);
    other.match.seek(2);
    expect(other.match.combat.tick).toBe(30);
    other.stepTo(120);
    expect([other.match.isReplaying, outcome(other)]).toEqual([true, outcome(game)]);
  });

  test('is left at the last notch, from which the game is live', () => {
    const game = played();
    const other = replaying('armoury', exported(game).text);
    other.stepTo(100);
    other.match.takeOver();
    game.match.seek(6);
    expect([other.match.isReplaying, notches(other), outcome(other)]).toEqual([false, [90], outcome(game)]);
  });
});

test('slow motion runs fewer ticks, and draws between them', () => {
  const { match, play } = games.artillery();
  const playback = new Playback(match, { play, replayEnded: unreachable });
  playback.speed = 0.25;
  for (let frame = 0; frame < 10; frame++) playback.advance(1 / 60);
  expect(match.combat.tick + playback.alpha).toBeCloseTo(2.5);
});
