import { lerp } from '../game/maths.ts';
import type { Match, ReplayOutcome } from './match.ts';
import { Timeline } from './timeline.ts';

/** A fight that cannot keep up slows down, rather than starving the page of frames. */
const MOST_MILLISECONDS_A_FRAME = 50;

/** A recent average, in which each new sample counts for a tenth. */
export const smoothed = (average: number, sample: number) =>
  average === 0 ? sample : lerp(average, sample, 0.1);

interface PlaybackHooks {
  /** The scene's input and AI. */
  play(): void;
  replayEnded(outcome: ReplayOutcome): void;
}

/** Decides when a match ticks: pause, single steps, slow motion and rewinding. */
export class Playback<State> {
  isPaused = false;
  speed = 1;
  /** Smoothed, for one tick. */
  milliseconds = 0;
  readonly timeline = new Timeline<State>();
  /** The fraction of a tick that has been paid for and not yet run. */
  private owed = 0;
  /** Of the fight's time, from single steps since the last frame. */
  private steppedSeconds = 0;
  private readonly match: Match<State>;
  private readonly hooks: PlaybackHooks;

  constructor(match: Match<State>, hooks: PlaybackHooks) {
    this.match = match;
    this.hooks = hooks;
    this.timeline.add(match.capture());
  }

  /** How far to draw between the last two ticks. A fight that stands still is drawn exactly as it is. */
  get alpha(): number {
    return this.isPaused || this.match.isHeld ? 1 : this.owed;
  }

  /** Runs the ticks that a frame pays for, and returns how much of the fight's time the frame stands for. */
  advance(frameSeconds: number): number {
    const seconds = this.isPaused ? 0 : frameSeconds * this.speed;
    const deadline = performance.now() + MOST_MILLISECONDS_A_FRAME;
    this.owed += seconds * this.match.combat.tickRate;
    for (; this.owed >= 1 && !this.isPaused && performance.now() < deadline; this.owed--) this.tick();
    this.owed %= 1;
    const shown = seconds + this.steppedSeconds;
    this.steppedSeconds = 0;
    return shown;
  }

  step(): void {
    this.isPaused = true;
    this.steppedSeconds += 1 / this.match.combat.tickRate;
    this.tick();
  }

  /** Pauses at one of the timeline's moments. Those after it stay until the fight moves on. */
  seek(position: number): void {
    const { timeline, match } = this;
    const moment = timeline.moments[position];
    if (!moment) return;
    this.isPaused = true;
    if (timeline.position === undefined) timeline.add(match.capture());
    // Adding the present may have pushed out the oldest.
    timeline.position = Math.max(0, timeline.moments.indexOf(moment));
    match.restore(timeline.moments[timeline.position]);
  }

  private tick(): void {
    const { match, timeline, hooks } = this;
    timeline.branch();
    const started = performance.now();
    if (match.isReplaying) this.stepReplay();
    else match.step(hooks.play);
    this.milliseconds = smoothed(this.milliseconds, performance.now() - started);
    if (timeline.isDue(match.combat.time)) timeline.add(match.capture());
  }

  private stepReplay(): void {
    const outcome = this.match.stepReplay();
    if (!outcome) return;
    this.isPaused = true;
    this.hooks.replayEnded(outcome);
  }
}
