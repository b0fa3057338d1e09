import type { Combat, Handle, Place, Point } from 'fusillade';
import Matter from 'matter-js';
import { TURN } from '../../game/maths.ts';
import { tileBlocks } from '../../game/tiles.ts';

/** Matter's own circles have 10 to 26 sides, which is too coarse to judge a graze by. */
const SIDES = 64;
/** Matter cannot make a body with no area. */
const THINNEST = 0.2;
/** Matter tests pairs of polygons, which is far too slow for a horde. */
export const MOST_SHOTS = 250;

export interface Collider {
  /** 0 for tiles, which have none. */
  readonly handle: Handle;
  readonly role: 'actor' | 'shot' | 'wall';
  /** Its footprint. Matter is flat, so its height is kept beside it. */
  readonly body: Matter.Body;
  readonly bottom: number;
  readonly top: number;
  /** Where it was a tick ago, and where it is. */
  readonly from: Place;
  readonly to: Place;
}

type Footprint = { radius: number } | { width: number; depth: number; radians?: number };

function bodyOf(footprint: Footprint): Matter.Body {
  if ('width' in footprint) {
    const { width, depth, radians = 0 } = footprint;
    return Matter.Bodies.rectangle(0, 0, Math.max(THINNEST, width), Math.max(THINNEST, depth), {
      angle: radians,
    });
  }
  // `Bodies.polygon` rounds its corners to three places, which would spoil a game that is measured in metres.
  const radius = Math.max(THINNEST / 1000, footprint.radius);
  const corner = (i: number) => ({
    x: radius * Math.cos((TURN * i) / SIDES),
    y: radius * Math.sin((TURN * i) / SIDES),
  });
  return Matter.Body.create({ vertices: Array.from({ length: SIDES }, (_, i) => corner(i)) });
}

/** A Matter body for each of a fight's colliders. It only reads the fight. */
export class Mirror {
  actors: Collider[] = [];
  shots: Collider[] = [];
  walls: Collider[] = [];
  /** By role, handle and footprint, so that a body is made again if its shape changes. */
  private bodies = new Map<string, Matter.Body>();
  private earlier = new Map<string, Matter.Body>();
  private readonly combat: Combat;

  constructor(combat: Combat) {
    this.combat = combat;
    this.update();
  }

  update(): void {
    [this.earlier, this.bodies] = [this.bodies, new Map()];
    this.actors = this.mirrorActors();
    this.shots = this.mirrorShots();
    this.walls = [...this.mirrorWalls(), ...this.mirrorTiles()];
  }

  private mirrorActors(): Collider[] {
    const living = this.combat.actors().filter(({ alive }) => alive);
    return living.map(({ actor: handle, entity, x, y, z, height, box, radius = 0 }) => {
      const body = this.place(`actor ${handle}`, box ?? { radius }, { x, y });
      return {
        handle,
        role: 'actor',
        body,
        bottom: z,
        top: z + height,
        from: this.before(entity),
        to: { x, y, z },
      };
    });
  }

  private mirrorShots(): Collider[] {
    const { combat } = this;
    const names = Object.keys(combat.content.projectiles);
    const share = Math.min(1, MOST_SHOTS / combat.projectileCount);
    return names.flatMap((name) => {
      const entities = combat.liveProjectiles(name);
      return Array.from(entities.subarray(0, Math.ceil(share * entities.length))).flatMap((entity) => {
        const shot = combat.getProjectile(combat.components.Entity.handle[entity]);
        if (!shot) return [];
        const { projectile: handle, x, y, radius, size } = shot;
        // The engine keeps a mortar's shell on the ground, and its arc beside it.
        const z = shot.z + shot.arcHeight;
        const body = this.place(`shot ${handle}`, size ? { width: size, depth: size } : { radius }, shot);
        const reach = size ? size / 2 : radius;
        const before = this.before(entity);
        const from = { ...before, z: before.z + combat.components.Arc.previousHeight[entity] };
        return {
          handle,
          role: 'shot' as const,
          body,
          bottom: z - reach,
          top: z + reach,
          from,
          to: { x, y, z },
        };
      });
    });
  }

  private mirrorWalls(): Collider[] {
    return this.combat.walls().map(({ wall: handle, x1, y1, x2, y2, thickness, height }) => {
      const centre = { x: (x1 + x2) / 2, y: (y1 + y2) / 2, z: 0 };
      const footprint = {
        width: Math.hypot(x2 - x1, y2 - y1),
        depth: thickness,
        radians: Math.atan2(y2 - y1, x2 - x1),
      };
      const body = this.place(`wall ${handle}`, footprint, centre);
      return { handle, role: 'wall', body, bottom: 0, top: height, from: centre, to: centre };
    });
  }

  private mirrorTiles(): Collider[] {
    return tileBlocks(this.combat).map(({ x, y, width, depth, height }) => {
      const centre = { x, y, z: 0 };
      const body = this.place(`tiles ${x} ${y}`, { width, depth }, centre);
      return { handle: 0, role: 'wall', body, bottom: 0, top: height, from: centre, to: centre };
    });
  }

  private before(entity: number): Place {
    const { x, y, z } = this.combat.components.PreviousPosition;
    return { x: x[entity], y: y[entity], z: z[entity] };
  }

  private place(name: string, footprint: Footprint, { x, y }: Point): Matter.Body {
    const key = `${name} ${Object.values(footprint)}`;
    const body = this.earlier.get(key) ?? bodyOf(footprint);
    this.bodies.set(key, body);
    Matter.Body.setPosition(body, { x, y });
    return body;
  }
}
