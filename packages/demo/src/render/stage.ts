import type { Point } from 'fusillade';
import { Container, WebGLRenderer } from 'pixi.js';
import { Atlas } from './atlas.ts';
import { Layer } from './layer.ts';

/** The most pixels in the drawing buffer, however large the display. */
const MAX_PIXELS = 1920 * 1080;
const BACKGROUND = 0x0a0d16;

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** From back to front. `glow` and `light` add to what is behind them. */
export type Layers = Record<'ground' | 'glow' | 'bodies' | 'light' | 'labels', Layer>;

function hasGpu(): boolean {
  const probe = document.createElement('canvas').getContext('webgl');
  const names = probe?.getExtension('WEBGL_debug_renderer_info');
  const driver = names ? probe?.getParameter(names.UNMASKED_RENDERER_WEBGL) : '';
  probe?.getExtension('WEBGL_lose_context')?.loseContext();
  return !/swiftshader|llvmpipe|basic render/i.test(driver);
}

function empty(container: Container): void {
  for (const child of container.removeChildren()) child.destroy({ children: true, context: true });
}

/** The canvas, a camera, and the layers that are painted afresh each frame. */
export class Stage {
  /** The part of the world that is kept in sight, centred. */
  view: Rectangle = { x: 0, y: 0, width: 1, height: 1 };
  /** For what never moves, behind every layer. */
  readonly scenery = new Container();
  /** For what a renderer keeps from frame to frame, over the scenery. It is emptied when renderers are replaced. */
  readonly props = new Container();
  /** For the tools, over everything. */
  readonly annotations = new Container();
  readonly layers: Layers;
  readonly canvas: HTMLCanvasElement;
  private readonly root = new Container();
  private readonly world = this.root.addChild(new Container());
  private readonly renderer: WebGLRenderer;

  static async create(host: HTMLElement): Promise<Stage> {
    const renderer = new WebGLRenderer();
    // Multisampling is nearly free on a GPU, and ruinous in software.
    await renderer.init({ background: BACKGROUND, antialias: hasGpu() });
    host.append(renderer.canvas);
    return new Stage(renderer);
  }

  private constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.canvas = renderer.canvas;
    const atlas = new Atlas();
    this.layers = {
      ground: new Layer(atlas, 'normal'),
      glow: new Layer(atlas, 'add'),
      bodies: new Layer(atlas, 'normal'),
      light: new Layer(atlas, 'add'),
      labels: new Layer(atlas, 'normal'),
    };
    const layers = Object.values(this.layers).map((layer) => layer.container);
    this.world.addChild(this.scenery, this.props, ...layers, this.annotations);
  }

  /** Shows one frame: the scenery, and whatever `draw` puts on the layers. */
  paint(draw: () => void): void {
    const layers = Object.values(this.layers);
    for (const layer of layers) layer.begin();
    draw();
    for (const layer of layers) layer.end();
    this.fit();
    this.renderer.render(this.root);
  }

  clear(): void {
    for (const container of [this.scenery, this.props, this.annotations]) empty(container);
  }

  clearProps(): void {
    empty(this.props);
  }

  /** Pixels of the drawing buffer for each unit of length. */
  get zoom(): number {
    return this.world.scale.x;
  }

  /** The point on the ground under the pointer. */
  toWorld({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width, height } = this.canvas.getBoundingClientRect();
    const { x, y } = this.world.toLocal({
      x: ((clientX - left) / width) * this.canvas.width,
      y: ((clientY - top) / height) * this.canvas.height,
    });
    return { x, y };
  }

  private fit(): void {
    const { canvas, renderer, view, world } = this;
    const { clientWidth, clientHeight } = canvas;
    const density = Math.min(devicePixelRatio, Math.sqrt(MAX_PIXELS / (clientWidth * clientHeight)));
    const width = Math.max(1, Math.floor(clientWidth * density));
    const height = Math.max(1, Math.floor(clientHeight * density));
    if (width !== canvas.width || height !== canvas.height) renderer.resize(width, height);
    const zoom = Math.min(width / view.width, height / view.height);
    world.scale.set(zoom);
    world.pivot.set(view.x + view.width / 2, view.y + view.height / 2);
    world.position.set(width / 2, height / 2);
  }
}
