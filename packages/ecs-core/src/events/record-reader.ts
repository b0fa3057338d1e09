import { NONE } from '../limits.ts';
import type { Handle } from '../state/handles.ts';
import { EventQueue, type Place, RECORD_HEADER } from './event-queue.ts';
import type { EventReader } from './event-type.ts';

/** Reads one record of a queue at a time. */
export class RecordReader implements EventReader {
  tick = 0;
  time = 0;
  protected queue = new EventQueue();
  protected cursor = 0;
  private end = 0;

  /** A record is where it ends, its channel, its tick and its time, and then its values. */
  open(queue: EventQueue, start: number): this {
    this.queue = queue;
    this.end = queue.numbers[start] | 0;
    this.tick = queue.numbers[start + 2];
    this.time = queue.numbers[start + 3];
    this.cursor = start + RECORD_HEADER;
    return this;
  }

  /** A record from an older save may end early. What it lacks is read as 0, or as an empty text. */
  number(): number {
    return this.hasMore ? this.queue.numbers[this.cursor++] : 0;
  }

  optionalNumber(): number | undefined {
    return this.number() || undefined;
  }

  flag(): boolean {
    return this.number() !== 0;
  }

  handle(): Handle {
    return this.number();
  }

  optionalHandle(): Handle | undefined {
    const handle = this.number();
    return handle === NONE ? undefined : handle;
  }

  text<T extends string = string>(): T {
    return (this.hasMore ? this.queue.texts[this.number()] : '') as T;
  }

  optionalText(): string | undefined {
    return this.text() || undefined;
  }

  names(): string[] {
    const names: string[] = [];
    for (let name = this.text(); name; name = this.text()) names.push(name);
    return names.reverse();
  }

  place(): Place {
    return { x: this.number(), y: this.number(), z: this.number() };
  }

  protected get hasMore(): boolean {
    return this.cursor < this.end;
  }
}

/** Moves each text that is read to another list, and renumbers it. Only a record's reader knows which values are texts. */
export class TextMover extends RecordReader {
  private readonly destination: string[];

  constructor(destination: string[]) {
    super();
    this.destination = destination;
  }

  override text<T extends string = string>(): T {
    const isPresent = this.hasMore;
    const text = super.text<T>();
    if (isPresent) this.queue.numbers[this.cursor - 1] = this.destination.push(text) - 1;
    return text;
  }
}
