import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';

// The chart brings its own background, so it reads the same on light and dark pages.
const COLOURS = { paper: '#f6f8fa', ink: '#1f2328', ours: '#d9480f', theirs: '#8c959f' };

/** An SVG with a bar for each contender, fastest first. */
export function drawChart(title, contenders) {
  const bar = { x: 'milliseconds', y: 'label' };
  const svg = Plot.plot({
    document: parseHTML('<html></html>').document,
    ariaLabel: title,
    width: 720,
    height: 110 + 36 * contenders.length,
    marginTop: 52,
    marginRight: 84,
    marginBottom: 58,
    marginLeft: 230,
    x: {
      labelOffset: 42,
      label: 'Milliseconds a tick (shorter is better)',
      labelAnchor: 'center',
      labelArrow: false,
      grid: true,
      ticks: 6,
    },
    y: { label: null, tickSize: 0, padding: 0.3 },
    marks: [
      Plot.text([title], { frameAnchor: 'top', dx: -73, dy: -34, fontSize: 16, fontWeight: 600 }),
      Plot.barX(contenders, {
        ...bar,
        fill: ({ ours }) => (ours ? COLOURS.ours : COLOURS.theirs),
        sort: { y: 'x' },
      }),
      Plot.text(contenders, { ...bar, text: 'time', textAnchor: 'start', dx: 6 }),
    ],
  });
  svg.setAttribute('xmlns', 'http://www.w3.org/2000/svg');
  svg.setAttribute('style', `background: ${COLOURS.paper}; color: ${COLOURS.ink}; font-size: 14px`);
  return `${svg.outerHTML}\n`;
}
