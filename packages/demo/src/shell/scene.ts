import type { Combat, CombatOptions, Content, ContentData } from 'fusillade';
import type { GenericSchema } from 'valibot';
import type { Renderer } from '../render/frame.ts';
import type { Stage } from '../render/stage.ts';
import type { Widget } from '../ui/element.ts';

/** A fight, and the game around it. A rewind, edit or import replaces both, so read them afresh each time. */
export interface Game<State> {
  readonly combat: Combat;
  readonly state: State;
}

/**
 * What happens in a scene, with no page and no picture. All that the game remembers is in the fight or in `State`:
 * plain JSON data, which the tools save and restore beside the engine's snapshot.
 */
export interface Rules<State> {
  /** What the editor starts with. The rules may rely on every name in it. */
  readonly content: ContentData;
  readonly options?: Omit<CombatOptions, 'content' | 'seed'>;
  /** Checks a state that comes from a file or from storage. */
  readonly state: GenericSchema<unknown, State>;
  /** Sets up an empty fight. */
  start(combat: Combat, seed: number): State;
  /** Subscribes to the events that change the state. It runs again whenever the game is replaced. */
  listen(game: Game<State>): void;
  /**
   * The game has been carried over from other content: by an edit, or by a rewind to before one.
   * `fightBefore` makes a copy of the fight as it was, with all that the edit dropped.
   */
  afterEdit?(game: Game<State>, before: Content, fightBefore: () => Combat): void;
  /** Whether the fight stands still for the game's sake, as behind a menu. */
  isHeld?(game: Game<State>): boolean;
}

/** A page of the sandbox. To add one, list it in `main.ts`. */
export interface Scene<State = unknown> {
  /** Its address, without the `#`. */
  readonly name: string;
  readonly title: string;
  /** From the side, everything stands on y = 0. */
  readonly seenFrom: 'above' | 'side';
  /** What outlives the page: the edits to its content, and the game in progress. */
  readonly keeps: readonly ('edits' | 'game')[];
  readonly rules: Rules<State>;
  readonly builds?: Builds<State>;
  /** For the editor: when the hero takes an edit to its definition, if it has one. */
  readonly heroEdits?: string;
  open(context: SceneContext<State>): OpenScene;
}

/** What a scene's hero carries, as plain data for a link and for the browser's storage. */
export interface Builds<State, Build = unknown> {
  readonly schema: GenericSchema<unknown, Build>;
  read(state: State): Build;
  /** The build may name what the game's content lacks. */
  apply(game: Game<State>, build: Build): void;
  /** The same build, under the names that an edit has given its parts. */
  rename(build: Build, before: Content, now: Content): Build;
}

/** Making content and passing it on. */
export interface Workshop {
  /** Each adds a weapon, opens the editor at it, and returns its name. If it cannot, it tells the user why. */
  newWeapon(): string | undefined;
  copyWeapon(name: string | undefined): string | undefined;
  /** Shows a link to the scene, with its edits and its build. */
  share(): void;
}

export interface SceneContext<State> {
  readonly game: Game<State>;
  readonly stage: Stage;
  /** Aborts when the scene closes. Pass it to `addEventListener`. */
  readonly signal: AbortSignal;
  /** Recent averages, in milliseconds of the main thread: to simulate a tick, and to draw a frame. */
  readonly costs: { readonly tick: number; readonly frame: number };
  readonly workshop: Workshop;
  /** Starts another fight from the rules' `start`. */
  restart(seed: number): void;
  /** Empties the timeline, for a game that starts another fight by itself. */
  forgetPast(): void;
}

export interface OpenScene {
  /** Over the picture, and beside it. Both are refreshed a few times a second. */
  readonly overlay: readonly Widget[];
  readonly panel: readonly Widget[];
  /** Buttons for the editor, by their labels. */
  readonly editorActions?: Record<string, () => void>;
  /** Input and AI, before each tick. */
  tick(): void;
  /** Called again whenever the game is replaced, so that no spark outlives a rewind. */
  createRenderer(): Renderer;
}
