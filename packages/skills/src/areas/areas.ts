import {
  type Core,
  clamp,
  type DamageGroup,
  groupBits,
  positivePart,
  type RowList,
  type Search,
  type Sight,
  type Vector,
  wholePart,
} from '@fusillade/ecs-core';
import { type Level, Sweep } from '@fusillade/level';
import { PILE_CONTACTS, UNLIMITED_PIERCE } from '@fusillade/projectiles';
import type { Casts } from '../casting/casts.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { Line } from '../effects/context.ts';
import type { Feature } from '../feature.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import { Stat } from '../modifiers/stats.ts';
import type { Budget } from '../procs/budget.ts';
import { type AreaEffects, NO_FALLOFF } from './area-effects.ts';
import { type StrikeShape, strikeEvent } from './events.ts';
import type { Rays, Trace } from './rays.ts';

const EVERY_ACTOR = 1 << 29;

interface Needs {
  core: Core;
  level: Level;
  found: RowList;
  casts: Casts;
  invocations: Invocations;
  budget: Budget;
  areaEffects: AreaEffects;
  rays: Rays;
}

/** Finds the actors in an area or along a line, and affects each: what blasts, zones, beams and swings have in common. */
export class Areas implements Feature {
  readonly channels;
  private readonly sweep = new Sweep();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ strike: strikeEvent });
  }

  /** Starts the invocation's search for the actors that an area can touch. The caller sets the range. */
  around(use: EffectInvocation, centre: Vector, hits: DamageGroup): Search {
    const search = use.search.around(centre, this.parts.casts.Cast.team[use.cast]);
    search.group = groupBits(hits);
    if (hits === 'others') search.except = this.parts.invocations.casterOf(use);
    search.touching = true;
    return search;
  }

  /** What an area can see from its centre, for `search.sight`. Undefined if nothing shields anyone from it. */
  sightFrom(use: EffectInvocation, centre: Vector, passesWalls: boolean): Sight | undefined {
    const { level, casts } = this.parts;
    return passesWalls ? undefined : level.cover.ofArea(centre, casts.Cast.team[use.cast]);
  }

  /** Whether a line of this width, from the origin straight to an actor, gets past the level. */
  seesAlong({ origin, cast }: EffectInvocation, width: number, actor: number): boolean {
    const { casts, level } = this.parts;
    const cover = level.cover.ofShot(origin, casts.Cast.team[cast]);
    if (!cover) return true;
    cover.sweep.radius = cover.sweep.halfHeight = (width / 2) * casts.factor(cast, Stat.area);
    cover.sweep.meetsGround = level.terrain.exists;
    return cover.sees(actor);
  }

  /** Pushes the search's matches on `found`, and returns where they start. Each costs `price`, in units of the proc budget. */
  gather(use: EffectInvocation, price = 1): number {
    const { found, core, budget } = this.parts;
    const first = found.length;
    core.finder.all(use.search, found);
    budget.spendOnArea(use, (price * (found.length - first + use.search.ruledOut)) | 0);
    return first;
  }

  /** Affects every match of the invocation's search, whose centre is the spot. Damage falls to `edgeScale` at its edge. */
  affectAll(
    use: EffectInvocation,
    effects: readonly EffectPart[],
    edgeScale: number,
    falloff = NO_FALLOFF,
  ): void {
    const { found, core } = this.parts;
    const { search, scale } = use;
    const first = this.gather(use);
    for (let i = first, end = found.length; i < end; i++) {
      if (edgeScale !== 1 && search.range > 0) {
        core.finder.reaches(search, found.rows[i]);
        use.scale = scale * (1 + (edgeScale - 1) * Math.min(1, positivePart(search.gap) / search.range));
      }
      this.parts.areaEffects.affect(use, use.spot, found.rows[i], effects, falloff);
    }
    use.scale = scale;
    found.length = first;
  }

  /** Follows a line from the origin along the heading. The result is shared, and holds until the next trace. */
  traceLine(use: EffectInvocation, { length, width, pierce, hits }: Line): Trace {
    const { parts } = this;
    const { rays, casts } = parts;
    const sweep = this.sweep.reset();
    sweep.start.copy(use.origin);
    sweep.end.x = use.origin.x + use.heading.x * length;
    sweep.end.y = use.origin.y + use.heading.y * length;
    sweep.end.z = use.origin.z;
    sweep.radius = sweep.halfHeight = (width / 2) * casts.factor(use.cast, Stat.area);
    sweep.meetsGround = parts.level.terrain.exists;
    sweep.team = casts.Cast.team[use.cast];
    const search = this.around(use, use.origin, hits);
    if (use.anchored) search.except = parts.invocations.casterOf(use);
    search.exceptToo = use.spared;
    const most = clamp(wholePart(casts.stat(use.cast, Stat.pierce, pierce)), 1, UNLIMITED_PIERCE - 1) | 0;
    return rays.trace(sweep, search, pierce === UNLIMITED_PIERCE ? EVERY_ACTOR : most);
  }

  /** Affects the actors that a line has met, nearest first. */
  affectLine(use: EffectInvocation, { actors, beyond }: Trace, effects: readonly EffectPart[]): void {
    const { found, budget } = this.parts;
    const first = found.length;
    for (let i = 0; i < actors.length; i++) found.push(actors.rows[i]);
    budget.spendOnArea(use, actors.length + ((beyond / PILE_CONTACTS) | 0));
    for (let i = first, end = found.length; i < end; i++)
      this.parts.areaEffects.affect(use, use.origin, found.rows[i], effects);
    found.length = first;
  }

  /** Tells the game of a strike from the origin, for it to draw. */
  announceStrike(
    use: EffectInvocation,
    shape: StrikeShape,
    to: Vector,
    width: number,
    degrees: number,
  ): void {
    const { casts } = this.parts;
    const { strike } = this.channels;
    if (!strike.wanted) return;
    const { x, y, z } = use.origin;
    strike.send({
      skill: casts.ancestry.skillName(use.cast),
      shape,
      source: casts.Cast.owner[use.cast],
      x,
      y,
      z,
      to,
      width,
      degrees,
    });
  }
}
