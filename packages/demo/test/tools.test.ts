import { playScenario } from 'fusillade';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Playback } from '../src/play/playback.ts';
import { readScenarioFile, writeScenarioFile } from '../src/play/scenario-file.ts';
import { Timeline } from '../src/play/timeline.ts';
import type { Rules, Scene } from '../src/shell/scene.ts';
import { review } from '../src/tools/editor/draft.ts';
import { printContent } from '../src/tools/editor/print-content.ts';
import { games, type Unattended } from './games.ts';

const unreachable = () => expect.unreachable();

const sceneOf = (name: string, rules: Rules<unknown>): Scene => ({
  name,
  title: name,
  seenFrom: 'above',
  keeps: ['edits'],
  rules,
  open: unreachable,
});

const outcome = ({ match }: Unattended) => ({
  hash: match.combat.hash(),
  state: structuredClone(match.state),
});

describe.each(Object.entries(games))('%s', (name, create) => {
  const start = () => create() as Unattended;

  test('carries on the same from a moment that has been through JSON', () => {
    const game = start();
    game.run(200);
    const { bytes, state } = game.match.capture();
    game.run(200);
    const reloaded = start();
    reloaded.match.restore({ bytes, state: v.parse(game.rules.state, JSON.parse(JSON.stringify(state))) });
    reloaded.run(200);
    expect(outcome(reloaded)).toEqual(outcome(game));
  });

  test('exports a plain scenario, which replays to the same fight and state', () => {
    const game = start();
    const scene = sceneOf(name, game.rules);
    game.run(200);
    const file = writeScenarioFile(scene, game.match);
    expect(playScenario(file).divergence).toBeUndefined();

    const other = start();
    other.match.startReplay(readScenarioFile(file, [scene], unreachable).replay);
    while (other.match.isReplaying) other.match.stepReplay();
    expect(outcome(other)).toEqual(outcome(game));
  });

  test('ships content with no problems or warnings', () => {
    const { content } = start().rules;
    expect(review(printContent(content), content).findings).toEqual([]);
  });
});

test('a file whose record of the game is damaged is refused, saying where', () => {
  const game = games.artillery() as Unattended;
  const scene = sceneOf('artillery', game.rules);
  const file = writeScenarioFile(scene, game.match).replace('"turn":0', '"turn":7');
  expect(() => readScenarioFile(file, [scene], unreachable)).toThrow(/damaged at 0\.state\.turn/);
});

test('a long recording starts afresh, and still replays', () => {
  const { match, run } = games.artillery();
  run(4000);
  const { scenario, keyframes } = match.recorded();
  expect(keyframes[0].tick).toBeGreaterThan(3600);
  expect(playScenario(scenario).combat.hash()).toBe(match.combat.hash());
});

test('an edit may not remove a name that the scene relies on', () => {
  const { content } = games.artillery().rules;
  const reviewed = review(printContent(content).replace('"digger":', '"mole":'), content);
  expect(reviewed.content).toBeUndefined();
  expect(reviewed.findings).toMatchObject([{ line: 2, path: 'projectiles.digger' }]);
});

test('the timeline keeps the future while it is being scrubbed, and drops it at the next tick', () => {
  const { match, play } = games.artillery();
  const playback = new Playback(match, { play, replayEnded: unreachable });
  for (let i = 0; i < 100; i++) playback.step();
  const present = match.combat.hash();
  playback.seek(1);
  expect(match.combat.tick).toBe(15);
  playback.seek(playback.timeline.moments.length - 1);
  expect(match.combat.hash()).toBe(present);
  playback.seek(1);
  playback.step();
  expect(playback.timeline.moments.map(({ time }) => time)).toEqual([0, 0.25]);
});

test('the timeline saves a large fight less often, and keeps fewer moments of it', () => {
  const timeline = new Timeline<null>();
  const bytes = new Uint8Array(30e6);
  for (let time = 0; time <= 600; time++)
    if (timeline.isDue(time)) timeline.add({ time, bytes, state: null });
  expect(timeline.moments.map(({ time }) => time)).toEqual([520, 540, 560, 580, 600]);
});

test('slow motion runs fewer ticks, and draws between them', () => {
  const { match, play } = games.artillery();
  const playback = new Playback(match, { play, replayEnded: unreachable });
  playback.speed = 0.25;
  for (let frame = 0; frame < 10; frame++) playback.advance(1 / 60);
  expect(match.combat.tick + playback.alpha).toBeCloseTo(2.5);
});
