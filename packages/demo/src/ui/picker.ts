import { cssColour, type Meta } from '../game/meta.ts';
import { element, setText, type Widget } from './element.ts';

export interface PickerOptions {
  readonly title: string;
  readonly choices: ReadonlyMap<string, Meta>;
  /** Shows the description of the choice under the pointer or focus. */
  readonly caption: HTMLElement;
  /** How many of a choice are held. */
  count(name: string): number;
  /** The choice itself was pressed. */
  pick(name: string): void;
  /** Its small plus or minus was. */
  add(name: string): void;
  remove(name: string): void;
  clear(): void;
}

/** A grid of things to hold. It keeps no state: after each press, it asks what is held. */
export function picker(options: PickerOptions): Widget {
  const choices = Array.from(options.choices, ([name, meta]) => choice(name, meta, options));
  const clear = element('button', { ariaLabel: `Clear ${options.title}`, onclick: options.clear }, 'Clear');
  const refresh = () => {
    for (const each of choices) each.refresh();
  };
  const root = element(
    'section',
    { className: 'picker', ariaLabel: options.title, onclick: refresh },
    element('div', { className: 'picker-head' }, element('h2', {}, options.title), clear),
    element('div', { className: 'choices' }, ...choices.map(({ root }) => root)),
  );
  return { root, refresh };
}

function choice(name: string, { title, description, colour }: Meta, options: PickerOptions) {
  const pick = element('button', { className: 'pick', onclick: () => options.pick(name) });
  const adjust = element('button', {
    className: 'adjust',
    onclick: () => (options.count(name) > 0 ? options.remove(name) : options.add(name)),
  });
  const root = element('div', { className: 'choice' }, pick, adjust);
  root.style.setProperty('--colour', cssColour(colour));
  const describe = () => options.caption.replaceChildren(element('b', {}, `${title}. `), description);
  root.addEventListener('pointerenter', describe);
  root.addEventListener('focusin', describe);

  function refresh(): void {
    const count = options.count(name);
    setText(pick, count > 1 ? `${title} ×${count}` : title);
    pick.ariaPressed = String(count > 0);
    setText(adjust, count > 0 ? '−' : '+');
    adjust.ariaLabel = `${count > 0 ? 'Remove' : 'Add'} ${title}`;
  }

  return { root, refresh };
}
