import type { Handle } from '../state/handles.ts';
import { type EventQueue, type Place, RECORD_HEADER } from './event-queue.ts';

/** What every event carries. */
export interface Stamp {
  tick: number;
  /** Seconds since the fight began, exact within the tick. */
  time: number;
}

/** Gives the values of one record, in the order in which they were written. */
export interface EventReader extends Readonly<Stamp> {
  number(): number;
  /** 0 is read as undefined. */
  optionalNumber(): number | undefined;
  flag(): boolean;
  handle(): Handle;
  /** NONE is read as undefined. */
  optionalHandle(): Handle | undefined;
  text<T extends string = string>(): T;
  /** An empty text is read as undefined. */
  optionalText(): string | undefined;
  /** A list of texts, none of which is empty. */
  names(): string[];
  place(): Place;
}

/** One kind of event. */
export interface EventType<Payload> {
  read(reader: EventReader): Payload;
  write(queue: EventQueue, values: Omit<Payload, keyof Stamp>): void;
  /** Each value's place in a record, for a sender that is too busy to make an object. The values after a list of `names` lie further on by its length. */
  readonly at: Readonly<Record<Exclude<keyof Payload, keyof Stamp>, number>>;
  /** How many numbers a record has when any list of `names` is empty. */
  readonly size: number;
}

export type PayloadOf<Type> = Type extends { read(reader: EventReader): infer Payload } ? Payload : never;

type Write = (queue: EventQueue, value: never) => unknown;

const writeNumber: Write = (queue, value: number | undefined) => queue.number(value ?? 0);
const writeText: Write = (queue, value: string | undefined) => queue.text(value ?? '');
const writeFlag: Write = (queue, value: boolean) => queue.number(Number(value));
const writeNames: Write = (queue, names: string[]) => {
  for (let i = names.length - 1; i >= 0; i--) queue.text(names[i]);
  queue.text('');
};

/** A reader that gives, in place of each value, the function that writes it. The log writes the stamp itself. */
const WRITERS: Record<keyof EventReader, unknown> = {
  tick: undefined,
  time: undefined,
  number: () => writeNumber,
  optionalNumber: () => writeNumber,
  flag: () => writeFlag,
  handle: () => writeNumber,
  optionalHandle: () => writeNumber,
  text: () => writeText,
  optionalText: () => writeText,
  names: () => writeNames,
  place: () => ({ x: writeNumber, y: writeNumber, z: writeNumber }),
};

const fieldsOf = (shape: object): [name: string, field: Write | object][] =>
  Object.entries(shape).filter(([, field]) => field !== undefined);

const isWriter = (field: Write | object): field is Write => typeof field === 'function';

const widthOf = (field: Write | object): number =>
  isWriter(field) ? 1 : fieldsOf(field).reduce((sum, [, inner]) => sum + widthOf(inner), 0);

function writerOf(shape: object): Write {
  const fields = fieldsOf(shape);
  const names = fields.map(([name]) => name);
  const writers = fields.map(([, field]) => (isWriter(field) ? field : writerOf(field)));
  return (queue, values: Record<string, never>) => {
    for (let i = 0; i < names.length; i++) writers[i](queue, values[names[i]]);
  };
}

/**
 * Declares an event by the object literal that reads it, from which its type, writer and layout follow. Each value must be
 * just what a call of the reader returns. Saves keep pending events, so a new value goes last.
 */
export function defineEvent<Payload extends Stamp>(
  read: (reader: EventReader) => Payload,
): EventType<Payload> {
  const shape = read(WRITERS as EventReader);
  let size = RECORD_HEADER;
  const places = fieldsOf(shape).map(([name, field]) => {
    const place = size;
    size += widthOf(field);
    return [name, place];
  });
  return {
    read,
    write: writerOf(shape) as EventType<Payload>['write'],
    at: Object.fromEntries(places),
    size,
  };
}
