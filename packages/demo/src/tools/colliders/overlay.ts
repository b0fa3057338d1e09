import type { Combat, Place, Point } from 'fusillade';
import { type Container, Graphics } from 'pixi.js';
import { FadingPool } from '../../render/fading-pool.ts';
import type { Frame, Renderer } from '../../render/frame.ts';
import type { Scene } from '../../shell/scene.ts';
import { type Collider, Mirror } from './mirror.ts';
import { Referee } from './referee.ts';

const COLOURS = {
  actor: 0x6dffa0,
  shot: 0xfff275,
  wall: 0x7fb2ff,
  sweep: 0xffffff,
  contact: 0xff9d3c,
  miss: 0xff2d55,
};
const CONTACT_SECONDS = 0.6;
const MISSES_DRAWN = 20;
/** How tall a wall with no top is drawn from the side. */
const TALLEST = 2000;

const project = ({ x, y, z }: Place): Point => ({ x, y: y - z });

/** Draws a fight's colliders as Matter has them. This module, and Matter, are loaded when it is switched on. */
export class ColliderOverlay implements Renderer {
  private readonly pen = new Graphics();
  private readonly contacts = new FadingPool(128, () => ({ x: 0, y: 0 }));
  private readonly mirror: Mirror;
  private readonly referee: Referee;
  private readonly combat: Combat;
  private readonly seenFrom: Scene['seenFrom'];

  constructor(combat: Combat, host: Container, seenFrom: Scene['seenFrom']) {
    this.combat = combat;
    this.seenFrom = seenFrom;
    this.mirror = new Mirror(combat);
    this.referee = new Referee(combat, this.mirror);
    host.addChild(this.pen);
    combat.events.on('hit', this.referee.noteHit, this.referee);
    for (const name of ['hit', 'bounce', 'stick'] as const) combat.events.on(name, this.addContact, this);
  }

  get report(): string {
    const { actors, shots, walls } = this.mirror;
    const { misses } = this.referee;
    const total = this.combat.projectileCount;
    const sample = shots.length < total ? ` (${shots.length} of ${total} shots)` : '';
    const latest = misses.at(-1);
    const culprit = latest ? `, the latest by ${latest.projectile} at tick ${latest.tick}` : '';
    return `${actors.length + shots.length + walls.length} Matter bodies${sample} · ${misses.length} missed overlaps${culprit}`;
  }

  afterTick(): void {
    this.mirror.update();
    this.referee.judge();
  }

  destroy(): void {
    const { events } = this.combat;
    events.off('hit', this.referee.noteHit, this.referee);
    for (const name of ['hit', 'bounce', 'stick'] as const) events.off(name, this.addContact, this);
    this.pen.destroy();
  }

  draw({ seconds }: Frame): void {
    const { pen, mirror } = this;
    // A command can change the fight while it is paused.
    if (seconds === 0) mirror.update();
    pen.clear();
    for (const colliders of [mirror.walls, mirror.actors, mirror.shots]) {
      for (const collider of colliders) this.outline(collider);
      if (colliders.length > 0) this.stroke(COLOURS[colliders[0].role]);
    }
    for (const { from, to } of [...mirror.actors, ...mirror.shots]) this.line(project(from), project(to));
    this.stroke(COLOURS.sweep);
    this.contacts.play(seconds, (contact) => this.cross(contact, 5));
    this.stroke(COLOURS.contact);
    for (const miss of this.referee.misses.slice(-MISSES_DRAWN)) {
      const { x, y } = project(miss);
      pen.circle(x, y, 18).stroke({ color: COLOURS.miss, width: 3 });
    }
  }

  private addContact(place: Place): void {
    Object.assign(this.contacts.take(CONTACT_SECONDS), project(place));
  }

  /** From above: the footprint, and an upright for its height. From the side: its width by its height. */
  private outline({ body, role, bottom, top, to }: Collider): void {
    const { min, max } = body.bounds;
    if (this.seenFrom === 'side') {
      const height = Math.min(top, TALLEST) - bottom;
      this.pen.rect(min.x, -bottom - height, max.x - min.x, height);
    } else {
      const footprintAt = (z: number) => this.pen.poly(body.vertices.flatMap(({ x, y }) => [x, y - z]));
      footprintAt(to.z);
      if (role === 'wall' && top < Infinity) footprintAt(top);
      if (role === 'actor') {
        this.line({ x: to.x, y: to.y - bottom }, { x: to.x, y: to.y - top });
        this.line({ x: to.x - 3, y: to.y - top }, { x: to.x + 3, y: to.y - top });
      }
    }
    // A plumb line shows how far above the ground it is.
    if (role !== 'wall') this.line(project(to), { x: to.x, y: to.y - this.combat.groundHeight(to.x, to.y) });
  }

  private cross({ x, y }: Point, size: number): void {
    this.line({ x: x - size, y: y - size }, { x: x + size, y: y + size });
    this.line({ x: x - size, y: y + size }, { x: x + size, y: y - size });
  }

  private line(from: Point, to: Point): void {
    this.pen.moveTo(from.x, from.y).lineTo(to.x, to.y);
  }

  private stroke(color: number): void {
    this.pen.stroke({ color, pixelLine: true });
  }
}
