import {
  type Core,
  groupBits,
  NONE,
  type RowList,
  type Search,
  TIE_SLACK,
  Vector,
} from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Vitals } from '../damage/vitals.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { SkillSettings, TargetSettings } from '../definitions/skill.ts';
import type { EffectRunner } from '../effects/runner.ts';
import { AT_SPOT, AT_TARGET, type EffectInvocation, UNAIMED } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Budget } from '../procs/budget.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scopes } from '../readings/scopes.ts';
import { AIM_ACTOR, type Aims, applyAim, NO_AIM } from './aim.ts';
import { Band } from './band.ts';
import type { Casts } from './casts.ts';
import { SkillSight } from './skill-sight.ts';

/** A target that is coming closer can be met from beyond a shot's reach. */
const APPROACH_ALLOWANCE = 2;
/** This many readings take about as long as finding and rating an actor. */
const READINGS_PER_ACTOR = 4;

/** How well an actor suits a targeting mode. The highest score wins, and the lowest entity among equals. */
interface Rating {
  score: number;
  /** A score must be this much better to win, so that rounding breaks no tie. */
  margin: number;
}

interface Needs {
  core: Core;
  level: Level;
  found: RowList;
  vitals: Vitals;
  aims: Aims;
  casts: Casts;
  invocations: Invocations;
  budget: Budget;
  runner: EffectRunner;
  readings: Readings;
  scopes: Scopes;
}

/** Picks a skill's target. */
export class Targeting {
  readonly sight: SkillSight;
  private readonly band = new Band();
  private readonly place = new Vector();
  private readonly rating: Rating = { score: 0, margin: 0 };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.sight = new SkillSight(parts);
  }

  /** Pushes on `found` the further targets of a skill that is aimed at its first, and returns where they start. */
  pickOthers(aimed: EffectInvocation, settings: SkillSettings): number {
    const { found, core, invocations } = this.parts;
    const first = found.length;
    const count = settings.target?.count ?? 1;
    if (count === 1 || aimed.aim !== AT_TARGET || aimed.target === NONE) return first;
    const use = invocations.branch(aimed);
    if (use.anchored) core.bodies.face(invocations.casterOf(use), use.heading);
    const picked = core.victims.create();
    for (let actor = use.target; found.length - first < count - 1; found.push(actor)) {
      core.victims.mark(picked, actor);
      actor = this.pick(use, settings, picked);
      if (actor === NONE) break;
    }
    core.victims.release(picked);
    invocations.close();
    return first;
  }

  /** The actor that the skill's `target` chooses, from outside a victim set, or NONE. */
  pick(use: EffectInvocation, settings: SkillSettings, victims = NONE): number {
    const { target } = settings;
    if (!target) return NONE;
    const { found, core, budget, readings } = this.parts;
    const band = this.bandOf(use, settings.effects);
    const byArc = band.reach >= 0;
    const search = this.buildSearch(use, target, band);
    search.sight = this.sight.of(use, settings.effects);
    search.victims = victims;
    if (target.mode === 'closest' && !byArc && !target.if) {
      const nearest = core.finder.nearest(search);
      budget.spendOnSearch(use, nearest);
      return nearest;
    }
    const first = found.length;
    core.finder.all(search, found);
    const end = found.length;
    let taken = 0;
    let best = NONE;
    let bestScore = 0;
    let arcs = 0;
    for (let i = first; i < end; i++) {
      const actor = found.rows[i];
      // Only these are counted. A game's own effect may take readings too, which must change nothing.
      const before = readings.taken;
      const suits = this.suits(use, settings, actor);
      taken += readings.taken - before;
      if (!suits) continue;
      const { score, margin } = this.rate(use, target.mode, actor);
      if (best !== NONE && !(score > bestScore + margin)) continue;
      arcs += +byArc;
      if (byArc && !this.hasArc(use, settings, actor)) continue;
      best = actor;
      bestScore = score;
    }
    found.length = first;
    // A stat that is made of other readings can cost many times as much as the actor that has it.
    const reread = Math.max(0, ((taken / READINGS_PER_ACTOR) | 0) - (end - first));
    budget.spendOnRating(use, end - first, reread, arcs);
    if (best === NONE) search.ruledOut += end - first + reread;
    return best;
  }

  /** Whether an actor meets the `if` of the skill's `target`. */
  suits(use: EffectInvocation, { target }: SkillSettings, actor: number): boolean {
    if (!target?.if) return true;
    const { readings, scopes } = this.parts;
    const scope = scopes.ofInvocation(use);
    scope.target = actor;
    scope.behind = +scopes.isBackTo(use.origin, actor);
    const holds = readings.holds(target.if, scope);
    readings.close();
    return holds;
  }

  /** Whether a skill solves arcs. It then reaches what its arc does, whatever its range. */
  solvesArcs(use: EffectInvocation, { effects }: SkillSettings): boolean {
    return this.bandOf(use, effects).reach >= 0;
  }

  /** For a skill that can pick nobody: whether that is because its arcs cannot reach those there are. */
  isOutOfArcs(use: EffectInvocation, settings: SkillSettings): boolean {
    if (!settings.target || !this.solvesArcs(use, settings)) return false;
    const search = this.buildSearch(use, settings.target, this.bandOf(use, settings.effects));
    search.sight = this.sight.of(use, settings.effects);
    search.minRange = 0;
    search.range = search.bridgeHeight = Infinity;
    return this.parts.core.finder.nearest(search) !== NONE;
  }

  /** Turns the heading from the origin to what the invocation is aimed at. */
  faceTarget(use: EffectInvocation): void {
    if (use.aim === UNAIMED) return;
    if (use.aim === AT_TARGET && use.target !== NONE) this.parts.core.bodies.locate(use.target, this.place);
    else this.place.copy(use.spot);
    use.heading.pointAlong(use.origin, this.place);
  }

  /** As `faceTarget`, but an anchored invocation with no target first takes up its caster's standing aim. */
  followAim(use: EffectInvocation): void {
    const { aims, invocations, core } = this.parts;
    // After a windup the aim is a spot, and the target is still the one that was chosen.
    const hasTarget = use.aim === AT_TARGET || (use.aim === AT_SPOT && use.target !== NONE);
    const aim = use.anchored && !hasTarget ? aims.get(invocations.casterOf(use)) : aims.none;
    if (aim.kind === AIM_ACTOR) {
      const target = core.bodies.find(aim.target);
      if (core.bodies.Body.targetable[target] === 1) invocations.aimAt(use, target);
    } else if (aim.kind !== NO_AIM) {
      use.aim = UNAIMED;
      applyAim(use, aim);
    }
    this.faceTarget(use);
  }

  /** Whether a target that the game named is within the skill's range. */
  isInRange(use: EffectInvocation, settings: SkillSettings, actor: number): boolean {
    if (!settings.target) return true;
    const search = this.buildSearch(use, settings.target, this.bandOf(use, settings.effects));
    if (search.flat) {
      search.bottom = -Infinity;
      search.top = Infinity;
    }
    return this.parts.core.finder.reaches(search, actor);
  }

  /** Whether the spot is nearer to the caster's edge than `minRange`. */
  isTooClose(use: EffectInvocation, { target }: SkillSettings): boolean {
    if (!target || target.minRange === 0) return false;
    const search = use.search.around(use.spot, NONE);
    search.bottom = -Infinity;
    search.top = search.range = Infinity;
    search.minRange = target.minRange;
    return !this.parts.core.finder.reaches(search, this.parts.invocations.casterOf(use));
  }

  private buildSearch(use: EffectInvocation, target: TargetSettings, band: Band): Search {
    const { parts } = this;
    const { Body } = parts.core.bodies;
    const { team } = parts.casts.Cast;
    const caster = parts.invocations.casterOf(use);
    const search = use.search.around(use.origin, team[use.cast]);
    search.range = target.range;
    search.minRange = target.minRange;
    search.bridgeHeight = use.origin.z + (target.bridgeLimit ?? Infinity);
    search.group = groupBits(target.among);
    search.picking = true;
    search.except = caster;
    search.exceptToo = use.spared;
    if (use.anchored) {
      search.radius = Body.radius[caster];
      search.halfWidth = Body.halfWidth[caster];
      search.halfDepth = Body.halfDepth[caster];
      search.top += Body.height[caster];
    }
    if (band.reach >= 0) search.range = APPROACH_ALLOWANCE * band.reach;
    search.flat = band.bottom <= band.top;
    if (search.flat) {
      search.bottom = band.bottom;
      search.top = band.top;
    }
    return search;
  }

  /** In a shared record. */
  private bandOf(use: EffectInvocation, effects: readonly EffectPart[]): Band {
    const { band } = this;
    band.bottom = Infinity;
    band.top = -Infinity;
    band.reach = -1;
    for (let i = 0; i < effects.length; i++) {
      const { kind, settings, context } = this.parts.runner.enter(effects[i], use);
      kind.band?.(use, settings, context, band);
    }
    return band;
  }

  private hasArc(cause: EffectInvocation, { effects }: SkillSettings, actor: number): boolean {
    const { parts } = this;
    const use = parts.invocations.branch(cause);
    use.target = actor;
    use.aim = AT_TARGET;
    let reaches = true;
    for (let i = 0; reaches && i < effects.length; i++) {
      const { kind, settings, context } = parts.runner.enter(effects[i], use);
      reaches = kind.reaches?.(use, settings, context) ?? true;
    }
    parts.invocations.close();
    return reaches;
  }

  /** In a shared record. */
  private rate(use: EffectInvocation, mode: TargetSettings['mode'], actor: number): Rating {
    const { parts, place, rating } = this;
    const health = parts.vitals.Health.current[actor];
    rating.margin = 0;
    if (mode === 'weakest') rating.score = -health;
    else if (mode === 'strongest') rating.score = health;
    else if (mode === 'random') rating.score = parts.core.random.next();
    else if (mode !== 'flanking') {
      parts.core.finder.reaches(use.search, actor);
      rating.score = mode === 'furthest' ? use.search.gap : -use.search.gap;
      rating.margin = use.search.measureTies().tieSlack;
    } else {
      parts.core.bodies.locate(actor, place);
      const hasBearing = place.pointAlong(use.origin, place);
      rating.score = hasBearing ? -Math.abs(place.x * use.heading.x + place.y * use.heading.y) : -1;
      rating.margin = TIE_SLACK;
    }
    return rating;
  }
}
