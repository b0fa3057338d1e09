import { NONE } from '../limits.ts';
import type { RowList } from '../state/row-list.ts';
import type { Bodies } from './bodies.ts';
import { BodyIndex } from './body-index.ts';
import { EVERYONE } from './groups.ts';
import type { Teams } from './teams.ts';

/** With more teams than this, going through them would cost a search more than it saves. */
const MOST_TEAMS = 16;
/** More than any count, and unlike Infinity a small integer, which V8 does not box. */
const UNCOUNTED = 1 << 29;
/** This many actors of other sides cost a search little, even if all are in its way. */
const FEW_OTHERS = 16;
/** A side is indexed apart only if the others are more than this share of it, so that many small teams share one index. */
const SHARE_OF_OTHERS = 1 / 8;

/** The actors that a search is for: a team's enemies, its allies, or both. */
interface Side {
  readonly team: number;
  readonly group: number;
}

const ALL: Side = { team: NONE, group: EVERYONE };

/** Counts, lists and indexes the living by side, so that a search need not wade through those that it is not for. */
export class Sides {
  readonly everyone: BodyIndex;
  /** By team and group. Each is made when it is first needed. */
  private readonly indexes = new Map<number, BodyIndex>();
  private readonly bodies: Bodies;
  private readonly teams: Teams;

  constructor(bodies: Bodies, teams: Teams) {
    this.bodies = bodies;
    this.teams = teams;
    this.everyone = new BodyIndex(bodies, () => true);
  }

  includes(side: Side, team: number): boolean {
    return (this.teams.relation(side.team, team) & side.group) !== 0;
  }

  /** With many teams, it is more than any true count. */
  count(side: Side): number {
    const { living } = this.bodies;
    if (living.length > MOST_TEAMS) return UNCOUNTED;
    let count = 0;
    for (let team = 1; team < living.length; team++)
      if (this.includes(side, team)) count += living[team].size;
    return count;
  }

  /** Replaces what the list held. */
  list(side: Side, into: RowList): void {
    const { living } = this.bodies;
    into.length = 0;
    for (let team = 1; team < living.length; team++) {
      if (!this.includes(side, team)) continue;
      const members = living[team];
      for (let actor = members.next(0); actor >= 0; actor = members.next(actor + 1)) into.push(actor);
    }
  }

  /** An up-to-date index that has all of a side, whose `count` is given, and not many more. */
  indexOf(side: Side, count: number): BodyIndex {
    const others = this.count(ALL) - count;
    if (others <= FEW_OTHERS || others <= SHARE_OF_OTHERS * count) return this.everyone.current();
    const key = side.team * (EVERYONE + 1) + side.group;
    return (this.indexes.get(key) ?? this.addIndex(key, side)).current();
  }

  private addIndex(key: number, { team, group }: Side): BodyIndex {
    const side = { team, group };
    const index = new BodyIndex(this.bodies, (other) => this.includes(side, other));
    this.indexes.set(key, index);
    return index;
  }
}
