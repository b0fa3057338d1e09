import { groupBits, NONE, type Search, TIE_SLACK, Vector } from '@fusillade/ecs-core';
import type { SkillSettings, TargetSettings } from '../definitions/skill.ts';
import type { Fight } from '../fight.ts';
import { Delivery } from './delivery.ts';
import { AT_TARGET, UNAIMED, type Use } from './use.ts';

/** The heights that a skill's shots and beams can touch. It starts empty, and each effect widens it. */
export class Band {
  bottom = 0;
  top = 0;
  /** For an arcing skill, whose reach is its arc's: no target is further than this. Otherwise negative. */
  reach = -1;

  include(bottom: number, top: number): void {
    if (bottom < this.bottom) this.bottom = bottom;
    if (top > this.top) this.top = top;
  }
}

/** A target that is coming closer can be met from beyond a shot's reach. */
const APPROACH_ALLOWANCE = 2;

/** Picks a skill's target. */
export class Targeting {
  readonly delivery: Delivery;
  private readonly band = new Band();
  private readonly place = new Vector();
  private score = 0;
  /** A score must be this much better to win, so that rounding breaks no tie. */
  private margin = 0;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.delivery = new Delivery(fight);
  }

  /** The actor that the skill's `target` chooses, or NONE. */
  pick(use: Use, settings: SkillSettings): number {
    const { target } = settings;
    if (!target) return NONE;
    const { found, core } = this.fight;
    const search = this.describe(use, settings, target);
    search.sight = this.delivery.of(use, settings.effects);
    const byArc = this.band.reach >= 0;
    if (target.mode === 'closest' && !byArc) return core.finder.nearest(search);
    const first = found.length;
    core.finder.all(search, found);
    const end = found.length;
    found.length = first;
    let best = NONE;
    let bestScore = 0;
    for (let i = first; i < end; i++) {
      const actor = found.rows[i];
      this.rate(use, target.mode, actor);
      if (best !== NONE && !(this.score > bestScore + this.margin)) continue;
      if (byArc && !this.hasArc(use, settings, actor)) continue;
      best = actor;
      bestScore = this.score;
    }
    return best;
  }

  /** After a `pick` that found nobody: whether that is because an arcing skill cannot reach those there are. */
  isOutOfArcs(use: Use, settings: SkillSettings): boolean {
    if (!settings.target || this.band.reach < 0) return false;
    const { search } = use;
    search.minRange = 0;
    search.range = search.bridgeHeight = Infinity;
    return this.fight.core.finder.nearest(search) !== NONE;
  }

  /** Turns the heading from the origin to what the use is aimed at. */
  faceTarget(use: Use): void {
    if (use.aim === UNAIMED) return;
    if (use.aim === AT_TARGET && use.target !== NONE) this.fight.core.bodies.locate(use.target, this.place);
    else this.place.copy(use.spot);
    use.heading.pointAlong(use.origin, this.place);
  }

  /** Whether a target that the game named is within the skill's range. */
  isInRange(use: Use, settings: SkillSettings, actor: number): boolean {
    if (!settings.target) return true;
    const search = this.describe(use, settings, settings.target);
    if (search.flat) {
      search.bottom = -Infinity;
      search.top = Infinity;
    }
    return this.fight.core.finder.reaches(search, actor);
  }

  /** Whether the spot is nearer to the caster's edge than `minRange`. */
  isTooClose(use: Use, { target }: SkillSettings): boolean {
    if (!target || target.minRange === 0) return false;
    const search = use.search.around(use.spot, NONE);
    search.bottom = -Infinity;
    search.top = search.range = Infinity;
    search.minRange = target.minRange;
    return !this.fight.core.finder.reaches(search, this.fight.ownerOf(use));
  }

  private describe(use: Use, { effects }: SkillSettings, target: TargetSettings): Search {
    const { fight, band } = this;
    const { Body } = fight.core.bodies;
    const { team, level } = fight.casts.Cast;
    const caster = fight.ownerOf(use);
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
    band.bottom = Infinity;
    band.top = -Infinity;
    band.reach = -1;
    for (let i = 0; i < effects.length; i++) {
      const { kind } = effects[i];
      kind.band?.(use, effects[i].at(level[use.cast]), fight.contextOf(kind), band);
    }
    if (band.reach >= 0) search.range = APPROACH_ALLOWANCE * band.reach;
    search.flat = band.bottom <= band.top;
    if (search.flat) {
      search.bottom = band.bottom;
      search.top = band.top;
    }
    return search;
  }

  private hasArc(cause: Use, { effects }: SkillSettings, actor: number): boolean {
    const { fight } = this;
    const use = fight.uses.branch(cause);
    use.target = actor;
    use.aim = AT_TARGET;
    let reaches = true;
    for (let i = 0; reaches && i < effects.length; i++) {
      const { kind } = effects[i];
      reaches =
        kind.reaches?.(use, effects[i].at(fight.casts.Cast.level[use.cast]), fight.contextOf(kind)) ?? true;
    }
    fight.uses.close();
    return reaches;
  }

  /** The highest score wins, and the lowest entity among equals. */
  private rate(use: Use, mode: TargetSettings['mode'], actor: number): void {
    const { fight, place } = this;
    const health = fight.vitals.Health.current[actor];
    this.margin = 0;
    if (mode === 'weakest') this.score = -health;
    else if (mode === 'strongest') this.score = health;
    else if (mode === 'random') this.score = fight.core.random.next();
    else if (mode !== 'flanking') {
      fight.core.finder.reaches(use.search, actor);
      this.score = mode === 'furthest' ? use.search.gap : -use.search.gap;
      this.margin = use.search.tieSlack;
    } else {
      fight.core.bodies.locate(actor, place);
      const hasBearing = place.pointAlong(use.origin, place);
      this.score = hasBearing ? -Math.abs(place.x * use.heading.x + place.y * use.heading.y) : -1;
      this.margin = TIE_SLACK;
    }
  }
}
