/** Makes an element. Strings become text, and never markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function elementById(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no element with the id "${id}".`);
  return found;
}

/** Leaves text that is already right alone, which spares the layout and keeps a selection. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** A part of the page that keeps no state of the game's: it asks again at each `refresh`. */
export interface Widget {
  readonly root: HTMLElement;
  refresh(): void;
}

/** Appends widgets, and returns what refreshes them all. */
export function mount(parent: HTMLElement, ...widgets: Widget[]): () => void {
  parent.append(...widgets.map(({ root }) => root));
  return () => {
    for (const widget of widgets) widget.refresh();
  };
}

/** For what is built whole: it builds again only when `key` gives something new. */
export function rebuilding(className: string, key: () => unknown, build: () => (Node | string)[]): Widget {
  const root = element('div', { className });
  let builtFor: unknown = root;
  return {
    root,
    refresh() {
      if (key() === builtFor) return;
      builtFor = key();
      root.replaceChildren(...build());
    },
  };
}

/** A row of buttons, by their labels. */
export function buttons(actions: Record<string, () => unknown>): HTMLElement {
  const made = Object.entries(actions).map(([label, press]) =>
    element('button', { onclick: () => void press() }, label),
  );
  return element('div', { className: 'buttons' }, ...made);
}

/** The same for a widget that has its own refreshing to do. `build` gets a signal that aborts when it is replaced. */
export function remaking(
  key: () => unknown,
  build: (signal: AbortSignal) => Widget,
  signal: AbortSignal,
): Widget {
  let lifetime = new AbortController();
  let current: Widget | undefined;
  signal.addEventListener('abort', () => lifetime.abort());
  const holder = rebuilding('', key, () => {
    lifetime.abort();
    lifetime = new AbortController();
    current = build(lifetime.signal);
    return [current.root];
  });
  return {
    root: holder.root,
    refresh() {
      holder.refresh();
      current?.refresh();
    },
  };
}
