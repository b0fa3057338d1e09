import { type Bounds, floats, ints, NONE, NOT_NEGATIVE, nodeWith, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { ProjectileDefinition } from '../../definitions/projectile.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { StoredInvocations } from '../../invocations/stored.ts';
import { TerrainContour } from './contour.ts';
import { type ZoneSettings, zoneFields } from './fields.ts';

type Needs = Pick<SkillCore, 'core' | 'level' | 'content' | 'casts' | 'invocations' | 'areas' | 'payloads'>;

/** Where each zone is, and the ground that it covers. */
export class ZoneDiscs {
  readonly live;
  private readonly place = new Vector();
  private readonly contour: TerrainContour;
  private readonly parts: Needs;

  constructor(parts: Needs, end: (zone: number) => void) {
    this.parts = parts;
    this.contour = new TerrainContour(parts.core.bodies, parts.level.terrain);
    this.live = new StoredInvocations(parts, {
      name: 'Zone',
      kind: 'zone',
      // `owner` is the actor that an aura follows.
      columns: { handle: floats(), radius: floats(NOT_NEGATIVE), owner: ints() },
      nodes: nodeWith(...Object.keys(zoneFields)),
      end,
    });
  }

  settingsOf(zone: number): ZoneSettings {
    const { node, cast } = this.live.Invocation;
    return this.parts.content.node<EffectPart>(node[zone]).at(this.parts.casts.Cast.level[cast[zone]]);
  }

  /** Lowers a new zone's spot from where a shot ended or the ground was, since a disc above everyone's heads would touch nobody. */
  ground(use: EffectInvocation): void {
    const { core, level } = this.parts;
    const { spot, target } = use;
    if (target !== NONE && target === use.spared) spot.z = core.bodies.Position.z[target];
    else if (use.isUndermined || (use.isAtShot && this.comesDown(use.cast))) {
      const { height } = level.terrain.measure(spot);
      if (spot.z > height) level.lower(spot, height);
    }
  }

  /** Whether a cast's shot has gravity, or is a shell over a terrain. */
  private comesDown(cast: number): boolean {
    const { level, casts, payloads } = this.parts;
    const projectile = casts.ancestry.nearest(cast, 'projectile') as ProjectileDefinition | undefined;
    if (projectile?.section !== 'projectile') return false;
    const { hasGravity, collides } = payloads.poolOf(projectile).path;
    return hasGravity || (!collides && level.terrain.exists);
  }

  /** The centre, in a shared vector. */
  locate(zone: number): Vector {
    const { live, place } = this;
    if (live.columns.owner[zone] !== NONE) this.parts.core.bodies.locate(live.columns.owner[zone], place);
    else {
      place.x = live.Invocation.spotX[zone];
      place.y = live.Invocation.spotY[zone];
      place.z = live.Invocation.spotZ[zone];
    }
    return place;
  }

  /** The ground that it covers in the rest of the tick. */
  enclose(zone: number, bounds: Bounds): Bounds {
    const { bodies, clock } = this.parts.core;
    const { owner, radius } = this.live.columns;
    const { x, y } = this.locate(zone);
    bounds.x = x;
    bounds.y = y;
    bounds.halfWidth = Math.abs(bodies.Motion.x[owner[zone]]) * clock.tickSeconds;
    bounds.halfDepth = Math.abs(bodies.Motion.y[owner[zone]]) * clock.tickSeconds;
    bounds.radius = radius[zone];
    return bounds;
  }

  /** Opens a zone's invocation, as the disc of radius `use.radius` round the spot. */
  open(zone: number): EffectInvocation {
    const use = this.live.open(zone);
    use.origin.copy(use.spot.copy(this.locate(zone)));
    use.zone = this.live.columns.handle[zone];
    use.radius = this.live.columns.radius[zone];
    return use;
  }

  /** Sets the invocation's search to the actors that its disc touches. */
  setSearch(use: EffectInvocation, { hits, passesWalls }: ZoneSettings): EffectInvocation {
    const { areas, level } = this.parts;
    const search = areas.around(use, use.spot, hits);
    search.range = use.radius;
    search.flat = true;
    this.contour.sunk = use.sunk;
    if (level.terrain.exists) search.contour = this.contour;
    search.sight = areas.sightFrom(use, use.spot, passesWalls);
    return use;
  }
}
