import { TURN } from '../game/maths.ts';

/** Paints in white and grey, to be tinted later, within the square from −1 to 1. Shapes point along +x. */
export type ShapePainter = (pen: CanvasRenderingContext2D) => void;

/** Stops are pairs of a distance from the centre and an opacity. */
const radial =
  (...stops: [number, number][]): ShapePainter =>
  (pen) => {
    const gradient = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    for (const [at, opacity] of stops) gradient.addColorStop(at, `rgb(255 255 255 / ${opacity})`);
    pen.fillStyle = gradient;
    pen.fillRect(-1, -1, 2, 2);
  };

/** The points are one half, which is mirrored across the x axis. */
const mirrored =
  (...half: [number, number][]): ShapePainter =>
  (pen) => {
    for (const [x, y] of half) pen.lineTo(x, y);
    for (const [x, y] of [...half].reverse()) pen.lineTo(x, -y);
    pen.closePath();
    pen.fill();
  };

const star =
  (points: number, innerRadius: number, twist = 0): ShapePainter =>
  (pen) => {
    for (let i = 0; i < 2 * points; i++) {
      const [radius, turns] = i % 2 === 0 ? [1, i / (2 * points)] : [innerRadius, (i + twist) / (2 * points)];
      pen.lineTo(radius * Math.cos(turns * TURN), radius * Math.sin(turns * TURN));
    }
    pen.closePath();
    pen.fill();
  };

/** A body with a bright rim, a dim middle and two eyes. */
const creature =
  (outline: ShapePainter): ShapePainter =>
  (pen) => {
    pen.scale(0.92, 0.92);
    pen.fillStyle = '#777';
    outline(pen);
    pen.lineWidth = 0.17;
    pen.stroke();
    pen.fillStyle = '#fff';
    for (const side of [-1, 1]) {
      pen.beginPath();
      pen.ellipse(0.28, side * 0.24, 0.18, 0.11, side * -0.5, 0, TURN);
      pen.fill();
    }
  };

const disc: ShapePainter = (pen) => {
  pen.arc(0, 0, 1, 0, TURN);
  pen.fill();
};

export const SHAPES = {
  disc,
  square: (pen) => pen.fillRect(-1, -1, 2, 2),
  glow: radial([0, 1], [0.25, 0.5], [0.6, 0.12], [1, 0]),
  shadow: radial([0, 1], [0.6, 0.8], [1, 0]),
  ring: radial([0.9, 0], [0.96, 1], [1, 0]),
  bubble: radial([0, 0.12], [0.7, 0.25], [0.94, 0.6], [0.97, 1], [1, 0]),
  arrow: mirrored([1, 0], [0.45, 0.26], [0.5, 0.07], [-0.55, 0.07], [-0.75, 0.24], [-1, 0.24], [-0.85, 0]),
  bolt: mirrored([1, 0], [0.45, 0.36], [-1, 0]),
  blade: star(4, 0.42, 0.6),
  dart: creature(mirrored([1, 0], [-0.25, 0.8], [-0.85, 0.85], [-0.55, 0])),
  hexagon: creature(star(3, 1)),
  burr: creature(star(8, 0.74)),
  round: creature(disc),
  gem: mirrored([1, 0], [0, 0.68], [-1, 0]),
  crown: creature(star(12, 0.8, 0.5)),
  target: (pen) => {
    for (const [ring, shade] of ['#fff', '#555', '#fff', '#555', '#fff'].entries()) {
      pen.beginPath();
      pen.fillStyle = shade;
      pen.arc(0, 0, 1 - 0.2 * ring, 0, TURN);
      pen.fill();
    }
  },
  hull: (pen) => {
    pen.arc(0, 0, 0.46, 0, TURN);
    pen.roundRect(-0.86, -0.02, 1.72, 0.5, 0.16);
    pen.fill();
    pen.beginPath();
    pen.fillStyle = '#555';
    pen.roundRect(-1, 0.32, 2, 0.48, 0.24);
    pen.fill();
    pen.beginPath();
    pen.fillStyle = '#bbb';
    for (let wheel = -2; wheel <= 2; wheel++) pen.roundRect(0.37 * wheel - 0.13, 0.43, 0.26, 0.26, 0.13);
    pen.fill();
  },
  bow: (pen) => {
    pen.arc(-0.3, 0, 1.1, -1.1, 1.1);
    pen.lineWidth = 0.17;
    pen.stroke();
    pen.closePath();
    pen.lineWidth = 0.05;
    pen.stroke();
  },
  knight: (pen) => {
    mirrored([1, 0.14], [0, 0.2])(pen);
    pen.beginPath();
    pen.arc(-0.15, 0, 0.82, 0, TURN);
    pen.fill();
    pen.beginPath();
    pen.arc(-0.15, 0, 0.45, -1, 1);
    pen.strokeStyle = '#223';
    pen.lineCap = 'round';
    pen.lineWidth = 0.26;
    pen.stroke();
  },
} satisfies Record<string, ShapePainter>;

export type Shape = keyof typeof SHAPES;

export const DIGITS = Array.from(
  '0123456789',
  (digit): ShapePainter =>
    (pen) => {
      // Browsers round tiny font sizes, so the text is drawn large and scaled down.
      pen.scale(0.01, 0.01);
      pen.font = '800 190px system-ui, "Liberation Sans", sans-serif';
      pen.textAlign = 'center';
      pen.strokeStyle = '#000';
      pen.lineWidth = 36;
      pen.strokeText(digit, 0, 68);
      pen.fillText(digit, 0, 68);
    },
);
