import { type BindingParams, Pane } from 'tweakpane';
import { element, type Widget } from './element.ts';

/** How a control reaches its value, which lives in a state that a rewind may replace. */
interface Access<Value> {
  get(): Value;
  set(value: Value): void;
}

interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/** A Tweakpane pane whose controls follow the game, and call `set` only for the player's own changes. */
export class Controls implements Widget {
  readonly root = element('div', { className: 'controls' });
  private readonly pane = new Pane({ container: this.root });
  private isFollowing = false;

  constructor(signal: AbortSignal) {
    signal.addEventListener('abort', () => this.pane.dispose());
  }

  slider(label: string, { min, max, step, ...access }: Range & Access<number>): this {
    return this.bind(label, access, { min, max, step, format: (value: number) => value.toFixed(0) });
  }

  /** `options` gives each value by its label. */
  choice<Value extends string>(label: string, options: Record<string, Value>, access: Access<Value>): this {
    return this.bind(label, access, { options });
  }

  toggle(label: string, access: Access<boolean>): this {
    return this.bind(label, access, {});
  }

  button(title: string, press: () => void): this {
    this.pane.addButton({ title }).on('click', press);
    return this;
  }

  refresh(): void {
    // Tweakpane writes back whatever it reads, rounded to the control's step.
    this.isFollowing = true;
    this.pane.refresh();
    this.isFollowing = false;
  }

  private bind<Value>(label: string, { get, set }: Access<Value>, params: BindingParams): this {
    const write = (value: Value) => this.isFollowing || set(value);
    const target = {
      get value() {
        return get();
      },
      set value(value) {
        write(value);
      },
    };
    this.isFollowing = true;
    const { element: row } = this.pane.addBinding(target, 'value', { ...params, label });
    this.isFollowing = false;
    for (const input of row.querySelectorAll('input, select')) input.ariaLabel = label;
    return this;
  }
}
