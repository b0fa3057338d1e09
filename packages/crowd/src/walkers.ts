import {
  type Bodies,
  floats,
  ints,
  MAX_LENGTH,
  NOT_NEGATIVE,
  type RowSet,
  type Store,
  Table,
  texts,
} from '@fusillade/ecs-core';

/** Seconds between a walker's looks at whom to chase and which way to go. */
const THINKING_INTERVAL = 0.25;

/** The actors that the crowd moves or keeps apart. All others cost it nothing. */
export class Walkers {
  /** By actor. */
  readonly table;
  readonly columns;
  readonly rows: RowSet;
  /** During a tick: the first `count` rows list the walkers, in order of entity. */
  readonly list = new Table({ actor: ints() });
  count = 0;
  /** By actor, during a tick: what its move asks for. */
  readonly wishes = new Table({
    /** A unit vector, and lengths a second. All are 0 if it stands, or has no move. */
    headingX: floats(),
    headingY: floats(),
    speed: floats(),
    /** How far it has still to walk, or NaN if it is going to nobody. */
    toGo: floats(),
  });
  /** Ticks between one walker's thoughts. They take turns, so that each tick does an even share. */
  readonly thinkingTicks: number;
  private readonly bodies: Bodies;

  constructor({ store, bodies, clock }: { store: Store; bodies: Bodies; clock: { tickRate: number } }) {
    this.bodies = bodies;
    this.table = store.table('Walker', {
      /** Lengths a second, before the `moveSpeed` stat. */
      speed: floats({ min: 0, max: MAX_LENGTH }),
      /** Infinity if it never gives way. */
      mass: floats(NOT_NEGATIVE),
      solid: ints(),
      passesWalls: ints(),
      /** Whether it turns to face where it walks even with no move. */
      turns: ints(),
      /** The type of the move that it last took a step with. It is empty while the game sets its velocity. */
      move: texts(),
      /** While it has a move: the velocity that the game gave it, to which it goes back afterwards. */
      ownX: floats(),
      ownY: floats(),
    });
    this.columns = this.table.columns;
    this.rows = this.table.rows;
    this.thinkingTicks = Math.max(1, Math.round(THINKING_INTERVAL * clock.tickRate));
  }

  /** Makes an actor a walker, of mass 1, unless it is one. */
  enlist(actor: number): void {
    if (this.rows.has(actor)) return;
    this.table.put(actor);
    this.columns.mass[actor] = 1;
  }

  /** Before the crowd's other stages. */
  listAll(): void {
    const { rows, list } = this;
    list.reserve(rows.size);
    this.wishes.reserve(rows.end);
    this.count = rows.list(0, rows.end + 31, list.columns.actor, 0);
  }

  isSolid(actor: number): boolean {
    return this.rows.has(actor) && this.columns.solid[actor] === 1;
  }

  /** Whether an actor takes part in separation, as things stand. */
  pushes(actor: number): boolean {
    const { alive, intangible } = this.bodies.Body;
    return this.isSolid(actor) && alive[actor] === 1 && intangible[actor] === 0;
  }

  givesWay(walker: number): boolean {
    return this.columns.mass[walker] < Infinity && this.bodies.Body.driven[walker] === 0;
  }

  isGhost(actor: number): boolean {
    return this.rows.has(actor) && this.columns.passesWalls[actor] === 1;
  }

  /** Whether walls stop an actor. A driven one's place is the game's business. */
  meetsWalls(actor: number): boolean {
    return (
      this.isSolid(actor) && this.columns.passesWalls[actor] === 0 && this.bodies.Body.driven[actor] === 0
    );
  }
}
