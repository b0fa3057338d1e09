import type { ActorState, Point } from 'fusillade';
import { metaOf } from '../../game/meta.ts';
import { Debris } from '../../render/debris.ts';
import { type Frame, onScreen, type Renderer } from '../../render/frame.ts';
import { drawHealthBar } from '../../render/health-bar.ts';
import { HERO_COLOUR, WHITE } from '../../render/looks.ts';
import type { Sparks } from '../../render/sparks.ts';
import { directionsOf } from './archer.ts';
import { POND } from './range.ts';
import { NIGHT, WATER_COLOUR } from './scenery.ts';
import type { Archery } from './state.ts';

const TARGET_COLOUR = 0xff8f7a;
const BALLOON_COLOUR = 0xffc94d;
const BOW_HEIGHT = 28;

/** Draws the archer, the targets, fishing lines, and what shots kick up. */
export class Figures implements Renderer {
  private readonly debris = new Debris();
  private readonly game: Archery;

  constructor(game: Archery, sparks: Sparks) {
    this.game = game;
    const { debris } = this;
    const { events } = game.combat;
    events.on('liquid', ({ x, z, speed }) =>
      debris.scatter(x, -z, [WATER_COLOUR, WHITE], Math.min(200, speed / 2.5)),
    );
    events.on('stick', ({ x, z }) => debris.scatter(x, -z, [NIGHT.turf], 70));
    events.on('bounce', ({ x, z, speed }) => debris.scatter(x, -z, [NIGHT.turf], speed / 4));
    events.on('kill', ({ x, z }) => debris.scatter(x, -z - 16, [TARGET_COLOUR, WHITE], 240));
    events.on('pickup', ({ x, z }) => sparks.burst(x, -z, BALLOON_COLOUR, 30));
    events.on('displace', ({ kind, x, z, dx, dz }) => {
      if (kind !== 'teleport') return;
      const { colour } = metaOf(game.combat.content.projectiles.pearl);
      sparks.burst(x, -z - BOW_HEIGHT, colour, 70);
      sparks.burst(x - dx, dz - z - BOW_HEIGHT, colour, 70);
    });
  }

  draw(frame: Frame): void {
    const { combat, state } = this.game;
    for (const actor of combat.actors()) {
      const feet = onScreen(combat, actor.entity, frame);
      if (actor.actor === state.archer) this.drawArcher(frame, actor, feet);
      else if (actor.alive) drawTarget(frame, actor, feet, combat.groundHeight(actor.x));
    }
    this.debris.draw(frame);
  }

  private drawArcher(frame: Frame, { vx }: ActorState, { x, y }: Point): void {
    const { bodies, glow } = frame;
    const { combat, state } = this.game;
    const stride = vx === 0 ? 4 : 7 * Math.sin(x / 7);
    const aim = directionsOf(this.game)[state.arc];
    const radians = Math.atan2(-aim.z, aim.x);
    const hand = { x: x + 8 * Math.cos(radians), y: y - BOW_HEIGHT + 8 * Math.sin(radians) };
    glow.ink(HERO_COLOUR, 0.25).shape('glow', x, y - 22, 48);
    bodies
      .ink(0x4f9dc4)
      .line(x, y - 16, x - stride, y, 4)
      .line(x, y - 16, x + stride, y, 4);
    bodies
      .ink(HERO_COLOUR)
      .shape('disc', x, y - 22, 6.5)
      .stretch(1, 1.6)
      .shape('disc', x, y - 38, 5.5);
    bodies.line(x, y - BOW_HEIGHT, hand.x, hand.y, 3);
    bodies.ink(0xffe2a8).shape('bow', hand.x, hand.y, 14, radians);
    for (const bobber of combat.liveProjectiles('bobber')) {
      const end = onScreen(combat, bobber, frame);
      glow.ink(WHITE, 0.18).line(hand.x, hand.y, end.x, end.y, 1);
    }
  }
}

/** One in the air hangs from a balloon. */
function drawTarget(
  { bodies, glow, labels }: Frame,
  actor: ActorState,
  { x, y }: Point,
  groundHeight: number,
): void {
  const radius = actor.height / 2;
  const centre = y - radius;
  const isAloft = actor.z > Math.max(groundHeight, POND.surface) + 1;
  if (isAloft) {
    bodies.ink(WHITE, 0.5).line(x, centre, x, centre - 44, 1);
    bodies
      .ink(BALLOON_COLOUR)
      .shape('disc', x, centre - 54, 12)
      .stretch(1, 1.2);
  } else if (actor.z > POND.surface) {
    bodies
      .ink(0x8a6141)
      .line(x, centre, x - 13, y + 2, 3)
      .line(x, centre, x + 13, y + 2, 3);
  }
  glow.ink(TARGET_COLOUR, 0.2).shape('glow', x, centre, 2.4 * radius);
  bodies.ink(TARGET_COLOUR).shape('target', x, centre, radius);
  if (actor.health < actor.maxHealth) {
    drawHealthBar(labels, actor, { x, y: centre - radius - 8, halfWidth: radius, colour: TARGET_COLOUR });
  }
}
