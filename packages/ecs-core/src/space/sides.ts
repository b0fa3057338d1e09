import { NONE } from '../limits.ts';
import type { RowList } from '../state/row-list.ts';
import type { Bodies } from './bodies.ts';
import { BodyIndex } from './body-index.ts';
import { ALLIES, ENEMIES, EVERYONE } from './groups.ts';
import type { Bounds } from './shapes.ts';
import type { Teams } from './teams.ts';

/** With this few actors to choose from, as when a horde looks for the hero, an index is no help. */
const FEW_ACTORS = 16;
/** Listing a side goes through every team, so with more than this an index is quicker. */
const FEW_TEAMS = 16;
/** So many sides can have an index of their own in one tick. Any more share the index of everyone. */
const MOST_INDEXES = 16;
/** This many actors of other sides cost a search little, even if all are in its way. */
const FEW_OTHERS = 16;
/** A side is indexed apart only if the others are more than this share of it, so that many small teams share one index. */
const SHARE_OF_OTHERS = 1 / 8;

/** The actors that a search or a shot is for: a team's enemies, its allies, or both. */
interface Side {
  team: number;
  group: number;
}

/** Counts, lists and indexes the living by side, so that nothing need wade through those that it is not for. */
export class Sides {
  private readonly everyone: BodyIndex;
  /** Each is made when it is first needed, and can pass to another side while it is stale. */
  private readonly indexes: { side: Side; index: BodyIndex }[] = [];
  private readonly bodies: Bodies;
  private readonly teams: Teams;

  constructor(bodies: Bodies, teams: Teams) {
    this.bodies = bodies;
    this.teams = teams;
    this.everyone = new BodyIndex(bodies, () => true);
  }

  includes(side: Readonly<Side>, team: number): boolean {
    return (this.teams.relation(side.team, team) & side.group) !== 0;
  }

  count({ team, group }: Readonly<Side>): number {
    const allies = this.countAllies(team);
    return (group & ALLIES ? allies : 0) + (group & ENEMIES ? this.bodies.allLiving.size - allies : 0);
  }

  /** A bit for each team that has more than so many allies, its own actors included. Teams that are 32 apart share one. */
  teamsLargerThan(actors: number): number {
    let bits = 0;
    for (let team = 1; team <= this.teams.count; team++)
      if (this.countAllies(team) > actors) bits |= 1 << team;
    return bits;
  }

  /** Lists all of a side, whose `count` is given, if that is quicker than asking an index. Says whether it did. */
  listIfFew(side: Readonly<Side>, count: number, into: RowList): boolean {
    const { living } = this.bodies;
    if (count > FEW_ACTORS || living.length > FEW_TEAMS) return false;
    into.length = 0;
    for (let team = 1; team < living.length; team++) {
      if (!this.includes(side, team)) continue;
      const members = living[team];
      for (let actor = members.next(0); actor >= 0; actor = members.next(actor + 1)) into.push(actor);
    }
    return true;
  }

  /** Lists the actors of a side that may touch some bounds, and perhaps a few others, in no particular order. */
  gather(side: Readonly<Side>, bounds: Bounds, into: RowList): void {
    into.length = 0;
    this.indexOf(side, this.count(side)).gather(bounds, into);
  }

  /** An up-to-date index that has all of a side, whose `count` is given, and not many more. */
  indexOf(side: Readonly<Side>, count: number): BodyIndex {
    const others = this.bodies.allLiving.size - count;
    const isApart = others > FEW_OTHERS && others > SHARE_OF_OTHERS * count;
    return (isApart ? this.ownIndex(side) : this.everyone).current();
  }

  private ownIndex({ team, group }: Readonly<Side>): BodyIndex {
    const { indexes } = this;
    let stale: (typeof indexes)[number] | undefined;
    for (let i = 0; i < indexes.length; i++) {
      const { side, index } = indexes[i];
      if (side.team === team && side.group === group) return index;
      if (index.isStale) stale = indexes[i];
    }
    if (!stale && indexes.length === MOST_INDEXES) return this.everyone;
    const { side, index } = stale ?? this.addIndex();
    side.team = team;
    side.group = group;
    return index;
  }

  private addIndex() {
    const side = { team: NONE, group: EVERYONE };
    const added = { side, index: new BodyIndex(this.bodies, (team) => this.includes(side, team)) };
    this.indexes.push(added);
    return added;
  }

  private countAllies(team: number): number {
    const { living } = this.bodies;
    const others = this.teams.alliesOf(team);
    let count = team < living.length ? living[team].size : 0;
    for (let i = 0; i < others.length; i++) if (others[i] < living.length) count += living[others[i]].size;
    return count;
  }
}
