import { type Core, groupBits, NONE, type RowList, type Search, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type { Vitals } from '../damage/vitals.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { SkillSettings, TargetSettings } from '../definitions/skill.ts';
import type { EffectRunner } from '../effects/runner.ts';
import { AT_SPOT, AT_TARGET, type EffectInvocation, UNAIMED } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Budget, RatingEffort } from '../procs/budget.ts';
import type { Readings } from '../readings/readings.ts';
import type { Scopes } from '../readings/scopes.ts';
import { AIM_ACTOR, type Aims, applyAim, NO_AIM } from './aim.ts';
import { Band } from './band.ts';
import { Candidates } from './candidates.ts';
import type { Casts } from './casts.ts';
import { SkillSight } from './skill-sight.ts';

/** A target that is coming closer can be met from beyond a shot's reach. */
const APPROACH_ALLOWANCE = 2;
/** This many readings take about as long as finding and rating an actor. */
const READINGS_PER_ACTOR = 4;
/** Each search for the nearest looks past those already picked. For more targets than this, it is quicker to sort them all. */
const MOST_NEAREST = 16;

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
  private readonly candidates: Candidates;
  private readonly effort: RatingEffort = { rated: 0, lines: 0, arcs: 0 };
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.sight = new SkillSight(parts);
    this.candidates = new Candidates(parts);
  }

  /** Pushes on `found` the further targets of a skill that is aimed at its first, and returns where they start. */
  pickOthers(aimed: EffectInvocation, settings: SkillSettings): number {
    const { found, core, invocations } = this.parts;
    const { target } = settings;
    const first = found.length;
    if (!target || target.count === 1 || aimed.aim !== AT_TARGET || aimed.target === NONE) return first;
    const use = invocations.branch(aimed);
    // These searches count even for a cast by hand. A preview must leave no trace.
    use.ignoresBudget = use.preview !== undefined;
    if (use.anchored) core.bodies.face(invocations.casterOf(use), use.heading);
    const picked = core.victims.create();
    core.victims.mark(picked, use.target);
    const end = first + target.count - 1;
    if (this.begin(use, settings, target, picked) && target.count <= MOST_NEAREST) {
      while (found.length < end) {
        const actor = this.pickNearest(use);
        if (actor === NONE) break;
        core.victims.mark(picked, actor);
        found.push(actor);
      }
    } else {
      const order = this.rateAll(use, settings, target).sort();
      for (let i = 0; i < this.candidates.count && found.length < end; i++) {
        const actor = this.candidates.columns.actor[order[i]];
        if (this.getsTo(use, settings, actor)) found.push(actor);
      }
      this.parts.budget.spendOnRating(use, this.effort);
    }
    core.victims.release(picked);
    invocations.close();
    return first;
  }

  /** The actor that the skill's `target` chooses, or NONE. */
  pick(use: EffectInvocation, settings: SkillSettings): number {
    const { target } = settings;
    if (!target) return NONE;
    if (this.begin(use, settings, target, NONE)) return this.pickNearest(use);
    const candidates = this.rateAll(use, settings, target);
    let best = -1;
    // Cover and arcs cost the most, so only one that would be the best so far is tested for them.
    for (let row = 0; row < candidates.count; row++) {
      if (
        (best < 0 || candidates.beats(row, best)) &&
        this.getsTo(use, settings, candidates.columns.actor[row])
      )
        best = row;
    }
    this.parts.budget.spendOnRating(use, this.effort);
    use.search.ruledOut = this.effort.rated;
    return best < 0 ? NONE : candidates.columns.actor[best];
  }

  /** Sets up the invocation's search. True if its answer is simply the nearest. */
  private begin(
    use: EffectInvocation,
    settings: SkillSettings,
    target: TargetSettings,
    victims: number,
  ): boolean {
    const band = this.bandOf(use, settings.effects);
    const search = this.buildSearch(use, target, band);
    search.sight = this.sight.of(use, settings.effects);
    search.victims = victims;
    return target.mode === 'closest' && band.reach < 0 && !target.if;
  }

  private pickNearest(use: EffectInvocation): number {
    const nearest = this.parts.core.finder.nearest(use.search);
    this.parts.budget.spendOnSearch(use, nearest);
    return nearest;
  }

  /** Lists all in range that meet the target's `if`, even those behind cover, and starts the count of `effort`. */
  private rateAll(use: EffectInvocation, settings: SkillSettings, { mode }: TargetSettings): Candidates {
    const { candidates, effort } = this;
    const { core, found, readings } = this.parts;
    const { search } = use;
    const { sight } = search;
    const first = found.length;
    const { taken } = readings;
    search.sight = undefined;
    core.finder.all(search, found);
    search.sight = sight;
    candidates.count = 0;
    for (let i = first; i < found.length; i++)
      if (this.suits(use, settings, found.rows[i])) candidates.add(use, mode, found.rows[i]);
    // A stat that is made of other readings can cost many times as much as the actor that has it.
    effort.rated = Math.max(found.length - first, ((readings.taken - taken) / READINGS_PER_ACTOR) | 0);
    effort.lines = effort.arcs = 0;
    found.length = first;
    return candidates;
  }

  /** Whether neither cover nor the lack of an arc keeps the skill from a candidate. */
  private getsTo(use: EffectInvocation, settings: SkillSettings, actor: number): boolean {
    const { sight } = use.search;
    if (sight) this.effort.lines++;
    if (sight?.sees(actor) === false) return false;
    if (this.band.reach < 0) return true;
    this.effort.arcs++;
    return this.hasArc(use, settings, actor);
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
}
