import { type Point, solveArc } from 'fusillade';
import { type Ballistics, ballisticsOf } from '../../game/ballistics.ts';
import { TURN } from '../../game/maths.ts';
import type { Frame, Renderer } from '../../render/frame.ts';
import { WHITE } from '../../render/looks.ts';
import { drawTrajectory } from '../../render/trajectory.ts';
import { directionsOf, muzzleOf } from './archer.ts';
import { ARCS, type Archery } from './state.ts';

const ARC_COLOURS = { flat: 0xffc94d, lobbed: 0x7fdcff };
const OUT_OF_REACH_COLOUR = 0xff5470;
const BEARINGS = 180;
/** The boundary is followed this far below the level on either side, in turns. */
const DIP = 0.06;
const FURTHEST = 4000;

/** The boundary of what some arc can meet, drag included, on the screen's plane and relative to the muzzle. */
function reachOf(ballistics: Ballistics): Point[] {
  return Array.from({ length: BEARINGS + 1 }, (_, i) => {
    const angle = TURN * (((0.5 + 2 * DIP) * i) / BEARINGS - DIP);
    const at = (range: number) => ({ x: range * Math.cos(angle), y: 0, z: range * Math.sin(angle) });
    let [reached, missed] = [0, FURTHEST];
    while (missed - reached > 1) {
      const middle = (reached + missed) / 2;
      if (solveArc({ ...ballistics, from: at(0), to: at(middle) }).length > 0) reached = middle;
      else missed = middle;
    }
    return { x: at(reached).x, y: -at(reached).z };
  });
}

/** Draws the flat and the lobbed flight to the aim, as the engine would fly them, and the edge of the tool's reach. */
export class Sights implements Renderer {
  private readonly reaches = new Map<string, Point[]>();
  private readonly game: Archery;

  constructor(game: Archery) {
    this.game = game;
  }

  draw(frame: Frame): void {
    const { combat, state } = this.game;
    const directions = directionsOf(this.game);
    for (const arc of ARCS) {
      const isChosen = arc === state.arc;
      frame.glow.ink(ARC_COLOURS[arc], isChosen ? 0.95 : 0.4);
      const flights = combat.previewCast(state.archer, state.tool, {
        direction: directions[arc],
        seconds: 6,
      });
      for (const flight of flights) drawTrajectory(frame.glow, flight, isChosen ? 1.9 : 1.4);
    }
    const { x, z } = state.aim;
    frame.labels.ink(directions.isInReach ? WHITE : OUT_OF_REACH_COLOUR, 0.9);
    frame.labels.line(x - 8, -z, x + 8, -z, 1.6).line(x, -z - 8, x, -z + 8, 1.6);
    this.drawReach(frame);
  }

  private drawReach({ glow }: Frame): void {
    const { combat, state } = this.game;
    const muzzle = muzzleOf(this.game);
    const ballistics = ballisticsOf(combat.content, state.tool);
    if (!muzzle || !ballistics) return;
    const reach = this.reaches.get(state.tool) ?? reachOf(ballistics);
    this.reaches.set(state.tool, reach);
    const edge = reach.map(({ x, y }) => ({ x: muzzle.x + x, y: y - muzzle.z }));
    const isInTheOpen = ({ x, y }: Point) => -y > combat.groundHeight(x);
    glow.ink(WHITE, 0.18);
    for (let i = 1; i < edge.length; i++) {
      const [from, to] = [edge[i - 1], edge[i]];
      if (isInTheOpen(from) && isInTheOpen(to)) glow.line(from.x, from.y, to.x, to.y, 2.2);
    }
  }
}
