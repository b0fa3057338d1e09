import {
  type Combat,
  type Content,
  type Dropped,
  type Recording,
  recordCombat,
  type Scenario,
  type ScenarioPlayer,
} from 'fusillade';
import type { Game, Rules } from '../shell/scene.ts';
import type { Keyframe, Moment } from './moment.ts';

const FIRST_SEED = 1;
const TICKS_BETWEEN_CHECKPOINTS = 120;
const TICKS_BETWEEN_KEYFRAMES = 20;
/** A recording starts afresh after this long, or it would grow for as long as the page is open. */
const LONGEST_RECORDING_SECONDS = 60;

/** A scenario holds only the engine's commands, so the game's state goes with it as keyframes. */
export interface Replay<State> {
  readonly player: ScenarioPlayer;
  /** In order. The last is at the scenario's end. */
  readonly keyframes: readonly Keyframe<State>[];
}

export type ReplayOutcome = Pick<ScenarioPlayer, 'divergence' | 'notice'>;

/** The one owner of a scene's fight and state, which it steps, records, restores and replays. */
export class Match<State> implements Game<State> {
  combat: Combat;
  state: State;
  /** Run after the fight or the state is replaced, by which time every listener to the fight has been dropped. */
  readonly afterReplacing = new Set<() => void>();
  readonly afterTick = new Set<() => void>();
  private recording: Recording;
  private keyframes: Keyframe<State>[] = [];
  private replay: Replay<State> | undefined;
  private readonly rules: Rules<State>;

  constructor(rules: Rules<State>, content: Content) {
    this.rules = rules;
    this.recording = this.record(content, FIRST_SEED);
    this.combat = this.recording.combat;
    this.state = rules.start(this.combat, FIRST_SEED);
    this.goLive(this.recording, this.state);
  }

  get isReplaying(): boolean {
    return this.replay !== undefined;
  }

  get isHeld(): boolean {
    return !this.replay && this.rules.isHeld?.(this.state) === true;
  }

  /** Runs a tick, after `play` has given the game's commands. */
  step(play: () => void): void {
    if (this.combat.tick - this.keyframes[0].tick > LONGEST_RECORDING_SECONDS * this.combat.tickRate) {
      this.combat.restore(this.combat.snapshot());
      this.keyframes = [this.keyframe()];
    }
    play();
    if (this.isHeld) return;
    this.combat.step();
    if (this.combat.tick % TICKS_BETWEEN_KEYFRAMES === 0) this.keyframes.push(this.keyframe());
    for (const react of this.afterTick) react();
  }

  capture(): Moment<State> {
    return { time: this.combat.time, bytes: this.combat.snapshot(), state: structuredClone(this.state) };
  }

  /** A moment that is refused changes nothing. */
  restore({ bytes, state }: Omit<Moment<State>, 'time'>): void {
    this.recording.combat.restore(bytes);
    this.goLive(this.recording, structuredClone(state));
  }

  restart(seed: number): void {
    const recording = this.record(this.recording.combat.content, seed);
    this.goLive(recording, this.rules.start(recording.combat, seed));
  }

  /** Carries the fight on under other content, and returns what could not be carried. */
  changeContent(content: Content): Dropped[] {
    const recording = this.record(content, FIRST_SEED);
    const { dropped } = recording.combat.restore(this.combat.snapshot());
    this.goLive(recording, this.state);
    return dropped;
  }

  /** What has been played since the last restore, rewind or edit. */
  recorded(): { scenario: Scenario; keyframes: Keyframe<State>[] } {
    return { scenario: this.recording.scenario(), keyframes: [...this.keyframes, this.keyframe()] };
  }

  /** Shows a scenario, under its own content, in place of the live fight. */
  startReplay(replay: Replay<State>): void {
    this.replay = replay;
    this.combat = replay.player.combat;
    this.state = structuredClone(replay.keyframes[0].state);
    for (const react of this.afterReplacing) react();
  }

  /** At the replay's end the live fight takes over from there, and the outcome is returned. */
  stepReplay(): ReplayOutcome | undefined {
    if (!this.replay) return undefined;
    const { player, keyframes } = this.replay;
    const hasStepped = player.step();
    const latest = keyframes.findLast(({ tick }) => tick === this.combat.tick);
    if (latest) this.state = structuredClone(latest.state);
    if (!hasStepped) {
      this.restore(this.capture());
      return { divergence: player.divergence, notice: player.notice };
    }
    for (const react of this.afterTick) react();
    return undefined;
  }

  private record(content: Content, seed: number): Recording {
    return recordCombat({ ...this.rules.options, content, seed, checkpointEvery: TICKS_BETWEEN_CHECKPOINTS });
  }

  private keyframe(): Keyframe<State> {
    return { tick: this.combat.tick, state: structuredClone(this.state) };
  }

  private goLive(recording: Recording, state: State): void {
    const { combat } = recording;
    Object.assign(this, { recording, combat, state, replay: undefined });
    this.keyframes = [this.keyframe()];
    combat.events.removeAllListeners();
    this.rules.listen({ combat, state });
    for (const react of this.afterReplacing) react();
  }
}
