import { Angle, type DamageGroup, Vector } from '@fusillade/ecs-core';
import { Sweep } from '@fusillade/level';
import { NO_FALLOFF } from '../../areas/area-effects.ts';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import { AT_SPOT, type EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

/** The settings of `melee_arc`. */
export interface Swing {
  readonly radius: number;
  readonly degrees: number;
  readonly effects: readonly EffectPart[];
  readonly falloff?: readonly number[] | undefined;
  readonly hits?: DamageGroup | undefined;
  readonly passesWalls?: boolean | undefined;
}

type Needs = Pick<
  SkillCore,
  'core' | 'found' | 'casts' | 'invocations' | 'rays' | 'areas' | 'areaEffects' | 'targeting'
>;

/** Melee arcs. */
export class Melee implements Feature {
  readonly actions = ['swing'] as const;
  /** Half of the sector. */
  private readonly angle = new Angle();
  private readonly edge = new Sweep();
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Runs effects on each actor that a sector about the aim touches. */
  swing(
    cause: EffectInvocation,
    { radius, degrees, effects, falloff = NO_FALLOFF, hits = 'enemies', passesWalls = false }: Swing,
  ): void {
    const { parts, place, angle } = this;
    const { areaEffects, areas, found, invocations, casts } = parts;
    const use = invocations.branch(cause);
    // After a windup the caster may have walked past the spot, and must not swing backwards at it.
    if (!use.anchored || use.aim !== AT_SPOT) parts.targeting.faceTarget(use);
    const search = areas.around(use, use.origin, hits);
    search.range = radius * casts.factor(use.cast, Stat.area);
    if (use.anchored) search.except = parts.invocations.casterOf(use);
    search.sight = areas.sightFrom(use, use.origin, passesWalls);
    place.x = use.origin.x + use.heading.x * search.range;
    place.y = use.origin.y + use.heading.y * search.range;
    place.z = use.origin.z;
    areas.announceStrike(use, 'arc', place, 0, degrees);

    angle.turns = degrees / 720;
    angle.resolve();
    const first = areas.gather(use);
    let end = first;
    for (let i = first; i < found.length; i++) {
      if (this.isInSector(use, found.rows[i])) found.rows[end++] = found.rows[i];
    }
    for (let i = first; i < end; i++) areaEffects.affect(use, use.origin, found.rows[i], effects, falloff);
    found.length = first;
    invocations.close();
  }

  /** True if the actor's centre is between the sector's edges, or one of them touches it. */
  private isInSector({ origin, heading, search }: EffectInvocation, actor: number): boolean {
    const { place, angle } = this;
    const { rays, core } = this.parts;
    core.bodies.locate(actor, place);
    if (!place.pointAlong(origin, place) || angle.cos === -1) return true;
    if (place.x * heading.x + place.y * heading.y >= angle.cos) return true;
    const sweep = this.edge.reset();
    sweep.start.copy(origin);
    sweep.halfHeight = search.range;
    for (let side = -1; side <= 1; side += 2) {
      sweep.end.x = origin.x + (heading.x * angle.cos - side * heading.y * angle.sin) * search.range;
      sweep.end.y = origin.y + (heading.y * angle.cos + side * heading.x * angle.sin) * search.range;
      sweep.end.z = origin.z;
      if (rays.touches(sweep, actor)) return true;
    }
    return false;
  }
}
