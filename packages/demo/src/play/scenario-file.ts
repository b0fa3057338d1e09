import { openScenario, type Scenario } from 'fusillade';
import * as v from 'valibot';
import { whole } from '../game/schemas.ts';
import type { Scene } from '../shell/scene.ts';
import type { Match, Replay } from './match.ts';

/** Which scene a scenario is from. The game's state along the way is beside it. */
const Meta = v.object({ sandbox: v.looseObject({ scene: v.string() }) });

export function writeScenarioFile(scene: Scene, match: Match<unknown>): string {
  const { scenario, keyframes } = match.recorded();
  const meta = scene.keeps.length > 0 ? { sandbox: { scene: scene.name, keyframes } } : undefined;
  return JSON.stringify({ ...scenario, meta });
}

/**
 * Opens a file, with the scene that it came from, or else with the one that `viewerOf` makes for it.
 * Throws an error that can be shown as it is.
 */
export function readScenarioFile(
  text: string,
  scenes: readonly Scene[],
  viewerOf: (scenario: Scenario) => Scene,
): { scene: Scene; replay: Replay<unknown> } {
  const player = openScenario(text);
  const meta = v.safeParse(Meta, player.meta);
  const scene = meta.success && scenes.find(({ name }) => name === meta.output.sandbox.scene);
  if (!scene) {
    const keyframes = [{ tick: player.combat.tick, state: null }];
    return { scene: viewerOf(JSON.parse(text.trim())), replay: { player, keyframes } };
  }
  const Keyframes = v.pipe(v.array(v.object({ tick: whole(), state: scene.rules.state })), v.nonEmpty());
  const keyframes = v.safeParse(Keyframes, meta.output.sandbox.keyframes, { abortEarly: true });
  if (!keyframes.success) {
    const [issue] = keyframes.issues;
    throw new Error(
      `Its record of the ${scene.title} scene is damaged at ${v.getDotPath(issue)}. ${issue.message}.`,
    );
  }
  return { scene, replay: { player, keyframes: keyframes.output } };
}
