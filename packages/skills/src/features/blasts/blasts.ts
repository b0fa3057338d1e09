import type { DamageGroup } from '@fusillade/ecs-core';
import { NO_FALLOFF } from '../../areas/area-effects.ts';
import { blastEvent } from '../../areas/events.ts';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

/** The settings of `aoe_finish`, but for `airburst`. */
export interface Blast {
  readonly radius: number;
  readonly effects: readonly EffectPart[];
  readonly edgeScale?: number | undefined;
  readonly falloff?: readonly number[] | undefined;
  readonly hits?: DamageGroup | undefined;
  readonly passesWalls?: boolean | undefined;
}

type Needs = Pick<SkillCore, 'core' | 'casts' | 'areas'>;

/** Areas that go off once. */
export class Blasts implements Feature {
  readonly actions = ['explode'] as const;
  readonly channels;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ blast: blastEvent });
  }

  /** Sets off a blast at `use.spot`. */
  explode(
    use: EffectInvocation,
    { radius, effects, edgeScale = 1, falloff = NO_FALLOFF, hits = 'enemies', passesWalls = false }: Blast,
  ): void {
    const { areas, casts } = this.parts;
    const { blast } = this.channels;
    const search = areas.around(use, use.spot, hits);
    search.range = radius * casts.factor(use.cast, Stat.area);
    search.sight = areas.sightFrom(use, use.spot, passesWalls);
    if (blast.wanted)
      blast.send({ skill: casts.ancestry.skillName(use.cast), ...use.spot, radius: search.range });
    areas.affectAll(use, effects, edgeScale, falloff);
  }
}
