import type { Scene } from '../../shell/scene.ts';
import { Controls } from '../../ui/controls.ts';
import { graph } from '../../ui/graph.ts';
import { figures, line } from '../../ui/hud.ts';
import { FIELD, rules, SHOTS, type State, tick } from './rules.ts';
import { Swarm } from './swarm.ts';

const milliseconds = (value: number) => `${value.toFixed(1)} ms`;

/** As many projectiles as the slider asks for, with the engine's time and the renderer's shown apart. */
export const horde: Scene<State> = {
  name: 'horde',
  title: 'Horde',
  seenFrom: 'above',
  keeps: ['edits'],
  rules,

  open({ game, stage, signal, costs }) {
    stage.view = FIELD;
    return {
      overlay: [
        figures({
          Shots: () => game.combat.projectileCount,
          Simulation: () => milliseconds(costs.tick),
          Drawing: () => milliseconds(costs.frame),
          Hits: () => game.state.hits,
        }),
      ],
      panel: [
        new Controls(signal).slider('Projectiles', {
          ...SHOTS,
          step: 1000,
          get: () => game.state.wanted,
          set: (wanted) => Object.assign(game.state, { wanted }),
        }),
        graph('Simulation', () => costs.tick),
        graph('Drawing', () => costs.frame),
        line(
          'caption',
          () =>
            'Every shot is swept against 150 moving targets in every tick. Simulation is the time for one tick, firing included, and 60 a second leave 16.7 ms for each. Drawing is the time to hand one frame to the GPU.',
        ),
      ],
      tick: () => tick(game),
      createRenderer: () => new Swarm(game.combat, stage),
    };
  },
};
