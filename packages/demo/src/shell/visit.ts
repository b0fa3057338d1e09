import type { ScenarioPlayer } from 'fusillade';
import { muteKeysWhile } from '../input/keys.ts';
import { autosave } from '../play/autosave.ts';
import { Match } from '../play/match.ts';
import { Playback, smoothed } from '../play/playback.ts';
import type { Renderer } from '../render/frame.ts';
import { ColliderSwitch } from '../tools/colliders/switch.ts';
import { scenarioButtons } from '../tools/scenario-buttons.ts';
import { transport } from '../tools/transport.ts';
import { element, mount } from '../ui/element.ts';
import { lossOf, messageOf } from '../ui/format.ts';
import type { Arrival } from './arrival.ts';
import { guardUnload } from './leaving.ts';
import { loanBar } from './loan-bar.ts';
import { keepOwnBuild } from './own-build.ts';
import type { Page } from './page.ts';
import type { OpenScene } from './scene.ts';
import { Tabs } from './tabs.ts';
import { workshop } from './workshop.ts';

const REFRESH_SECONDS = 0.15;

/** One scene, from when it is opened until the next is: its match, its picture and its tools. */
export class Visit {
  readonly arrival: Arrival;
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

  constructor(arrival: Arrival, page: Page) {
    const { scene, draft, loan, build, replay } = arrival;
    const { stage, notices, overlay, toolbar, aside } = page;
    const { signal } = this.lifetime;
    this.arrival = arrival;
    this.page = page;
    guardUnload(arrival, signal);

    const match = new Match(scene.rules, draft.content);
    this.match = match;
    const readBuild = () => scene.builds?.read(match.state);
    const followBuild = loan ? () => loan.follow(readBuild()) : keepOwnBuild(draft, match);
    if (build !== undefined) scene.builds?.apply(match, build);
    draft.attach((content) => match.changeContent(content), signal);
    const bars = [loanBar(arrival, readBuild, page)];
    if (scene.keeps.includes('game') && !loan) bars.push(autosave(scene, match, notices, signal));
    if (replay) match.startReplay(replay);

    const tools = workshop({ scene, draft, notices, readBuild, reveal: (at) => tabs.showEditor(at) });
    this.open = scene.open({
      game: match,
      stage,
      signal,
      costs: this.costs,
      workshop: tools,
      restart: (seed) => match.restart(seed),
      forgetPast: () => match.timeline.clear(),
    });
    this.playback = new Playback(match, {
      play: () => this.open.tick(),
      replayEnded: (player) => this.reportReplay(player),
    });
    this.renderer = this.open.createRenderer();
    match.afterReplacing.add(() => this.replaceRenderer());

    this.colliders = new ColliderSwitch({ scene, match, stage, notices, signal });
    const moves = {
      step: () => this.guard(() => this.playback.step()),
      seek: (position: number) => this.guard(() => this.seek(position)),
    };
    draft.afterCheck.add(followBuild);
    this.refreshers = [
      followBuild,
      mount(overlay, ...this.open.overlay),
      mount(aside, ...bars),
      mount(this.controls, ...this.open.panel),
      mount(
        toolbar,
        transport(match, this.playback, moves, signal),
        this.colliders,
        scenarioButtons(scene, match, page),
      ),
    ];
    overlay.append(this.colliders.report);
    const actions = {
      ...this.open.editorActions,
      ...(scene.keeps.includes('edits') && { Share: tools.share }),
    };
    const tabs: Tabs = new Tabs(this.controls, {
      draft,
      fileName: `${scene.name}.content.json`,
      actions,
      signal,
    });
    aside.append(...tabs.parts);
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

  private seek(position: number): void {
    this.playback.isPaused = true;
    const dropped = this.match.seek(position);
    if (dropped.length > 0) this.page.notices.tell(lossOf(dropped));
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

  private reportReplay({ divergence, notice }: ScenarioPlayer): void {
    const { notices } = this.page;
    if (divergence)
      notices.complain(`The replay has ended. By tick ${divergence.tick} it differed from the recording.`);
    else if (notice) notices.tell(`The replay has ended. ${notice} Press Play to carry on from here.`);
    else notices.tell('The replay has ended, exactly as it was recorded. Press Play to carry on from here.');
  }
}
