import {
  type Core,
  type Definition,
  type EventQueue,
  NONE,
  type SaveView,
  type Section,
} from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import { On, startsAfresh, type Trigger } from '../definitions/modifier.ts';

type CastColumns = Readonly<
  Record<'parent' | 'isFirst' | 'owner' | 'holder' | 'via' | 'marker', ArrayLike<number>>
>;

/** Reads a cast's chain of parents, to end proc loops and to name the cause of an event. */
export class Ancestry {
  private readonly Cast: CastColumns;
  private readonly entities: Core['entities'];
  private readonly content: ContentIndex;

  constructor(Cast: CastColumns, entities: Core['entities'], content: ContentIndex) {
    this.Cast = Cast;
    this.entities = entities;
    this.content = content;
  }

  descendsFrom(cast: number, node: number): boolean {
    const { parent, marker } = this.Cast;
    for (let row = cast; row !== NONE; row = parent[row]) if (marker[row] === node) return true;
    return false;
  }

  /** A trigger is one holder's: the same item on another actor is another trigger. */
  descendsFromTrigger(cast: number, trigger: number, actor: number): boolean {
    const { parent, marker, owner, holder } = this.Cast;
    const { handle } = this.entities.Entity;
    for (let row = cast; row !== NONE; row = parent[row]) {
      if (marker[row] === trigger && (holder[row] || owner[row]) === handle[actor]) return true;
    }
    return false;
  }

  /**
   * Whether a cast is a kill or death trigger's, or that of a skill that one casts. What its shots,
   * ailments and repeats go on to do has no bound, so that does not count.
   */
  answersDeath(cast: number): boolean {
    const { content } = this;
    const { parent, isFirst, marker, via } = this.Cast;
    let row = cast;
    for (; row !== NONE && isFirst[row] === 0; row = parent[row]) {
      if (marker[row] !== NONE) return false;
      if (via[row] !== NONE && content.node<Definition>(via[row]).section !== 'skill') return false;
    }
    return marker[row] !== NONE && startsAfresh(On[content.node<Trigger>(marker[row]).at(1).on]);
  }

  /** Whether an entry has acted `maxGenerations` times since the first cast. */
  hasExhausted(cast: number, entry: number, maxGenerations: number | undefined): boolean {
    return maxGenerations !== undefined && this.generationsOf(cast, entry) >= maxGenerations;
  }

  generationsOf(cast: number, entry: number): number {
    const { parent, marker, isFirst } = this.Cast;
    let generations = 0;
    for (let row = cast; row !== NONE && isFirst[row] === 0; row = parent[row])
      if (marker[row] === entry) generations++;
    return generations;
  }

  /** The nearest skill, say, in the cause; or, with none in it, its first definition. */
  nearest(cast: number, section: Section): Definition | undefined {
    const { parent, via } = this.Cast;
    let definition: Definition | undefined;
    for (let row = cast; row !== NONE && definition?.section !== section; row = parent[row]) {
      if (via[row] !== NONE) definition = this.content.node<Definition>(via[row]);
    }
    return definition;
  }

  skillName(cast: number): string {
    return this.nearest(cast, 'skill')?.name ?? '';
  }

  /** The names in its cause, from the first cast down. */
  causeOf(cast: number): string[] {
    const { parent, via } = this.Cast;
    const names: string[] = [];
    for (let row = cast; row !== NONE; row = parent[row]) {
      if (via[row] !== NONE) names.push(this.content.node<Definition>(via[row]).name);
    }
    return names.reverse();
  }

  /** Writes the same at a place in the queue's last record, which grows to hold them. Returns how many there are. */
  writeCause(cast: number, queue: EventQueue, place: number): number {
    const { parent, via } = this.Cast;
    let count = 0;
    for (let row = cast; row !== NONE; row = parent[row]) {
      if (via[row] === NONE) continue;
      queue.extend(1)[place + count++] = queue.addText(this.content.node<Definition>(via[row]).name);
    }
    queue.numbers[place + count] = queue.addText('');
    return count;
  }
}

/** Finds a cycle among the parents in linear time, by noting on each cast which walk first reached it. */
export function checkAncestry(save: SaveView): string | undefined {
  const parents = save.table('Cast').column('parent');
  const passedBy = new Int32Array(parents.length);
  const reachesRoot = (start: number) => {
    let cast = start;
    for (; cast !== NONE && passedBy[cast] === NONE; cast = parents[cast]) passedBy[cast] = start;
    return passedBy[cast] !== start;
  };
  return save.table('Cast').every(reachesRoot) ? undefined : 'a cast descends from itself';
}
