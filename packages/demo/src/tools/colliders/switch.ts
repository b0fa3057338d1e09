import type { Match } from '../../play/match.ts';
import type { Frame, Renderer } from '../../render/frame.ts';
import type { Stage } from '../../render/stage.ts';
import type { Scene } from '../../shell/scene.ts';
import { element, setText, type Widget } from '../../ui/element.ts';
import { messageOf } from '../../ui/format.ts';
import type { Notices } from '../../ui/notices.ts';
import type { ColliderOverlay } from './overlay.ts';

interface Surroundings {
  readonly scene: Scene;
  readonly match: Match<unknown>;
  readonly stage: Stage;
  readonly notices: Notices;
  readonly signal: AbortSignal;
}

/** The button that loads the collider overlay, and keeps it on whichever fight is showing. */
export class ColliderSwitch implements Widget, Renderer {
  readonly root = element(
    'button',
    { title: 'Mirror the colliders in matter-js', onclick: () => this.toggle() },
    'Colliders',
  );
  /** For over the picture. */
  readonly report = element('p', { className: 'report' });
  private isOn = false;
  private Overlay: typeof ColliderOverlay | undefined;
  private overlay: ColliderOverlay | undefined;
  private readonly surroundings: Surroundings;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    surroundings.match.afterReplacing.add(() => this.attach());
    surroundings.match.afterTick.add(() => this.overlay?.afterTick());
  }

  draw(frame: Frame): void {
    this.overlay?.draw(frame);
  }

  refresh(): void {
    this.root.ariaPressed = String(this.isOn);
    setText(this.report, this.overlay?.report ?? '');
  }

  private async toggle(): Promise<void> {
    this.isOn = !this.isOn;
    try {
      this.Overlay ??= (await import('./overlay.ts')).ColliderOverlay;
    } catch (error) {
      this.isOn = false;
      this.surroundings.notices.complain(`The overlay did not load. ${messageOf(error)}`);
    }
    if (!this.surroundings.signal.aborted) this.attach();
  }

  private attach(): void {
    const { match, stage, scene } = this.surroundings;
    this.overlay?.destroy();
    this.overlay =
      this.isOn && this.Overlay
        ? new this.Overlay(match.combat, stage.annotations, scene.seenFrom)
        : undefined;
  }
}
