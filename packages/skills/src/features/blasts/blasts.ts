import { field, type SettingsOf } from '@fusillade/ecs-core';
import { blastEvent } from '../../areas/events.ts';
import type { SkillCore } from '../../assemble-core.ts';
import {
  airburstField,
  effectsField,
  falloffField,
  hitsField,
  passesWallsField,
} from '../../definitions/shared.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { Stat } from '../../modifiers/stats.ts';

export const blastFields = {
  radius: field.length('In three dimensions, to the nearest point of a body.'),
  effects: effectsField('What it does to each.'),
  edgeScale: field
    .number('Damage falls linearly from 1 at the centre to this at the edge.', { min: 0, max: 100 })
    .default(1),
  falloff: falloffField,
  airburst: airburstField,
  hits: hitsField,
  passesWalls: passesWallsField,
};

export type BlastSettings = SettingsOf<typeof blastFields>;

export const checkBlast = ({ edgeScale, falloff }: BlastSettings) =>
  edgeScale !== 1 && falloff.length > 0 ? 'give it an "edgeScale" or a "falloff", and not both.' : undefined;

type Needs = Pick<SkillCore, 'core' | 'casts' | 'areas'>;

/** Areas that go off once. */
export class Blasts implements Feature {
  readonly channels;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ blast: blastEvent });
  }

  explode(
    use: EffectInvocation,
    { radius, effects, edgeScale, falloff, airburst, hits, passesWalls }: BlastSettings,
  ): void {
    if (use.expiredWithoutHit && !airburst) return;
    const { areas, casts } = this.parts;
    const { blast } = this.channels;
    const search = areas.around(use, use.spot, hits);
    search.range = radius * casts.factor(use.cast, Stat.area);
    search.sight = areas.sightFrom(use, use.spot, passesWalls);
    if (blast.wanted) blast.send({ skill: casts.skillName(use.cast), ...use.spot, radius: search.range });
    areas.affectAll(use, effects, edgeScale, falloff);
  }
}
