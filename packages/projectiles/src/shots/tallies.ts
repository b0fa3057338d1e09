import { type Core, floats, ints, NONE, type RowList, type Table } from '@fusillade/ecs-core';
import { type FlightSettings, UNLIMITED_PIERCE } from '../definition.ts';
import type { Launch } from '../launch.ts';
import type { ProjectileColumns } from './components.ts';
import { SHARES_VICTIMS } from './flags.ts';

export const tallyColumns = () => ({
  hits: ints(),
  /** The hits of the shots that it forked from. */
  inherited: ints(),
  /** What it has left of each. */
  pierce: ints(),
  forks: ints(),
  chains: ints(),
  /** A victim set, made on first need. */
  victims: ints(),
  /** A handle. */
  lastVictim: floats(),
});

type TallyTable = Table<ReturnType<typeof tallyColumns>>;
type Needs = Pick<Core, 'bodies' | 'clock' | 'entities' | 'victims'>;

/** Whom each shot has hit, and how many more it can. Most end at their first hit, and have no row until then. */
export class Tallies {
  readonly table: TallyTable;
  private readonly core: Needs;
  private readonly Projectile: ProjectileColumns;

  constructor(core: Needs, table: TallyTable, Projectile: ProjectileColumns) {
    this.core = core;
    this.table = table;
    this.Projectile = Projectile;
  }

  /** For the new shots of one launch. */
  start({ rows, length }: RowList, launch: Launch, settings: FlightSettings): void {
    const { pierce, forks, chains, victims, spared } = launch;
    const needsRow = pierce > 1 || forks > 0 || chains > 0 || victims !== NONE;
    for (let i = 0; needsRow && i < length; i++) {
      const shot = rows[i];
      const columns = this.obtain(shot);
      columns.pierce[shot] = pierce;
      columns.forks[shot] = forks;
      columns.chains[shot] = chains;
      columns.victims[shot] = this.core.victims.retain(victims);
    }
    for (let i = 0; spared !== NONE && i < length; i++) this.spare(rows[i], spared, settings);
  }

  /** For a shot that has ended. */
  end(shot: number): void {
    this.core.victims.release(this.victimsOf(shot));
  }

  countHit(shot: number, actor: number): void {
    const columns = this.obtain(shot);
    columns.hits[shot]++;
    columns.lastVictim[shot] = this.core.entities.Entity.handle[actor];
  }

  hitsOf(shot: number): number {
    return this.table.rows.has(shot) ? this.table.columns.hits[shot] : 0;
  }

  /** Its own hits, and those of the shots that it forked from. */
  totalHitsOf(shot: number): number {
    return this.hitsOf(shot) + (this.table.rows.has(shot) ? this.table.columns.inherited[shot] : 0);
  }

  isFork(shot: number): boolean {
    return this.table.rows.has(shot) && this.table.columns.inherited[shot] > 0;
  }

  /** An actor, or NONE. */
  lastVictimOf(shot: number): number {
    if (!this.table.rows.has(shot)) return NONE;
    return this.core.bodies.findIn(this.table.columns.lastVictim, shot);
  }

  /** A victim set, or NONE. */
  victimsOf(shot: number): number {
    return this.table.rows.has(shot) ? this.table.columns.victims[shot] : NONE;
  }

  /** Marks an actor as hit, until the shot may hit it again. */
  spare(shot: number, actor: number, { rehitInterval }: FlightSettings): void {
    const { victims, clock } = this.core;
    const columns = this.obtain(shot);
    if (columns.victims[shot] === NONE) columns.victims[shot] = victims.create();
    if (rehitInterval === undefined) {
      victims.spare(columns.victims[shot], actor);
      return;
    }
    const mark = victims.mark(columns.victims[shot], actor);
    victims.Mark.until[mark] = clock.now + rehitInterval;
  }

  /** Gives a shot a copy of another's victim set, in place of its own. */
  inheritVictims(shot: number, set: number): void {
    const { victims } = this.core;
    const columns = this.obtain(shot);
    const former = columns.victims[shot];
    columns.victims[shot] = victims.copy(set);
    victims.release(former);
  }

  /** Counts another's hits as a new shot's own. They use up its pierce and then its chains, but it keeps one hit. */
  inheritHits(shot: number, count: number): void {
    const { hits, pierce, chains } = this.obtain(shot);
    hits[shot] = count;
    if (pierce[shot] === UNLIMITED_PIERCE) return;
    const pierced = Math.min(count, pierce[shot] - 1);
    pierce[shot] -= pierced;
    chains[shot] = Math.max(0, chains[shot] - (count - pierced));
  }

  /** Lets a shot hit everyone again. One that shares its victims now does so with those of its volley that have forgotten as often. */
  forgetVictims(shot: number): void {
    const { victims } = this.core;
    const former = this.victimsOf(shot);
    if (former === NONE) return;
    const shares = (this.Projectile.flags[shot] & SHARES_VICTIMS) !== 0;
    this.table.columns.victims[shot] = shares ? victims.successorOf(former) : NONE;
    victims.release(former);
  }

  /** The same for a shot that is no longer part of its volley. */
  leaveVolley(shot: number): void {
    this.Projectile.flags[shot] &= ~SHARES_VICTIMS;
    this.forgetVictims(shot);
  }

  /** Gives a shot a row if it has none. */
  private obtain(shot: number) {
    const { table } = this;
    const { columns } = table;
    if (table.rows.has(shot)) return columns;
    table.put(shot);
    columns.pierce[shot] = 1;
    return columns;
  }
}
