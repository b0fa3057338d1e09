import { groupBits, NONE, type Search, Vector } from '@fusillade/ecs-core';
import type { SkillSettings, TargetSettings } from '../definitions/skill.ts';
import type { Fight } from '../fight.ts';
import { AT_TARGET, UNAIMED, type Use } from './use.ts';

/** The heights that a skill's shots and beams can touch. It starts empty, and each effect widens it. */
export class Band {
  bottom = 0;
  top = 0;

  include(bottom: number, top: number): void {
    if (bottom < this.bottom) this.bottom = bottom;
    if (top > this.top) this.top = top;
  }
}

/** Picks a skill's target. */
export class Targeting {
  private readonly band = new Band();
  private readonly place = new Vector();
  private score = 0;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
  }

  /** The actor that the skill's `target` chooses, or NONE. */
  pick(use: Use, settings: SkillSettings): number {
    const { target } = settings;
    if (!target) return NONE;
    const { found, core } = this.fight;
    const search = this.describe(use, settings, target);
    if (target.mode === 'closest') return core.finder.nearest(search);
    const first = found.length;
    core.finder.all(search, found);
    const count = found.length - first;
    found.length = first;
    if (count === 0) return NONE;
    if (target.mode === 'random') return found.rows[first + Math.floor(core.random.next() * count)];
    let best = NONE;
    let bestScore = 0;
    for (let i = first; i < first + count; i++) {
      this.rate(use, target.mode, found.rows[i]);
      if (best !== NONE && !(this.score > bestScore)) continue;
      best = found.rows[i];
      bestScore = this.score;
    }
    return best;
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
    for (let i = 0; i < effects.length; i++) {
      const { kind } = effects[i];
      kind.band?.(use, effects[i].at(level[use.cast]), fight.contextOf(kind), band);
    }
    search.flat = band.bottom <= band.top;
    if (search.flat) {
      search.bottom = band.bottom;
      search.top = band.top;
    }
    return search;
  }

  /** The highest score wins, and the lowest entity among equals. */
  private rate(use: Use, mode: TargetSettings['mode'], actor: number): void {
    const { fight, place } = this;
    const health = fight.vitals.Health.current[actor];
    if (mode === 'weakest') this.score = -health;
    else if (mode === 'strongest') this.score = health;
    else if (mode === 'furthest') {
      fight.core.finder.reaches(use.search, actor);
      this.score = use.search.gap;
    } else {
      fight.core.bodies.locate(actor, place);
      const hasBearing = place.pointAlong(use.origin, place);
      this.score = hasBearing ? -Math.abs(place.x * use.heading.x + place.y * use.heading.y) : -1;
    }
  }
}
