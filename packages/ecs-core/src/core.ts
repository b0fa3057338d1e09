import { EventLog } from './events/event-log.ts';
import { Overflow } from './events/overflow.ts';
import { Random } from './math/random.ts';
import { Bodies } from './space/bodies.ts';
import { Finder } from './space/finder.ts';
import { SearchPacer } from './space/search-pacer.ts';
import { Sides } from './space/sides.ts';
import { Teams } from './space/teams.ts';
import { Entities } from './state/entities.ts';
import { Generations } from './state/handles.ts';
import { Store } from './state/store.ts';
import { VictimSets } from './state/victim-sets.ts';
import { Agenda } from './time/agenda.ts';
import { Clock } from './time/clock.ts';

export interface CoreOptions {
  seed: number | string;
  tickRate: number;
  allies: readonly (readonly string[])[];
}

/** One fight's world, time and actors. Instances share nothing. */
export class Core {
  readonly store = new Store();
  readonly generations = new Generations(this.store);
  readonly entities = new Entities(this.store, this.generations);
  readonly clock: Clock;
  readonly agenda: Agenda;
  readonly random: Random;
  readonly log: EventLog;
  readonly overflow: Overflow;
  readonly teams: Teams;
  readonly bodies: Bodies;
  readonly victims: VictimSets;
  readonly sides: Sides;
  readonly finder: Finder;
  readonly searchPacer: SearchPacer;

  constructor({ seed, tickRate, allies }: CoreOptions) {
    const { store, entities } = this;
    this.clock = new Clock(store, tickRate);
    this.agenda = new Agenda(store, this.clock);
    this.random = new Random(seed, store.counters('Random', { a: 0, b: 0, c: 0, count: 0 }));
    this.log = new EventLog(this.clock);
    this.overflow = new Overflow(store, this.log);
    this.teams = new Teams(store, allies);
    this.bodies = new Bodies(store, entities, this.clock);
    this.victims = new VictimSets(store, entities, this.clock);
    this.sides = new Sides(this.bodies, this.teams);
    this.finder = new Finder(this);
    this.searchPacer = new SearchPacer(store, this.clock);
  }
}
