import type { ScenarioPlayer } from 'fusillade';
import { lerp } from '../game/maths.ts';
import type { Match } from './match.ts';

/** A fight that cannot keep up slows down, rather than starving the page of frames. */
const MOST_MILLISECONDS_A_FRAME = 50;

/** A recent average, in which each new sample counts for a tenth. */
export const smoothed = (average: number, sample: number) =>
  average === 0 ? sample : lerp(average, sample, 0.1);

interface PlaybackHooks {
  /** The scene's input and AI. */
  play(): void;
  replayEnded(player: ScenarioPlayer): void;
}

/** Decides when a match ticks: pause, single steps and slow motion. */
export class Playback<State> {
  isPaused = false;
  speed = 1;
  /** Smoothed, for one tick. */
  milliseconds = 0;
  /** The fraction of a tick that has been paid for and not yet run. */
  private owed = 0;
  /** Of the fight's time, from single steps since the last frame. */
  private steppedSeconds = 0;
  /** A single step is waiting for the match to be ready. */
  private owesStep = false;
  private readonly match: Match<State>;
  private readonly hooks: PlaybackHooks;

  constructor(match: Match<State>, hooks: PlaybackHooks) {
    this.match = match;
    this.hooks = hooks;
  }

  /** How far to draw between the last two ticks. A fight that stands still is drawn exactly as it is. */
  get alpha(): number {
    return this.isPaused || this.match.isHeld ? 1 : this.owed;
  }

  /** Runs the ticks that a frame pays for, and returns how much of the fight's time the frame stands for. */
  advance(frameSeconds: number): number {
    if (this.owesStep && this.isPaused) this.step();
    const deadline = performance.now() + MOST_MILLISECONDS_A_FRAME;
    const seconds = this.isPaused || !this.match.isReady(deadline) ? 0 : frameSeconds * this.speed;
    this.owed += seconds * this.match.combat.tickRate;
    for (; this.owed >= 1 && !this.isPaused && performance.now() < deadline; this.owed--) this.tick();
    this.owed %= 1;
    const shown = seconds + this.steppedSeconds;
    this.steppedSeconds = 0;
    return shown;
  }

  step(): void {
    this.isPaused = true;
    this.owesStep = !this.match.isReady(performance.now() + MOST_MILLISECONDS_A_FRAME);
    if (this.owesStep) return;
    this.steppedSeconds += 1 / this.match.combat.tickRate;
    this.tick();
  }

  /** A replay pauses at its end, and the next tick is the live game's. */
  private tick(): void {
    const { match, hooks } = this;
    this.owesStep = false;
    if (match.replay?.isAtEnd) match.takeOver();
    const { replay } = match;
    const started = performance.now();
    if (replay) match.stepReplay(replay);
    else match.step(hooks.play);
    this.milliseconds = smoothed(this.milliseconds, performance.now() - started);
    if (!replay?.isAtEnd) return;
    this.isPaused = true;
    hooks.replayEnded(replay.player);
  }
}
