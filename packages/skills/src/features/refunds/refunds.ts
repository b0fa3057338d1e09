import { NONE } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import { NO_TAGS, suitsTags } from '../../definitions/shared.ts';
import type { SkillDefinition } from '../../definitions/skill.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';

/** The settings of `refund`. */
export interface Refund {
  readonly seconds: number;
  readonly skill?: SkillDefinition | undefined;
  readonly tags?: readonly string[] | undefined;
}

type Needs = Pick<SkillCore, 'content' | 'invocations' | 'slots'>;

/** Brings cooldowns forward. */
export class Refunds implements Feature {
  readonly actions = ['refund'] as const;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Takes time off the caster's cooldowns: those of one skill, of some tags, or else all. */
  refund(use: EffectInvocation, { seconds, skill, tags = NO_TAGS }: Refund): void {
    const { content, invocations, slots } = this.parts;
    const { node, next } = slots.columns;
    if (use.onContact && invocations.isRefused(use)) return;
    for (let row = slots.first(invocations.casterOf(use)); row !== NONE; row = next[row]) {
      if (skill ? node[row] === skill.id : suitsTags(tags, content.tagsOf(node[row])))
        slots.refund(row, seconds);
    }
  }
}
