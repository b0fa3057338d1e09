import { parseContent } from 'fusillade';
import { expect } from 'vitest';
import { printContent } from '../src/content/print.ts';
import { Match } from '../src/play/match.ts';
import { tickRoutine } from '../src/scenes/archery/routine.ts';
import * as archery from '../src/scenes/archery/rules.ts';
import * as armoury from '../src/scenes/armoury/rules.ts';
import * as artillery from '../src/scenes/artillery/rules.ts';
import * as horde from '../src/scenes/horde/rules.ts';
import * as survive from '../src/scenes/survive/rules.ts';
import type { Game, Rules, Scene } from '../src/shell/scene.ts';

export const unreachable = () => expect.unreachable();

/** A scene's rules, playing themselves with no page, from the same text that the editor shows. */
function unattended<State>(rules: Rules<State>, tick: (game: Game<State>) => void) {
  const match = new Match(rules, parseContent(printContent(rules.content)));
  const play = () => tick(match);
  const scene = {
    name: 'game',
    title: 'Game',
    seenFrom: 'above',
    keeps: ['edits'],
    rules,
    open: unreachable,
  };
  return {
    rules,
    scene: scene as Scene,
    match,
    play,
    /** Stops early once `isDone` says so. */
    run(ticks: number, isDone = () => false) {
      for (let left = ticks; left > 0 && !isDone(); left--) match.step(play);
    },
  };
}

export type Unattended = ReturnType<typeof unattended<unknown>>;

export const games = {
  armoury: () => unattended(armoury.rules, (game) => armoury.tick(game, {})),
  survive: () => unattended(survive.rules, (run) => survive.tick(run, () => undefined)),
  artillery: () => unattended(artillery.rules, artillery.tick),
  archery: () =>
    unattended(archery.rules, (game) => {
      tickRoutine(game);
      archery.tickRange(game);
    }),
  horde: () => unattended(horde.rules, horde.tick),
};
