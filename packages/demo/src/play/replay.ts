import { type Combat, openScenario, type ScenarioPlayer } from 'fusillade';
import type { Keyframe } from './moment.ts';

/** A scenario that can be rewound. It holds only the engine's commands, so the game's state goes with it as keyframes. */
export class Replay<State> {
  /** The fight on show. */
  combat: Combat;
  player: ScenarioPlayer;
  private readonly text: string;
  private readonly keyframes: readonly Keyframe<State>[];
  private isRewound = false;

  /** @param keyframes In order. If there is only one, the state never changes. */
  constructor(text: string, player: ScenarioPlayer, keyframes: readonly Keyframe<State>[]) {
    this.text = text;
    this.player = player;
    this.combat = player.combat;
    this.keyframes = keyframes;
  }

  /** The latest that is known. */
  get state(): State {
    return (this.keyframes.findLast(({ tick }) => tick <= this.combat.tick) ?? this.keyframes[0]).state;
  }

  get isAtEnd(): boolean {
    return this.combat.tick >= this.player.ticks;
  }

  /** Whether the game's state is known exactly at a tick, so that a live game could carry on from there. */
  hasStateAt(tick: number): boolean {
    return this.keyframes.length === 1 || this.keyframes.some((keyframe) => keyframe.tick === tick);
  }

  /** Shows an earlier snapshot of it. */
  show(bytes: Uint8Array): void {
    this.combat.restore(bytes);
    this.isRewound = true;
  }

  /**
   * A player only goes forwards, so after a rewind a new one plays unseen from the start, up to the tick on show.
   * Returns whether it has got there. It works until `deadline`, by `performance.now`.
   */
  catchUp(deadline: number): boolean {
    if (this.isRewound) this.player = openScenario(this.text);
    this.isRewound = false;
    const { player } = this;
    while (player.combat.tick < this.combat.tick) {
      player.step();
      if (performance.now() > deadline) return false;
    }
    this.combat = player.combat;
    return true;
  }
}
