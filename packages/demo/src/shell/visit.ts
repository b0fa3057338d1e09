import { muteKeysWhile } from '../input/keys.ts';
import { autosave } from '../play/autosave.ts';
import type { ReplayOutcome } from '../play/match.ts';
import { Match, type Replay } from '../play/match.ts';
import { Playback, smoothed } from '../play/playback.ts';
import type { Renderer } from '../render/frame.ts';
import { ColliderSwitch } from '../tools/colliders/switch.ts';
import { Draft } from '../tools/editor/draft.ts';
import { scenarioButtons } from '../tools/scenario-buttons.ts';
import { transport } from '../tools/transport.ts';
import { element, mount } from '../ui/element.ts';
import { messageOf } from '../ui/format.ts';
import type { Page } from './page.ts';
import type { OpenScene, Scene } from './scene.ts';
import { tabs } from './tabs.ts';

const REFRESH_SECONDS = 0.15;

/** One scene, from when it is opened until the next is: its match, its picture and its tools. */
export class Visit {
  readonly scene: Scene;
  private readonly page: Page;
  private readonly lifetime = new AbortController();
  private readonly costs = { tick: 0, frame: 0 };
  private readonly controls = element('div', { className: 'scene-panel' });
  private readonly match: Match<unknown>;
  private readonly playback: Playback<unknown>;
  private readonly open: OpenScene;
  private readonly colliders: ColliderSwitch;
  private readonly refreshers: (() => void)[];
  private renderer: Renderer;
  private untilRefresh = 0;
  private lastFailure: string | undefined;

  constructor(scene: Scene, page: Page) {
    const { stage, notices, overlay, toolbar, aside } = page;
    const { signal } = this.lifetime;
    this.scene = scene;
    this.page = page;

    const draft = new Draft(scene);
    const match = new Match(scene.rules, draft.content);
    this.match = match;
    if (scene.keeps.includes('game')) autosave(scene, match, notices, signal);
    this.open = scene.open({
      game: match,
      stage,
      signal,
      costs: this.costs,
      restart: (seed) => match.restart(seed),
    });
    this.playback = new Playback(match, {
      play: () => this.open.tick(),
      replayEnded: (outcome) => this.reportReplay(outcome),
    });
    this.renderer = this.open.createRenderer();
    match.afterReplacing.add(() => this.replaceRenderer());

    this.colliders = new ColliderSwitch({ scene, match, stage, notices, signal });
    const step = () => this.guard(() => this.playback.step());
    this.refreshers = [
      mount(overlay, ...this.open.overlay),
      mount(this.controls, ...this.open.panel),
      mount(
        toolbar,
        transport(match, this.playback, step, signal),
        this.colliders,
        scenarioButtons(scene, match, page.importScenario),
      ),
    ];
    overlay.append(this.colliders.report);
    const fileName = `${scene.name}.content.json`;
    aside.append(
      ...tabs(this.controls, { draft, fileName, signal, run: (content) => match.changeContent(content) }),
    );
    muteKeysWhile(() => match.isReplaying, signal);
    // So that a control shows its effect at once, however slow the frames are.
    for (const type of ['click', 'input', 'keydown'])
      addEventListener(type, () => this.refresh(), { signal });
    this.refresh();
  }

  frame(frameSeconds: number): void {
    const { page, playback, costs } = this;
    this.guard(() => {
      const seconds = playback.advance(frameSeconds);
      const frame = { ...page.stage.layers, seconds, alpha: playback.alpha };
      const started = performance.now();
      page.stage.paint(() => {
        this.renderer.draw(frame);
        this.colliders.draw(frame);
      });
      costs.frame = smoothed(costs.frame, performance.now() - started);
      costs.tick = playback.milliseconds;
    });
    this.untilRefresh -= frameSeconds;
    if (this.untilRefresh <= 0) this.refresh();
  }

  replay(replay: Replay<unknown>): void {
    this.match.startReplay(replay);
    if (replay.player.notice) this.page.notices.tell(replay.player.notice);
    this.playback.isPaused = false;
  }

  close(): void {
    const { stage, notices, overlay, toolbar, aside } = this.page;
    this.lifetime.abort();
    for (const part of [overlay, toolbar, aside]) part.replaceChildren();
    notices.clear();
    stage.clear();
  }

  private refresh(): void {
    this.untilRefresh = REFRESH_SECONDS;
    // A command of the player's would make a replay diverge.
    for (const part of [this.controls, this.page.overlay, this.page.stage.canvas])
      part.inert = this.match.isReplaying;
    for (const refresh of this.refreshers) this.guard(refresh);
  }

  private replaceRenderer(): void {
    this.page.stage.clearProps();
    this.renderer = this.open.createRenderer();
  }

  /** An edit or a file can ask the impossible. The fight then pauses, so that it can be mended or rewound. */
  private guard(action: () => void): void {
    try {
      action();
    } catch (error) {
      const failure = messageOf(error);
      // Drawing goes on while paused, and may fail alike in every frame.
      const isRepeat = this.playback.isPaused && failure === this.lastFailure;
      if (!isRepeat) this.page.notices.complain(`The fight has been paused. ${failure}`);
      this.playback.isPaused = true;
      this.lastFailure = failure;
    }
  }

  private reportReplay({ divergence, notice }: ReplayOutcome): void {
    const { notices } = this.page;
    if (divergence)
      notices.complain(`The replay has ended. By tick ${divergence.tick} it differed from the recording.`);
    else if (notice) notices.tell(`The replay has ended. ${notice} Press Play to carry on from here.`);
    else notices.tell('The replay has ended, exactly as it was recorded. Press Play to carry on from here.');
  }
}
