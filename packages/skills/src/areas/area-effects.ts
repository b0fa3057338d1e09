import { type Core, Reads, Vector } from '@fusillade/ecs-core';
import type { Damage } from '../damage/damage.ts';
import type { Vitals } from '../damage/vitals.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { DamageSettings } from '../effects/damage.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Scopes } from '../readings/scopes.ts';

export const NO_FALLOFF: readonly number[] = [];

interface Needs {
  core: Pick<Core, 'bodies' | 'finder'>;
  content: ContentIndex;
  vitals: Vitals;
  scopes: Scopes;
  invocations: Invocations;
  runner: EffectRunner;
  damage: Damage;
}

/** What an area does to an actor that it touches. */
export class AreaEffects {
  private readonly place = new Vector();
  private readonly outwards = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Runs effects on one actor, unless it has died meanwhile. A `falloff` is over the range of the area's search. */
  affect(
    area: EffectInvocation,
    centre: Vector,
    victim: number,
    effects: readonly EffectPart[],
    falloff = NO_FALLOFF,
  ): void {
    const { core, runner } = this.parts;
    if (!core.bodies.isAlive(victim)) return;
    const { scale } = area;
    if (falloff.length > 0) this.weaken(area, victim, falloff);
    const plain = area.sourceless ? undefined : runner.plainDamage(effects, area.cast);
    if (plain) this.hurt(area, centre, victim, plain);
    else this.runOn(area, centre, victim, effects);
    area.scale = scale;
  }

  /** Shots and areas among the effects start from the victim. */
  private runOn(
    area: EffectInvocation,
    centre: Vector,
    victim: number,
    effects: readonly EffectPart[],
  ): void {
    const { invocations, runner } = this.parts;
    const use = invocations.branch(area);
    invocations.setTarget(use, victim);
    invocations.leaveFrom(use, victim);
    use.moveSpot(use.origin);
    use.heading.pointAlong(use.centre.copy(centre), use.origin);
    use.inArea = use.onContact = use.isSecondary = true;
    use.ignoresBudget = use.expiredWithoutHit = false;
    runner.runAll(effects, use);
    invocations.close();
  }

  /** What `runOn` would do with plain damage. */
  private hurt(area: EffectInvocation, centre: Vector, victim: number, settings: DamageSettings): void {
    const { outwards, place } = this;
    const { content, core, damage, scopes, vitals } = this.parts;
    if (vitals.isInvulnerable(victim)) return;
    const info = area.damage.reset(victim, area.cast, settings.damageType, area.periodic);
    info.amount = settings.amount;
    info.setDetails(settings);
    info.scale = area.scale;
    info.flown = area.flown;
    info.hits = area.hits;
    if (content.reads(Reads.behind)) {
      core.bodies.locate(victim, place);
      outwards.copy(area.heading).pointAlong(centre, place);
      info.isBehind = scopes.isAlongFacing(outwards, victim);
    }
    damage.deal(info);
  }

  private weaken(area: EffectInvocation, victim: number, falloff: readonly number[]): void {
    const { search } = area;
    this.parts.core.finder.reaches(search, victim);
    const last = falloff.length - 1;
    const steps = search.gap > 0 ? last * Math.min(1, search.gap / search.range) : 0;
    const step = Math.floor(steps);
    area.scale *= falloff[step] + (falloff[Math.min(last, step + 1)] - falloff[step]) * (steps - step);
  }
}
