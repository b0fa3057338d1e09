import { buttons, element, setText, type Widget } from './element.ts';

/** Says that the page is in an unusual state for as long as `read` gives a text, with the ways out of it. */
export function bar(read: () => string | undefined, actions: Record<string, () => unknown>): Widget {
  const text = element('p', { role: 'status' });
  const root = element('div', { className: 'bar' }, text, buttons(actions));
  return {
    root,
    refresh() {
      const said = read();
      root.hidden = said === undefined;
      setText(text, said ?? '');
    },
  };
}
