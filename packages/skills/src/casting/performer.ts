import { type Core, Definition, MAX_LENGTH, NONE, Part, type RowList } from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { Trigger } from '../definitions/modifier.ts';
import type { EffectPart } from '../definitions/shared.ts';
import { FALLBACK_DISTANCE, type SkillDefinition, type SkillSettings } from '../definitions/skill.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { Feature } from '../feature.ts';
import { AT_TARGET, type EffectInvocation, UNAIMED } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Triggers } from '../modifiers/triggers.ts';
import type { Budget } from '../procs/budget.ts';
import type { ProcRunner, Procs } from '../procs/procs.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { CastRates } from './cast-rates.ts';
import type { Casts } from './casts.ts';
import { castEvent } from './events.ts';
import type { Ranges } from './ranges.ts';
import type { Targeting } from './targeting.ts';
import type { Windups } from './windups.ts';

/** An unaimed volley goes this share of the skill's range ahead, at most. */
const UNAIMED_SHARE = 0.8;

const NO_SKILL = {};

export function setRanges(use: EffectInvocation, { target }: Partial<SkillSettings>): void {
  use.range = target && target.range < MAX_LENGTH ? target.range : Infinity;
  if (target) use.unaimedDistance = Math.min(UNAIMED_SHARE * target.range, target.fallbackDistance);
  else use.unaimedDistance = use.isSecondary && !use.anchored ? 0 : FALLBACK_DISTANCE;
}

interface Needs {
  core: Core;
  content: ContentIndex;
  found: RowList;
  casts: Casts;
  invocations: Invocations;
  castRates: CastRates;
  budget: Budget;
  procs: Procs;
  runner: EffectRunner;
  scopes: Scopes;
  triggers: Triggers;
  targeting: Targeting;
  ranges: Ranges;
  windups: Windups;
}

/** Carries out skills whose costs are paid, whether they were cast by hand, equipped, on despawn or by a trigger. */
export class Performer implements Feature, ProcRunner {
  readonly channels;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ cast: castEvent });
  }

  perform(use: EffectInvocation, skill: SkillDefinition): void {
    const { core, found, casts, invocations, budget, targeting, triggers } = this.parts;
    const settings = skill.at(casts.Cast.level[use.cast]);
    setRanges(use, settings);
    if (use.retargets && settings.target) {
      if (!this.retarget(use, settings)) return;
    } else if (use.isSecondary && settings.target) this.pickAnew(use, settings);
    if (use.isSecondary && !this.parts.scopes.allows(settings.if, use)) return;
    const caster = invocations.casterOf(use);
    // A stun lets no windup begin, so there is no cast to announce.
    if (settings.windup > 0 && use.anchored && this.parts.castRates.isInterrupted(caster, use.cast)) return;
    if (this.channels.cast.wanted) this.announce(use, skill, caster);
    if (core.bodies.isAlive(caster)) triggers.onCast(caster, use);
    const first = targeting.pickOthers(use, settings);
    const end = found.length;
    this.start(use, skill, settings);
    for (let i = first; i < end; i++) {
      const other = invocations.branch(use);
      invocations.aimAt(other, found.rows[i]);
      budget.spend(other, 1);
      this.start(other, skill, settings);
      invocations.close();
    }
    found.length = first;
  }

  /** Casts a skill as a step down from `from`: at once if `eager` and the budget allows, or else through the queue. */
  castChained(
    from: EffectInvocation,
    skill: SkillDefinition,
    marker: number,
    eager: boolean,
    retarget = false,
  ): void {
    const { invocations, casts, budget, procs } = this.parts;
    const use = invocations.open(casts.derive(from.cast, skill.id, marker), from);
    use.isSecondary = true;
    use.retargets = retarget;
    use.periodic = use.sourceless = use.inArea = use.rolledBlock = use.wasBlocked = false;
    use.scale = 1;
    if (eager && procs.allows(use)) {
      budget.spend(use, 1);
      this.perform(use, skill);
    } else procs.enqueue(use, skill.id);
    invocations.close();
  }

  runProc(use: EffectInvocation, node: number): void {
    const { casts, content, runner } = this.parts;
    const work = content.node<SkillDefinition | EffectPart | Trigger>(node);
    if (work instanceof Definition) this.perform(use, work);
    else if (work instanceof Part) runner.apply(runner.resolve(work, use.cast), use);
    else {
      setRanges(use, NO_SKILL);
      runner.runAll(work.at(casts.Cast.level[use.cast]).effects ?? [], use);
    }
  }

  /** Forgets the aim that it was given, and picks. False if there is nobody. */
  private retarget(use: EffectInvocation, settings: SkillSettings): boolean {
    const target = this.parts.targeting.pick(use, settings);
    if (target !== NONE) this.parts.invocations.aimAt(use, target);
    return target !== NONE;
  }

  private start(use: EffectInvocation, skill: SkillDefinition, { windup, effects }: SkillSettings): void {
    if (windup > 0) this.parts.windups.start(use, skill);
    else this.parts.runner.runAll(effects, use);
  }

  /** A secondary skill picks its own target when it has no living one in range and on the right side, or leaves from the one that it has. */
  private pickAnew(use: EffectInvocation, settings: SkillSettings): void {
    const { core, invocations, ranges, targeting } = this.parts;
    ranges.dropUnfitTarget(use, settings);
    if (use.aim !== UNAIMED && use.target !== use.spared) ranges.dropWrongSide(use, settings);
    const isInherited = use.target !== use.spared && use.aim !== UNAIMED && core.bodies.isAlive(use.target);
    if (isInherited && use.aim === AT_TARGET) return;
    // After a windup the aim is a spot, and the target is still the one that was chosen.
    const target = isInherited ? use.target : targeting.pick(use, settings);
    if (target !== NONE) invocations.aimAt(use, target);
    else if (use.aim !== UNAIMED) ranges.keepSpotInRange(use, settings);
  }

  private announce(use: EffectInvocation, skill: SkillDefinition, caster: number): void {
    const { core, casts, castRates } = this.parts;
    const { Cast } = casts;
    const rate = castRates.forCast(use.anchored ? caster : NONE, use.cast);
    const { x, y, z } = use.spot;
    this.channels.cast.send({
      skill: skill.name,
      caster: Cast.owner[use.cast],
      target: core.entities.Entity.handle[use.target],
      x,
      y,
      z,
      direction: use.heading,
      windup: skill.at(Cast.level[use.cast]).windup / (rate || 1),
      kind: core.bodies.Body.kind[core.bodies.findIn(Cast.owner, use.cast)],
      slot: casts.slotName(use.cast),
    });
  }
}
