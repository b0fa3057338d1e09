import type { ActorState } from 'fusillade';
import { TURN } from '../../game/maths.ts';
import { Debris } from '../../render/debris.ts';
import { type Frame, occurrences, type Renderer } from '../../render/frame.ts';
import { drawHealthBar } from '../../render/health-bar.ts';
import type { Palette } from '../../render/landscape.ts';
import type { Sparks } from '../../render/sparks.ts';
import { drawTrajectory } from '../../render/trajectory.ts';
import { ammunitionOf, facingOf, launchOf, TURRET_HEIGHT } from './guns.ts';
import { isPlayersTurn } from './rules.ts';
import { type Duel, PLAYER, SIDES, type Side } from './state.ts';

export const DUSK: Palette = {
  zenith: 0x0d1030,
  horizon: 0xe0705a,
  moon: 0xffe9c4,
  turf: 0xf0b46a,
  strata: [0x7a4a48, 0x573649, 0x3a2844, 0x251c38],
};

const TANK_COLOURS = [0x8fe3ff, 0xff6b81];
const WRECK_COLOUR = 0x3c3446;
const SOIL = [DUSK.turf, DUSK.strata[0], 0xb9795a];
const HULL_RADIUS = 21;
const BARREL_LENGTH = 27;
/** Enough of the flight to aim by, and too little to give the landing away. */
const PREVIEW_SECONDS = 0.7;

/** Draws the two tanks, the player's aim, and the soil that craters throw up. */
export class Tanks implements Renderer {
  private readonly debris = new Debris();
  private readonly duel: Duel;
  private readonly sparks: Sparks;

  constructor(duel: Duel, sparks: Sparks) {
    this.duel = duel;
    this.sparks = sparks;
    const { events } = duel.combat;
    events.on('crater', ({ x, z, radius }) => this.debris.scatter(x, -z, SOIL, 150 + 4 * radius));
    events.on('kill', ({ target, x, z }) => {
      const colour = TANK_COLOURS[duel.state.tanks.findIndex(({ actor }) => actor === target)];
      this.debris.scatter(x, -z, [colour, WRECK_COLOUR], 420);
      sparks.burst(x, -z, colour, 140);
    });
  }

  draw(frame: Frame): void {
    const { combat, state } = this.duel;
    for (const side of SIDES) {
      const actor = combat.getActor(state.tanks[side].actor);
      if (actor) this.drawTank(frame, side, actor);
    }
    if (state.isPlayer && isPlayersTurn(state)) {
      const launch = { ...launchOf(this.duel, PLAYER), seconds: PREVIEW_SECONDS };
      const flight = combat.previewSpawn(ammunitionOf(this.duel, PLAYER), launch);
      if (flight) drawTrajectory(frame.glow.ink(TANK_COLOURS[PLAYER]), flight, 2);
    }
    this.debris.draw(frame);
  }

  private drawTank(frame: Frame, side: Side, actor: ActorState): void {
    const { bodies, glow, labels } = frame;
    const { combat, state } = this.duel;
    const { x, z, alive } = actor;
    const y = -z - TURRET_HEIGHT;
    const colour = alive ? TANK_COLOURS[side] : WRECK_COLOUR;
    const tilt = Math.atan2(combat.groundHeight(x - 14) - combat.groundHeight(x + 14), 28);
    const elevation = alive ? (state.tanks[side].angleDegrees / 360) * TURN : -0.2;
    const muzzleX = x + facingOf(side) * BARREL_LENGTH * Math.cos(elevation);
    bodies.ink(colour).line(x, y, muzzleX, y - BARREL_LENGTH * Math.sin(elevation), 4.5);
    bodies.shape('hull', x, y + 1, HULL_RADIUS, tilt);
    if (!alive) {
      for (let left = occurrences(40, frame); left > 0; left--) this.sparks.rise(x, y, 0xff7a33, 12);
      return;
    }
    glow.ink(colour, 0.25).shape('glow', x, y, 50);
    drawHealthBar(labels, actor, { x, y: y - 38, halfWidth: 22, colour });
    if (state.turn === side && state.phase === 'aiming') labels.shape('gem', x, y - 54, 7, TURN / 4);
  }
}
