import { cssColour } from '../game/meta.ts';
import { element, setText, type Widget } from './element.ts';
import { wholeNumber } from './format.ts';

/** A row of labelled figures. Numbers are rounded. */
export function figures(readings: Record<string, () => number | string>): Widget {
  const shown = Object.entries(readings).map(([label, read]) => ({
    label,
    read,
    output: element('output', { ariaLive: 'off', ariaLabel: label }),
  }));
  const labels = shown.map(({ label, output }) => element('span', {}, label, output));
  return {
    root: element('div', { className: 'figures' }, ...labels),
    refresh() {
      for (const { read, output } of shown) {
        const value = read();
        setText(output, typeof value === 'number' ? wholeNumber(value) : value);
      }
    },
  };
}

/** A line of text. The class says where: `hint` is at the foot of the picture, and `remark` under its figures. */
export function line(className: 'hint' | 'remark' | 'caption', read: () => string): Widget {
  const root = element('p', { className, role: className === 'remark' ? 'status' : null });
  return { root, refresh: () => setText(root, read()) };
}

/** A bar that is filled by a share from 0 to 1, and hidden while that is undefined. */
export function meter(label: string, colour: number, read: () => number | undefined): Widget {
  const bar = element('progress', { max: 1, ariaLabel: label });
  const root = element('div', { className: 'meter' }, element('span', {}, label), bar);
  root.style.setProperty('--colour', cssColour(colour));
  return {
    root,
    refresh() {
      const share = read();
      root.hidden = share === undefined;
      bar.value = share || 0;
    },
  };
}
