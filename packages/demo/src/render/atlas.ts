import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { DIGITS, SHAPES, type Shape, type ShapePainter } from './shapes.ts';

/** In texture pixels. The rest of a cell is a margin, which keeps neighbours out of the mipmaps. */
export const SHAPE_RADIUS = 56;
const CELL = 128;
const COLUMNS = 8;

/** Every shape on one texture, so that a whole layer is one draw call. */
export class Atlas {
  readonly shapes: Record<Shape, Texture>;
  readonly digits: Texture[];
  private readonly source: CanvasSource;
  private readonly pen: CanvasRenderingContext2D;
  private cells = 0;

  constructor() {
    const canvas = document.createElement('canvas');
    canvas.width = canvas.height = CELL * COLUMNS;
    const pen = canvas.getContext('2d');
    if (!pen) throw new Error('This browser has no 2D canvas.');
    this.pen = pen;
    this.source = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true });
    const shapes = Object.entries(SHAPES).map(([name, paint]) => [name, this.add(paint)]);
    this.shapes = Object.fromEntries(shapes);
    this.digits = DIGITS.map((paint) => this.add(paint));
  }

  private add(paint: ShapePainter): Texture {
    const { pen, source } = this;
    const cell = this.cells++;
    const frame = new Rectangle((cell % COLUMNS) * CELL, Math.floor(cell / COLUMNS) * CELL, CELL, CELL);
    pen.save();
    pen.setTransform(SHAPE_RADIUS, 0, 0, SHAPE_RADIUS, frame.x + CELL / 2, frame.y + CELL / 2);
    pen.fillStyle = pen.strokeStyle = '#fff';
    pen.lineJoin = 'round';
    pen.beginPath();
    paint(pen);
    pen.restore();
    return new Texture({ source, frame });
  }
}
