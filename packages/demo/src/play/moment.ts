import type { Content } from 'fusillade';
import type { Take } from './recorder.ts';

/** All that it takes to carry on: the engine's snapshot, and the game's state beside it. */
export interface Saved<State> {
  readonly bytes: Uint8Array;
  readonly state: State;
}

/** A notch of the timeline. Nothing changes one. */
export interface Moment<State> extends Saved<State> {
  readonly tick: number;
  /** Seconds into the fight. */
  readonly time: number;
  /** Whether the game has already given the commands that lead into the next tick. */
  readonly hasPlayed: boolean;
  /** What the fight was running under. An edit makes another. */
  readonly content: Content;
  /** The recording that led here. The snapshot has all of its commands up to and including this tick's. */
  readonly take: Take;
}

/** The game's state as it was after a tick. */
export interface Keyframe<State> {
  readonly tick: number;
  readonly state: State;
}
