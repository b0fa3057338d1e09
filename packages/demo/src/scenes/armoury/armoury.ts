import { ratesAt } from '../../game/recent-damage.ts';
import { totalOf } from '../../game/tally.ts';
import { MoveInput } from '../../input/move-input.ts';
import { Actors } from '../../render/actors.ts';
import { fightRenderer } from '../../render/fight.ts';
import { together } from '../../render/frame.ts';
import type { Scene } from '../../shell/scene.ts';
import { liveChart } from '../../ui/damage-chart.ts';
import { figures, line } from '../../ui/hud.ts';
import { aimPreview } from './aim-preview.ts';
import { content } from './content.ts';
import { kitPickers, settings, weaponMakers } from './controls.ts';
import { builds } from './kit.ts';
import { rules, tick } from './rules.ts';
import { drawScenery } from './scenery.ts';
import type { Armoury, State } from './state.ts';
import { CLIFF, heightAt, YARD } from './yard.ts';

/** The yard, with room for the cliff and the score above it, and the hint below. */
const VIEW = {
  x: -14,
  y: -CLIFF.height - 30,
  width: YARD.right + 28,
  height: YARD.bottom + CLIFF.height + 70,
};

const HINTS = {
  automatic: 'Move with WASD, a click or a touch.',
  pointer: 'Move with WASD. Weapons fire at the pointer.',
};

const damageRates = ({ combat, state }: Armoury) => ratesAt(state.damage, combat.time);

/** Every weapon and item of the arsenal, against dummies, enemies that keep coming, a wall and a cliff. */
export const armoury: Scene<State> = {
  name: 'armoury',
  title: 'Armoury',
  seenFrom: 'above',
  keeps: ['edits'],
  rules,
  builds,
  heroEdits: 'The hero takes a change at once.',

  open({ game, stage, signal, workshop }) {
    const makers = weaponMakers(game, workshop);
    const input = new MoveInput(stage, signal);
    stage.view = VIEW;
    stage.scenery.addChild(drawScenery());

    return {
      overlay: [
        figures({
          Kills: () => game.state.kills,
          'Damage a second': () => totalOf(damageRates(game)),
          Health: () => game.combat.getActor(game.state.hero.actor)?.health ?? 0,
        }),
        line('hint', () => HINTS[game.state.aim]),
      ],
      panel: [
        liveChart(game, () => damageRates(game)),
        settings(game, signal),
        kitPickers(game, { ...makers, Share: workshop.share }),
      ],
      editorActions: makers,

      tick() {
        if (game.state.aim === 'pointer') input.forget();
        tick(game, { goal: input.goal(game.state.hero.place), aimAt: input.pointer.at });
      },

      createRenderer: () =>
        together(
          aimPreview(game, input.pointer),
          fightRenderer(game.combat, {
            figures: (sparks) => new Actors(game.combat, sparks, content.actors),
            terrain: heightAt,
          }),
        ),
    };
  },
};
