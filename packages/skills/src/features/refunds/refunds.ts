import { field, NONE, type SettingsOf } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { suitsTags, tagsField } from '../../definitions/shared.ts';
import { skillField } from '../../definitions/skill.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';

export const refundFields = {
  seconds: field.seconds('What is left over goes towards the next charge, if one is missing.'),
  skill: skillField('Every copy of it.').optional(),
  tags: tagsField('Limits it to skills that carry one of these.'),
};

type Needs = Pick<SkillCore, 'content' | 'invocations' | 'slots'>;

/** Brings cooldowns forward. */
export class Refunds {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  refund(use: EffectInvocation, { seconds, skill, tags }: SettingsOf<typeof refundFields>): void {
    const { content, invocations, slots } = this.parts;
    const { node, next } = slots.columns;
    if (use.onContact && invocations.isRefused(use)) return;
    for (let row = slots.first(invocations.casterOf(use)); row !== NONE; row = next[row]) {
      if (skill ? node[row] === skill.id : suitsTags(tags, content.tagsOf(node[row])))
        slots.refund(row, seconds);
    }
  }
}
