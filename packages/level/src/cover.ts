import { type Bodies, clamp, SegmentCast, type Sight, Vector } from '@fusillade/ecs-core';
import { type Solid, Sweep } from './sweep.ts';

/** A sight line ends this fraction of the way into a body, so that a body touching a thin wall is still hidden. */
const INSET = 1e-6;

/** The level, as far as a sight line needs it. */
interface LevelGeometry extends Solid {
  readonly isEmpty: boolean;
  readonly hasObstacles: boolean;
}

/** A reusable sight line: whether something that leaves from one point gets past the level to a body. */
export class Cover implements Sight {
  /** The shape that is cast along the line, with its team and the walls that it ignores. */
  readonly sweep = new Sweep();
  private readonly from = new Vector();
  /** An area must see a body's centre or either edge. A shot must see its centre. */
  private isArea = false;
  private readonly centre = new Vector();
  private readonly end = new Vector();
  private readonly cast = new SegmentCast();
  private readonly level: LevelGeometry;
  private readonly bodies: Bodies;

  constructor(level: LevelGeometry, bodies: Bodies) {
    this.level = level;
    this.bodies = bodies;
  }

  /** For a blast, zone, swing or bolt, which the ground does not stop. Undefined if nothing could be in its way. */
  ofArea(centre: Vector, team: number): Cover | undefined {
    return this.level.hasObstacles ? this.begin(centre, team, true) : undefined;
  }

  /** For a shot or a beam, which is a point flying horizontally until the caller shapes `sweep`. Undefined if nothing could be in its way. */
  ofShot(origin: Vector, team: number): Cover | undefined {
    return this.level.isEmpty ? undefined : this.begin(origin, team, false);
  }

  sees(actor: number): boolean {
    const { from, centre, end, sweep } = this;
    this.bodies.locate(actor, centre);
    // The height on the body that is nearest to the height of `from`.
    const head = centre.z + this.bodies.Body.height[actor];
    end.z = clamp(from.z, centre.z - sweep.halfHeight, head + sweep.halfHeight);
    if (!this.endAtSurface(actor)) return from.z === end.z || this.isClear();
    if (this.isClear()) return true;
    return this.isArea && (this.seesEdge(actor, 1) || this.seesEdge(actor, -1));
  }

  private begin(from: Vector, team: number, isArea: boolean): this {
    this.from.copy(from);
    this.sweep.reset().team = team;
    this.sweep.isHorizontal = true;
    this.isArea = isArea;
    return this;
  }

  /** Ends the line where it would touch the body on its way to the centre. False if it starts within the footprint. */
  private endAtSurface(actor: number): boolean {
    const { from, centre, end, cast, sweep } = this;
    const { Body } = this.bodies;
    cast.start.span(centre, from).z = 0;
    cast.travel.span(from, centre).z = 0;
    cast.halfWidth = Body.halfWidth[actor] + sweep.halfSize;
    cast.halfDepth = Body.halfDepth[actor] + sweep.halfSize;
    cast.radius = Body.radius[actor] + sweep.radius;
    const enter = cast.solve() ? cast.enter : 1;
    const fraction = enter > 0 ? enter + INSET * (1 - enter) : 0;
    end.x = centre.x - cast.travel.x * (1 - fraction);
    end.y = centre.y - cast.travel.y * (1 - fraction);
    // A shot that is free to climb or fall is aimed at the feet.
    if (enter > 0 && !sweep.isHorizontal) end.z = from.z + (centre.z - from.z) * fraction;
    return enter > 0;
  }

  /** An edge is where a line from `from` grazes the footprint, on the left (1) or the right (−1). */
  private seesEdge(actor: number, side: number): boolean {
    const { from, centre, end } = this;
    const { Body } = this.bodies;
    const radius = Body.radius[actor] * (1 - INSET);
    const halfWidth = Body.halfWidth[actor] * (1 - INSET);
    const halfDepth = Body.halfDepth[actor] * (1 - INSET);
    const corners = halfWidth + halfDepth > 0 ? 4 : 1;
    if (corners === 1 && radius === 0) return false;
    let edgeX = centre.x - from.x;
    let edgeY = centre.y - from.y;
    for (let corner = 0; corner < corners; corner++) {
      const x = centre.x - from.x + (corner & 1 ? halfWidth : -halfWidth);
      const y = centre.y - from.y + (corner & 2 ? halfDepth : -halfDepth);
      const squared = x * x + y * y;
      const tangent = Math.sqrt(squared - radius * radius);
      const tangentX = ((x * tangent - side * y * radius) * tangent) / squared;
      const tangentY = ((y * tangent + side * x * radius) * tangent) / squared;
      if (!(side * (edgeX * tangentY - edgeY * tangentX) > 0)) continue;
      edgeX = tangentX;
      edgeY = tangentY;
    }
    end.x = from.x + edgeX;
    end.y = from.y + edgeY;
    return this.isClear();
  }

  private isClear(): boolean {
    const { from, end, sweep, level } = this;
    sweep.start.copy(from);
    sweep.end.copy(end);
    if (!level.meets(sweep)) return true;
    if (sweep.fraction < 1 - INSET) return false;
    // The end is against a wall. Casting in reverse tells which side of the wall it is on.
    sweep.start.copy(end);
    sweep.end.copy(from);
    return !level.meets(sweep);
  }
}
