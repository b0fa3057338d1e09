import { type ContentData, openScenario, parseContent, type Scenario, type ScenarioPlayer } from 'fusillade';
import * as v from 'valibot';
import { whole } from '../game/schemas.ts';
import type { Scene } from '../shell/scene.ts';
import type { Match } from './match.ts';
import { Replay } from './replay.ts';
import { splice } from './splice.ts';

/** Which scene a scenario is from. The game's state along the way is beside it. */
const Meta = v.object({ sandbox: v.looseObject({ scene: v.string() }) });

export interface ScenarioFile {
  readonly text: string;
  readonly ticks: number;
  /** False if an edit divides the timeline, since a scenario has only one content. */
  readonly isWhole: boolean;
}

/** What the timeline shows, or the part of it between edits that is on show. Undefined if no tick has been played. */
export function writeScenarioFile(scene: Scene, match: Match<unknown>): ScenarioFile | undefined {
  const all = match.moments();
  const parts = Array.from(new Set(all.map(({ content }) => content)), (content) =>
    all.filter((moment) => moment.content === content),
  ).filter((part) => part.length > 1);
  const moments = parts.findLast(([first]) => first.tick <= match.combat.tick) ?? parts.at(0);
  if (!moments) return undefined;
  const [first, last] = [moments[0], moments[moments.length - 1]];
  const keyframes = moments.map(({ tick, state }) => ({ tick, state }));
  const meta = scene.keeps.length > 0 ? { sandbox: { scene: scene.name, keyframes } } : undefined;
  const ticks = last.tick - first.tick;
  return {
    text: JSON.stringify({ ...splice(first, last), meta }),
    ticks,
    isWhole: ticks === all[all.length - 1].tick - all[0].tick,
  };
}

/**
 * Opens a file, with the scene that it came from, or else with the one that `viewerOf` makes for it.
 * Throws an error that can be shown as it is.
 */
export function readScenarioFile(
  text: string,
  scenes: readonly Scene[],
  viewerOf: (scenario: Scenario) => Scene,
): { scene: Scene; replay: Replay<unknown>; content: ContentData } {
  const player = openFile(text);
  const scenario: Scenario = JSON.parse(text.trim());
  const content = scenario.content as ContentData;
  const meta = v.safeParse(Meta, player.meta);
  const scene = meta.success && scenes.find(({ name }) => name === meta.output.sandbox.scene);
  if (!scene) {
    const keyframes = [{ tick: player.combat.tick, state: null }];
    return { scene: viewerOf(scenario), replay: new Replay(text, player, keyframes), content };
  }
  const Keyframes = v.pipe(v.array(v.object({ tick: whole(), state: scene.rules.state })), v.nonEmpty());
  const keyframes = v.safeParse(Keyframes, meta.output.sandbox.keyframes, { abortEarly: true });
  if (!keyframes.success) {
    const [issue] = keyframes.issues;
    throw new Error(
      `Its record of the ${scene.title} scene is damaged at ${v.getDotPath(issue)}. ${issue.message}.`,
    );
  }
  return { scene, replay: new Replay(text, player, keyframes.output), content };
}

/** The editor's Download also saves JSON, which is easily brought to Import. */
function openFile(text: string): ScenarioPlayer {
  try {
    return openScenario(text);
  } catch (error) {
    if (!isContent(text)) throw error;
    throw new Error('It is a content file, not a scenario. Paste its text into Edit content.');
  }
}

function isContent(text: string): boolean {
  try {
    parseContent(text);
    return true;
  } catch {
    return false;
  }
}
