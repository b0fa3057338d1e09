import type { Stage } from '../render/stage.ts';
import type { Notices } from '../ui/notices.ts';
import type { Arrival } from './arrival.ts';

/** The parts of the page that every scene shares. */
export interface Page {
  readonly stage: Stage;
  readonly notices: Notices;
  /** Over the picture, under it, and beside it. */
  readonly overlay: HTMLElement;
  readonly toolbar: HTMLElement;
  readonly aside: HTMLElement;
  /** Closes the present scene, and opens another. */
  open(arrival: Arrival): void;
  importScenario(file: File): void;
}
