import { type Combat, type Content, createCombat, type Dropped } from 'fusillade';
import type { Game, Rules } from '../shell/scene.ts';
import type { Moment, Saved } from './moment.ts';
import { Recorder } from './recorder.ts';
import type { Replay } from './replay.ts';
import { Timeline } from './timeline.ts';

const FIRST_SEED = 1;
/**
 * A take must end, to be forgotten once the timeline has passed it. Ending one copies its commands and its first
 * snapshot within a frame, so a small fight has short takes and a large one has few: a second for this many bytes.
 */
const TAKE_BYTES_A_SECOND = 15_000;

/** The one owner of a scene's fight, state and timeline, which it steps, rewinds and replays. */
export class Match<State> implements Game<State> {
  combat: Combat;
  state: State;
  /** While this is set, it is shown in place of the live fight. */
  replay: Replay<State> | undefined;
  readonly timeline = new Timeline<State>();
  /** Run after the fight or the state is replaced, by which time every listener to the fight has been dropped. */
  readonly afterReplacing = new Set<() => void>();
  readonly afterTick = new Set<() => void>();
  private recorder: Recorder;
  private hasPlayed = false;
  private readonly rules: Rules<State>;

  constructor(rules: Rules<State>, content: Content) {
    this.rules = rules;
    this.recorder = this.record(content, FIRST_SEED);
    this.combat = this.recorder.combat;
    this.state = rules.start(this.combat, FIRST_SEED);
    this.goLive(this.state);
  }

  get isReplaying(): boolean {
    return this.replay !== undefined;
  }

  get isHeld(): boolean {
    return !this.replay && this.rules.isHeld?.(this) === true;
  }

  /** What the live fight runs under. */
  private get content(): Content {
    return this.recorder.combat.content;
  }

  /** Runs a tick, after `play` has given the game's commands. */
  step(play: () => void): void {
    const { timeline } = this;
    timeline.branch();
    if (!this.hasPlayed) play();
    this.hasPlayed = false;
    if (this.isHeld) return;
    // No more commands can come in this tick, so a recording can be cut here.
    const isEdited = timeline.moments.at(-1)?.content !== this.content;
    if (isEdited || timeline.isDue(this.combat.time)) this.remember({ ...this.capture(), hasPlayed: true });
    this.combat.step();
    for (const react of this.afterTick) react();
  }

  capture(): Moment<State> {
    const { combat, content, hasPlayed } = this;
    const saved = { bytes: combat.snapshot(), state: structuredClone(this.state) };
    return {
      ...saved,
      tick: combat.tick,
      time: combat.time,
      hasPlayed,
      content,
      take: this.recorder.keepTake(),
    };
  }

  /** The timeline's moments, with the present if that is not among them. */
  moments(): Moment<State>[] {
    const { timeline, combat } = this;
    if (timeline.position !== undefined) return [...timeline.moments];
    return [...timeline.moments.slice(0, timeline.placeOf(combat.tick)), this.capture()];
  }

  /** Shows a moment of the timeline, and returns what of it the content no longer has. The later ones stay until the next tick. */
  seek(position: number): Dropped[] {
    const { timeline, replay } = this;
    if (timeline.position === undefined) timeline.add(this.capture());
    const moment = timeline.moments[position];
    timeline.position = position;
    if (!replay) return this.carryOn(this.recorder, moment);
    replay.show(moment.bytes);
    this.show(replay);
    return [];
  }

  /** Carries on from a saved game, which becomes the start of the timeline. One that is refused changes nothing. */
  resume({ bytes, state }: Saved<State>): Dropped[] {
    const dropped = this.recorder.restore(bytes);
    this.timeline.clear();
    this.goLive(structuredClone(state));
    return dropped;
  }

  restart(seed: number): void {
    this.recorder = this.record(this.content, seed);
    this.timeline.clear();
    this.goLive(this.rules.start(this.recorder.combat, seed));
  }

  /** Carries the fight on under other content, and returns what could not be carried. */
  changeContent(content: Content): Dropped[] {
    this.takeOver();
    const ended = this.recorder;
    const dropped = this.carryOn(this.record(content, FIRST_SEED), this.capture());
    ended.stop();
    return dropped;
  }

  startReplay(replay: Replay<State>): void {
    this.replay = replay;
    this.timeline.clear();
    this.show(replay);
  }

  /** Whether the next tick can run now. A replay that has been rewound needs time, and gets it until `deadline`. */
  isReady(deadline: number): boolean {
    const { replay } = this;
    if (!replay || replay.isAtEnd) return true;
    const isReady = replay.catchUp(deadline);
    if (replay.combat !== this.combat) this.show(replay);
    return isReady;
  }

  /** Runs a tick of a replay that is ready, and not at its end. */
  stepReplay(replay: Replay<State>): void {
    const { timeline, combat } = this;
    timeline.branch();
    const isFirst = timeline.moments.length === 0;
    if (isFirst || (timeline.isDue(combat.time) && replay.hasStateAt(combat.tick))) {
      timeline.add(this.capture());
      timeline.trim();
    }
    replay.player.step();
    this.state = replay.state;
    for (const react of this.afterTick) react();
  }

  /** Ends a replay. The live game carries on from the latest moment at which its state is known. */
  takeOver(): void {
    const { replay, combat } = this;
    if (!replay) return;
    const past = this.moments().filter(({ tick }) => tick <= combat.tick);
    this.resume(past.findLast(({ tick }) => replay.hasStateAt(tick)) ?? past[0]);
  }

  private record(content: Content, seed: number): Recorder {
    return new Recorder({ ...this.rules.options, content, seed });
  }

  private remember(moment: Moment<State>): void {
    const { bytes, tick, take } = moment;
    this.timeline.add(moment);
    this.timeline.trim();
    const seconds = (tick - take.startTick) / this.combat.tickRate;
    if (seconds >= bytes.length / TAKE_BYTES_A_SECOND) this.recorder.restore(bytes, take);
  }

  /** From a moment of this fight, which may have had other content than the recorder has. */
  private carryOn(recorder: Recorder, { bytes, state, content, take, hasPlayed }: Moment<State>): Dropped[] {
    const isEdited = content !== recorder.combat.content;
    const dropped = recorder.restore(bytes, isEdited ? undefined : take);
    const game = { combat: recorder.combat, state: structuredClone(state) };
    const fightBefore = () => {
      const combat = createCombat({ ...this.rules.options, content });
      combat.restore(bytes);
      return combat;
    };
    if (isEdited) this.rules.afterEdit?.(game, content, fightBefore);
    this.recorder = recorder;
    this.goLive(game.state);
    this.hasPlayed = hasPlayed;
    return dropped;
  }

  private goLive(state: State): void {
    const { combat } = this.recorder;
    this.replay = undefined;
    this.hasPlayed = false;
    this.show({ combat, state });
  }

  private show({ combat, state }: Game<State>): void {
    this.combat = combat;
    this.state = state;
    combat.events.removeAllListeners();
    if (!this.replay) this.rules.listen({ combat, state });
    for (const react of this.afterReplacing) react();
  }
}
