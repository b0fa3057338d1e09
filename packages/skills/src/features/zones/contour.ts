import { type Bodies, type Contour, type Search, TOUCH_SLACK, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';

/** Bends a zone to keep its height above the terrain, or else it would miss everyone who stands uphill of its centre. */
export class TerrainContour implements Contour {
  /** How far craters have lowered the zone that is being searched. It still reaches up to their rims. */
  sunk = 0;
  private readonly point = new Vector();
  private readonly bodies: Bodies;
  private readonly terrain: Level['terrain'];

  constructor(bodies: Bodies, terrain: Level['terrain']) {
    this.bodies = bodies;
    this.terrain = terrain;
  }

  passesThrough({ x, y, bottom, range }: Search, actor: number): boolean {
    const { point, terrain } = this;
    const { Body, Position } = this.bodies;
    point.x = x;
    point.y = y;
    const groundAtCentre = terrain.measure(point).height;
    // An actor changes height once a tick, so its feet go with the ground where it began the tick.
    const ground = terrain.measure(point.read(Position, actor)).height;
    const reach = range + Body.radius[actor] + Body.halfWidth[actor] + Body.halfDepth[actor];
    if (ground < groundAtCentre - reach || ground > groundAtCentre + this.sunk + reach) return false;
    const aboveFeet = ground + Math.max(0, bottom - groundAtCentre) - point.z;
    const slack = TOUCH_SLACK * (point.length + reach);
    return aboveFeet >= -slack && aboveFeet <= Body.height[actor] + slack;
  }
}
