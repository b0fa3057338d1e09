import { element, setText, type Widget } from './element.ts';

const SAMPLES = 64;
const [WIDTH, HEIGHT] = [640, 96];
const FRAME_MILLISECONDS = 1000 / 60;

/** The recent values of a time in milliseconds, with a line at one frame's worth. Its scale doubles until they all fit. */
export function graph(label: string, read: () => number): Widget {
  const samples: number[] = [];
  const canvas = element('canvas', { width: WIDTH, height: HEIGHT, role: 'img', ariaLabel: label });
  const scale = element('span', {});
  const pen = canvas.getContext('2d');

  function trace(values: readonly number[], step: number, top: number, colour: string): void {
    if (!pen) return;
    pen.beginPath();
    for (const [i, value] of values.entries()) pen.lineTo(i * step, 2 + (HEIGHT - 4) * (1 - value / top));
    Object.assign(pen, { strokeStyle: colour, lineWidth: 3 }).stroke();
  }

  return {
    root: element('figure', { className: 'graph' }, element('figcaption', {}, label, scale), canvas),
    refresh() {
      if (samples.push(read()) > SAMPLES) samples.shift();
      const top =
        FRAME_MILLISECONDS *
        2 ** Math.max(1, Math.ceil(Math.log2(Math.max(...samples) / FRAME_MILLISECONDS)));
      setText(scale, `0 to ${Math.round(top)} ms`);
      pen?.clearRect(0, 0, WIDTH, HEIGHT);
      trace([FRAME_MILLISECONDS, FRAME_MILLISECONDS], WIDTH, top, '#283049');
      trace(samples, WIDTH / (SAMPLES - 1), top, '#ffc94d');
    },
  };
}
