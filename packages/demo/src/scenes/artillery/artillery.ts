import { onKeys } from '../../input/keys.ts';
import { fightRenderer } from '../../render/fight.ts';
import { together } from '../../render/frame.ts';
import { drawSky, Ground } from '../../render/landscape.ts';
import type { Scene } from '../../shell/scene.ts';
import { element, remaking, type Widget } from '../../ui/element.ts';
import { figures, line } from '../../ui/hud.ts';
import { menu } from '../../ui/menu.ts';
import { gunControls, listenToPlayer, matchControls } from './controls.ts';
import { FIELD_WIDTH } from './hills.ts';
import {
  isMatchOver,
  isPlayersTurn,
  nextRound,
  rules,
  startMatch,
  survivors,
  tick,
  WINS_NEEDED,
} from './rules.ts';
import { type Duel, nextSeed, type Side, type State } from './state.ts';
import { DUSK, Tanks } from './tanks.ts';

const VIEW = { x: 0, y: -640, width: FIELD_WIDTH, height: 640 };
const NAMES = ['Blue', 'Red'];

const healthOf = ({ combat, state }: Duel, side: Side) =>
  Math.ceil(combat.getActor(state.tanks[side].actor)?.health ?? 0);

function result(duel: Duel): string {
  if (duel.state.phase !== 'roundOver') return '';
  const [winner] = survivors(duel);
  if (winner === undefined) return 'A draw';
  return `${NAMES[winner]} wins the ${duel.state.tanks[winner].wins >= WINS_NEEDED ? 'match' : 'round'}`;
}

function resultMenu(duel: Duel, goOn: () => void, signal: AbortSignal): Widget {
  function build(): HTMLElement[] {
    if (!result(duel)) return [];
    const label = isMatchOver(duel.state) ? 'Play again' : 'Next round';
    const button = element('button', { className: 'primary', title: 'Key: Enter', onclick: goOn }, label);
    return [element('h2', {}, result(duel)), ...(duel.state.isPlayer ? [button] : [])];
  }
  return menu(() => `${result(duel)} ${duel.state.isPlayer}`, build, signal);
}

function hint(state: State): string {
  if (!state.isPlayer) return 'Two gunners are duelling. Drag, or press an arrow key, to take the blue tank.';
  if (state.phase === 'roundOver') return '';
  return isPlayersTurn(state)
    ? 'Your turn. Drag and let go, or use the arrow keys and Space.'
    : 'Wait for your turn.';
}

/** A duel with the engine's gunner, on ground that keeps its craters. */
export const artillery: Scene<State> = {
  name: 'artillery',
  title: 'Artillery',
  seenFrom: 'side',
  keeps: ['edits'],
  rules,

  open({ game, stage, signal, forgetPast }) {
    function newMatch(seed: number): void {
      forgetPast();
      startMatch(game, seed);
    }
    function goOn(): void {
      if (game.state.phase !== 'roundOver') return;
      if (isMatchOver(game.state)) newMatch(nextSeed(game.state.seed));
      else nextRound(game);
    }
    onKeys({ Enter: goOn }, signal);
    const applyKeys = listenToPlayer(game, stage, signal);
    stage.view = VIEW;
    stage.scenery.addChild(drawSky(DUSK, FIELD_WIDTH));

    return {
      overlay: [
        figures({
          Round: () => game.state.round,
          Score: () => game.state.tanks.map(({ wins }) => wins).join('–'),
          Blue: () => healthOf(game, 0),
          Red: () => healthOf(game, 1),
          Craters: () => game.state.craters,
        }),
        resultMenu(game, goOn, signal),
        line('hint', () => hint(game.state)),
      ],
      panel: [
        // Its list of ammunition follows the editor.
        remaking(
          () => game.combat.content,
          (lifetime) => gunControls(game, lifetime),
          signal,
        ),
        matchControls(game, newMatch, signal),
        line(
          'caption',
          () =>
            `The first to win ${WINS_NEEDED} rounds takes the match, and craters stay until then. The gunner cannot see the hills: it learns from where its shots land.`,
        ),
      ],

      tick() {
        applyKeys();
        tick(game);
      },

      createRenderer: () =>
        together(
          new Ground(game.combat, stage.props, DUSK),
          fightRenderer(game.combat, { figures: (sparks) => new Tanks(game, sparks) }),
        ),
    };
  },
};
