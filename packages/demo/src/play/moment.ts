/** All that it takes to carry on: the engine's snapshot, and the game's state beside it. Nothing changes one. */
export interface Moment<State> {
  /** Seconds into the fight. */
  readonly time: number;
  readonly bytes: Uint8Array;
  readonly state: State;
}

/** The game's state as it was after a tick. */
export interface Keyframe<State> {
  readonly tick: number;
  readonly state: State;
}
