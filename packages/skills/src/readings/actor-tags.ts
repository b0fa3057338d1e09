import { type Core, texts } from '@fusillade/ecs-core';
import { NO_TAGS } from '../definitions/shared.ts';

/** No tag of an actor's may contain it. */
export const TAG_SEPARATOR = '\n';

/** The labels that the game has given to actors. */
export class ActorTags {
  private readonly Tags;
  /** By actor. An entry holds only while its saved text is not empty. */
  private readonly lists: (readonly string[])[] = [];

  constructor({ bodies, store }: Core) {
    this.Tags = bodies.family.component('Tags', { joined: texts() });
    store.afterRestore(() => {
      const { joined } = this.Tags;
      for (const actor of bodies.rows)
        if (joined[actor]) this.lists[actor] = joined[actor].split(TAG_SEPARATOR);
    });
  }

  /** It keeps the list. */
  set(actor: number, tags: readonly string[]): void {
    this.Tags.joined[actor] = tags.join(TAG_SEPARATOR);
    this.lists[actor] = tags;
  }

  of(actor: number): readonly string[] {
    return this.Tags.joined[actor] ? this.lists[actor] : NO_TAGS;
  }
}
