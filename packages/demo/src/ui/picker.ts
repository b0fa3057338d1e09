import type { ListedMeta } from 'fusillade/arsenal';
import { element } from './element.ts';

export interface PickerOptions<Name> {
  readonly title: string;
  readonly choices: ReadonlyMap<Name, ListedMeta>;
  /** Shows the description of the choice under the pointer or focus. */
  readonly caption: HTMLElement;
  /** More controls, beside the title. */
  readonly tools?: readonly HTMLElement[];
  /** How many of a choice are held. */
  count(name: Name): number;
  /** The choice itself was pressed. */
  pick(name: Name): void;
  /** Its small plus or minus was. */
  add(name: Name): void;
  remove(name: Name): void;
  clear(): void;
}

/** A grid of things to hold. It keeps no state: after each press, it asks what is held. */
export function picker<Name>(options: PickerOptions<Name>): HTMLElement {
  const choices = Array.from(options.choices, ([name, meta]) => choice(name, meta, options));
  const clear = element('button', { ariaLabel: `Clear ${options.title}`, onclick: options.clear }, 'Clear');
  const refresh = () => {
    for (const each of choices) each.refresh();
  };
  refresh();
  return element(
    'section',
    { className: 'picker', ariaLabel: options.title, onclick: refresh },
    element(
      'div',
      { className: 'picker-head' },
      element('h2', {}, options.title),
      ...(options.tools ?? []),
      clear,
    ),
    element('div', { className: 'choices' }, ...choices.map(({ root }) => root)),
  );
}

function choice<Name>(name: Name, { title, description, colour }: ListedMeta, options: PickerOptions<Name>) {
  const pick = element('button', { className: 'pick', onclick: () => options.pick(name) });
  const adjust = element('button', {
    className: 'adjust',
    onclick: () => (options.count(name) > 0 ? options.remove(name) : options.add(name)),
  });
  const root = element('div', { className: 'choice' }, pick, adjust);
  root.style.setProperty('--colour', `#${colour.toString(16).padStart(6, '0')}`);
  const describe = () => options.caption.replaceChildren(element('b', {}, `${title}. `), description);
  root.addEventListener('pointerenter', describe);
  root.addEventListener('focusin', describe);

  function refresh(): void {
    const count = options.count(name);
    pick.textContent = count > 1 ? `${title} ×${count}` : title;
    pick.ariaPressed = String(count > 0);
    adjust.textContent = count > 0 ? '−' : '+';
    adjust.ariaLabel = `${count > 0 ? 'Remove' : 'Add'} ${title}`;
  }

  return { root, refresh };
}
