import { ActorRecords, type Core, ints, NONE, NOT_NEGATIVE, Reads } from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { Feature, Holding } from '../feature.ts';
import type { HeldModifiers } from '../modifiers/held.ts';

interface Needs {
  core: Core;
  content: ContentIndex;
  held: HeldModifiers;
}

/** What each corpse held as it died. Its ailments end at once, but the effects that answer its death run later and read them. */
export class StacksAtDeath extends ActorRecords<{ stacks: Int32Array }> implements Feature {
  readonly tables: Feature['tables'] = {
    StacksAtDeath: { definitions: { node: 'modifier' }, canForget: () => true },
  };
  readonly holdings: Holding[] = [{ table: 'StacksAtDeath', field: 'node', drop: (row) => this.detach(row) }];
  private readonly parts: Needs;

  constructor(parts: Needs) {
    super(parts.core, 'StacksAtDeath', { stacks: ints(NOT_NEGATIVE) });
    this.parts = parts;
  }

  actorDied(actor: number): void {
    const { content, held } = this.parts;
    if (!content.reads(Reads.self | Reads.target)) return;
    const { next, node, stacks } = held.columns;
    for (let row = held.first(actor); row !== NONE; row = next[row]) {
      const record = this.find(actor, node[row]) || this.attach(actor, node[row]);
      this.columns.stacks[record] += stacks[row];
    }
  }

  actorRemoved(actor: number): void {
    this.detachAll(actor);
  }

  stacksOf(actor: number, modifier: number): number {
    return this.columns.stacks[this.find(actor, modifier)];
  }
}
