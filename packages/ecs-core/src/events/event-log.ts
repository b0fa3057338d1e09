import type { Clock } from '../time/clock.ts';
import { EventQueue, RECORD_HEADER, type Repeats } from './event-queue.ts';
import type { EventReader, EventType, PayloadOf, Stamp } from './event-type.ts';
import { RecordReader, TextMover } from './record-reader.ts';

export interface Listeners {
  listenerCount(name: string): number;
  emit(name: string, payload: unknown): unknown;
}

/**
 * Records that are waiting for a step. Each is where it ends, a place in `names`, its tick and time, and then
 * its values. Saves keep them, so a payload may gain values only at its end, and must do without them.
 */
export interface PendingEvents {
  names: string[];
  numbers: Float64Array<ArrayBuffer>;
  texts: string[];
}

/** One kind of event in one fight. */
export interface Channel<Payload = unknown> {
  readonly id: number;
  readonly name: string;
  /** False when nobody could hear it, so that the sender can skip the work. */
  wanted: boolean;
  /** Set by a sender that writes runs of these events as one record. */
  repeats: Repeats | undefined;
  read(reader: EventReader): Payload;
  send(values: Omit<Payload, keyof Stamp>): void;
}

/** The payloads of a set of channels, by name. */
export type PayloadsOf<Channels> = {
  [Name in keyof Channels]: PayloadOf<Channels[Name]>;
};

/** Holds events back until the tick is whole, so that no listener sees or disturbs half of one. */
export class EventLog {
  private readonly opened: Channel[] = [];
  private readonly reader = new RecordReader();
  private writing = new EventQueue();
  /** Empty except during `deliver`. */
  private delivering = new EventQueue();
  /** Where the first record that has not been handed out starts in `delivering`. */
  private undelivered = 0;
  /** Where the newest record keeps the position of its end. */
  private openRecord = -1;
  private readonly clock: Clock;

  constructor(clock: Clock) {
    this.clock = clock;
  }

  /** Opens a channel for each of some events, under its key. */
  channels<Types extends Record<string, EventType<Stamp>>>(types: Types) {
    const entries = Object.entries(types).map(([name, { read, write }]) => {
      const send = (values: object) => {
        this.open(channel, RECORD_HEADER);
        write(this.writing, values);
      };
      const channel: Channel = { id: this.opened.length, name, wanted: true, repeats: undefined, read, send };
      this.opened.push(channel);
      return [name, channel];
    });
    return Object.fromEntries(entries) as { [Name in keyof Types]: Channel<PayloadOf<Types[Name]>> };
  }

  /**
   * Adds a record of `size` numbers to `newest`, and returns where it starts. The caller writes all its values.
   * A command's events carry the number of the step that will deliver them.
   */
  open(channel: Channel, size: number): number {
    const { clock, writing } = this;
    this.closeRecord();
    const start = writing.length;
    const numbers = writing.extend(size);
    numbers[start + 1] = channel.id;
    numbers[start + 2] = clock.ticking ? clock.tick : clock.tick + 1;
    numbers[start + 3] = clock.now;
    this.openRecord = start;
    return start;
  }

  /** The queue that has the newest record, while that is waiting for a step. */
  get newest(): EventQueue {
    return this.writing;
  }

  /** For the length of a tick, in which nobody can start to listen, mutes what nobody listens to. */
  mute(listeners: Listeners): void {
    const { opened: channels } = this;
    for (let i = 0; i < channels.length; i++)
      channels[i].wanted = listeners.listenerCount(channels[i].name) > 0;
  }

  /** Between ticks everything is wanted, since anyone may yet listen; or, for a preview, nothing. */
  wantAll(isWanted: boolean): void {
    for (let i = 0; i < this.opened.length; i++) this.opened[i].wanted = isWanted;
  }

  /** Between ticks: whether events of the last one are waiting, as they are when a listener's snapshot has been restored. */
  get isOverdue(): boolean {
    return this.hasOverdueAt(this.writing, 0);
  }

  /** Delivers everything written so far, or only what is overdue. What listeners write meanwhile waits for the next delivery. */
  deliver(listeners: Listeners, onlyOverdue = false): void {
    const { opened: channels, writing: queue } = this;
    this.wantAll(true);
    this.closeRecord();
    this.openRecord = -1;
    this.writing = this.delivering;
    this.delivering = queue;
    if (onlyOverdue) this.holdBackNextTick();
    try {
      // Until a listener has run, nobody can have started to listen to this channel.
      let unheard = -1;
      for (let start = 0; start < queue.length; start = this.undelivered) {
        this.undelivered = queue.numbers[start] | 0;
        const id = queue.numbers[start + 1] | 0;
        if (id === unheard) continue;
        const { name, read, repeats } = channels[id];
        unheard = listeners.listenerCount(name) === 0 ? id : -1;
        if (unheard >= 0) continue;
        const payload = read(this.reader.open(queue, start));
        this.undelivered = queue.consume(start, repeats);
        listeners.emit(name, payload);
      }
    } finally {
      this.endDelivery();
    }
  }

  /** A copy of all that is yet to be delivered: the rest of a delivery in progress, then what waits for the next. */
  pending(): PendingEvents {
    this.closeRecord();
    const { opened: channels, delivering, undelivered, writing } = this;
    const all = new EventQueue();
    const texts = writing.texts.slice(0, writing.textCount);
    const mover = new TextMover(texts);
    all.texts = delivering.texts;
    this.copyEvents(delivering, undelivered, all);
    for (let start = 0; start < all.length; start = all.numbers[start])
      channels[all.numbers[start + 1]].read(mover.open(all, start));
    this.copyEvents(writing, 0, all);
    return { names: channels.map(({ name }) => name), numbers: all.numbers.slice(0, all.length), texts };
  }

  accepts({ names, numbers }: PendingEvents): boolean {
    const ids = this.idsOf(names);
    let start = 0;
    while (start < numbers.length && numbers[start] >= start + RECORD_HEADER && ids[numbers[start + 1]] >= 0)
      start = numbers[start];
    return start === numbers.length;
  }

  /** It keeps the arrays, and abandons the rest of a delivery in progress. */
  replacePending({ names, numbers, texts }: PendingEvents): void {
    const ids = this.idsOf(names);
    for (let start = 0; start < numbers.length; start = numbers[start])
      numbers[start + 1] = ids[numbers[start + 1]];
    const { writing } = this;
    if (numbers.length > writing.numbers.length) writing.numbers = numbers;
    else writing.numbers.set(numbers);
    writing.length = numbers.length;
    writing.texts = texts;
    writing.textCount = texts.length;
    this.openRecord = -1;
    this.endDelivery();
    this.wantAll(true);
  }

  /** Gives each event a record of its own, as saves have them. */
  private copyEvents({ numbers, length }: EventQueue, first: number, into: EventQueue): void {
    const rest = new EventQueue();
    rest.numbers = numbers.slice(0, length);
    for (let start = first; start < length; ) {
      const { repeats } = this.opened[rest.numbers[start + 1]];
      into.copyFirst(rest, start, repeats);
      start = rest.consume(start, repeats);
    }
  }

  /** Whether a record starts there, and is stamped with a tick that has already run. */
  private hasOverdueAt({ numbers, length }: EventQueue, start: number): boolean {
    return start < length && numbers[start + 2] <= this.clock.tick;
  }

  /** Moves the events of commands since the last tick out of a delivery that is about to begin. */
  private holdBackNextTick(): void {
    const { delivering, writing } = this;
    let start = 0;
    while (this.hasOverdueAt(delivering, start)) start = delivering.numbers[start];
    this.copyEvents(delivering, start, writing);
    writing.texts = delivering.texts.slice();
    writing.textCount = delivering.textCount;
    delivering.length = start;
  }

  private endDelivery(): void {
    this.delivering.length = this.delivering.textCount = this.undelivered = 0;
  }

  private idsOf(names: readonly string[]): number[] {
    return names.map((name) => this.opened.findIndex((channel) => channel.name === name));
  }

  private closeRecord(): void {
    if (this.openRecord >= 0) this.writing.numbers[this.openRecord] = this.writing.length;
  }
}
