import { openScenario, type Scenario } from 'fusillade';
import * as v from 'valibot';
import { whole } from '../game/schemas.ts';
import type { Scene } from '../shell/scene.ts';
import type { Match, Replay } from './match.ts';

/**
 * Which scene a scenario is from, and the game's state along the way. The format has no field for a
 * game's own data, so it rides in the first projectile's `meta`, and any tool can still play the file.
 */
const Note = v.object({ meta: v.object({ sandbox: v.looseObject({ scene: v.string() }) }) });

const WithProjectiles = v.looseObject({
  projectiles: v.record(v.string(), v.looseObject({ meta: v.fallback(v.looseObject({}), {}) })),
});

export function writeScenarioFile(scene: Scene, match: Match<unknown>): string {
  const { scenario, keyframes } = match.recorded();
  const content = v.parse(WithProjectiles, scenario.content);
  const [first] = Object.values(content.projectiles);
  if (first && scene.keeps.length > 0)
    first.meta = { ...first.meta, sandbox: { scene: scene.name, keyframes } };
  return JSON.stringify({ ...scenario, content });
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
  const note = v.safeParse(Note, Object.values(player.combat.content.projectiles)[0]);
  const scene = note.success && scenes.find(({ name }) => name === note.output.meta.sandbox.scene);
  if (!scene) {
    const keyframes = [{ tick: player.combat.tick, state: null }];
    return { scene: viewerOf(JSON.parse(text.trim())), replay: { player, keyframes } };
  }
  const Keyframes = v.pipe(v.array(v.object({ tick: whole(), state: scene.rules.state })), v.nonEmpty());
  const keyframes = v.safeParse(Keyframes, note.output.meta.sandbox.keyframes, { abortEarly: true });
  if (!keyframes.success) {
    const [issue] = keyframes.issues;
    throw new Error(
      `Its record of the ${scene.title} scene is damaged at ${v.getDotPath(issue)}. ${issue.message}.`,
    );
  }
  return { scene, replay: { player, keyframes: keyframes.output } };
}
