import type { Handle } from 'fusillade';
import { ratesAt } from '../../game/recent-damage.ts';
import { onKeys } from '../../input/keys.ts';
import { MoveInput } from '../../input/move-input.ts';
import { Actors } from '../../render/actors.ts';
import { fightRenderer } from '../../render/fight.ts';
import { together } from '../../render/frame.ts';
import type { Scene } from '../../shell/scene.ts';
import { Controls } from '../../ui/controls.ts';
import { liveChart } from '../../ui/damage-chart.ts';
import { clockTime } from '../../ui/format.ts';
import { figures, line, meter } from '../../ui/hud.ts';
import { content } from './content.ts';
import { byUpgrade } from './damage.ts';
import { buildList, offerMenu, summary } from './menus.ts';
import { rules, tick } from './rules.ts';
import { drawMap, followHero } from './scenery.ts';
import { progressOf, type Run, type State } from './state.ts';
import { experienceNeeded, takeUpgrade } from './upgrades.ts';
import { isBossWave, WAVES, waveAt } from './waves.ts';

/** How long the autopilot leaves its summary on show. */
const SUMMARY_SECONDS = 9;

const runTime = (run: Run) => progressOf(run).end?.time ?? run.combat.time;

const waveName = (time: number) => (isBossWave(time) ? 'Boss' : `${waveAt(time) + 1} of ${WAVES.length - 1}`);

function healthShare({ combat }: Run, handle: Handle): number | undefined {
  const actor = combat.getActor(handle);
  return actor && actor.health / actor.maxHealth;
}

/** A short roguelite run: four waves, an upgrade at each level, and a boss. */
export const survive: Scene<State> = {
  name: 'survive',
  title: 'Survive',
  seenFrom: 'above',
  keeps: ['edits', 'game'],
  rules,
  heroEdits: 'The hero takes a change at the next run.',

  open({ game, stage, signal, restart }) {
    const input = new MoveInput(stage, signal);
    stage.scenery.addChild(drawMap());

    function startRun(isPlayer: boolean): void {
      input.forget();
      restart(game.state.seed + 1);
      game.state.isPlayer = isPlayer;
    }
    function take(index: number): void {
      if (progressOf(game).offer.length === 0) return;
      game.state.isPlayer = true;
      takeUpgrade(game, index);
    }
    onKeys({ Digit1: () => take(0), Digit2: () => take(1), Digit3: () => take(2) }, signal);

    return {
      overlay: [
        figures({
          Time: () => clockTime(runTime(game)),
          Wave: () => waveName(runTime(game)),
          Level: () => progressOf(game).level,
          Kills: () => progressOf(game).kills,
        }),
        meter('Health', 0xff6b81, () => healthShare(game, game.state.hero)),
        meter('Next level', 0x59d8ff, () => {
          const { experience, level } = progressOf(game);
          return experience / experienceNeeded(level);
        }),
        meter('Boss', 0xff5ca8, () => healthShare(game, game.state.boss)),
        line('hint', () =>
          game.state.isPlayer
            ? 'Move with WASD or a touch, and gather the gems.'
            : 'It is playing itself. Press WASD or touch the map to take over.',
        ),
        offerMenu(game, take, signal),
        summary(game, () => startRun(true), signal),
      ],
      panel: [
        new Controls(signal)
          .toggle('Plays itself', {
            get: () => !game.state.isPlayer,
            set(playsItself) {
              input.forget();
              game.state.isPlayer = !playsItself;
            },
          })
          .button('New run', () => startRun(game.state.isPlayer)),
        liveChart(game, () => byUpgrade(ratesAt(game.state.damage, runTime(game)), game.combat.content)),
        buildList(game),
      ],

      tick() {
        tick(game, (hero) => input.goal(hero));
        const { isPlayer, waited } = game.state;
        if (!isPlayer && waited > SUMMARY_SECONDS * game.combat.tickRate && progressOf(game).end)
          startRun(false);
      },

      createRenderer: () =>
        together(
          followHero(game, stage),
          fightRenderer(game.combat, {
            figures: (sparks) => new Actors(game.combat, sparks, content.actors),
            terrain: () => 0,
          }),
        ),
    };
  },
};
