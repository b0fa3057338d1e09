import { metaOf } from '../../game/meta.ts';
import type { Pointer } from '../../input/pointer.ts';
import type { Renderer } from '../../render/frame.ts';
import { drawTrajectory } from '../../render/trajectory.ts';
import { weaponsOf } from './hero.ts';
import type { Armoury } from './state.ts';

const PREVIEW_SECONDS = 1.5;
const MOST_LINES_A_WEAPON = 16;

/** Where each weapon's shots would go if it fired now. */
export function aimPreview(game: Armoury, pointer: Pointer): Renderer {
  return {
    draw({ glow }) {
      const { combat, state } = game;
      const at = state.aim === 'pointer' ? pointer.at : undefined;
      if (!state.showsAim || (state.aim === 'pointer' && !at)) return;
      for (const weapon of weaponsOf(game)) {
        const flights = combat.previewCast(state.hero.actor, weapon, {
          at,
          level: state.level,
          seconds: PREVIEW_SECONDS,
        });
        glow.ink(metaOf(combat.content.skills[weapon]).colour, 0.5);
        for (const flight of flights.slice(0, MOST_LINES_A_WEAPON)) drawTrajectory(glow, flight);
      }
    },
  };
}
