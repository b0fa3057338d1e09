import {
  FusilladeError,
  MAX_LENGTH,
  MAX_LEVEL,
  show,
  showRange,
  suggest,
  Vector,
  withArticle,
} from '@fusillade/ecs-core';

/** A point or a direction. x and y are the ground plane, and z is height. */
export interface Point {
  readonly x: number;
  readonly y: number;
  readonly z?: number;
}

/** Checks the arguments of one call. Each method returns its value, or throws naming the call and the argument. */
export class Arguments {
  readonly call: string;
  private readonly keys: readonly string[];
  private readonly accepted: ReadonlySet<string>;

  /**
   * @param keys Those of the call's options object.
   * @param ignored Other fields that the matching getter returns, so that its result can be passed back.
   */
  constructor(call: string, keys: readonly string[] = [], ignored: readonly string[] = []) {
    this.call = call;
    this.keys = keys;
    this.accepted = new Set([...keys, ...ignored]);
  }

  refuse(name: string, given: unknown, expected: string): never {
    const message = `${this.call}: ${name} must be ${expected}, but is ${show(given)}.`;
    throw new FusilladeError('invalid_argument', message, { given, expected });
  }

  refuseName(noun: string, given: unknown, names: readonly string[]): never {
    const message = `${this.call}: unknown ${noun} ${show(given)}. ${suggest(given, names)}`;
    throw new FusilladeError('unknown_name', message, {
      given,
      expected: `the name of ${withArticle(noun)}`,
    });
  }

  /** For a call that needs something that it was not given, or one of several. */
  demand(expected: string, given: unknown): never {
    throw new FusilladeError('invalid_argument', `${this.call}: give ${expected}.`, { given, expected });
  }

  object<T extends object>(name: string, value: T): T {
    return typeof value === 'object' && value !== null ? value : this.refuse(name, value, 'an object');
  }

  options<T extends object>(value: T): T {
    if (Array.isArray(value)) this.refuse('the options', value, 'an object');
    for (const key in this.object('the options', value))
      if (!this.accepted.has(key)) this.refuseName('option', key, this.keys);
    return value;
  }

  /** An object of options within the options. A point is not one: any object with coordinates will do for that. */
  group<T extends object>(name: string, value: T, keys: readonly string[]): T {
    for (const key in this.object(name, value))
      if (!keys.includes(key)) this.refuseName(`${name} option`, key, keys);
    return value;
  }

  number(name: string, value: unknown, min: number, max: number): number {
    if (typeof value === 'number' && value >= min && value <= max) return value;
    return this.refuse(name, value, `a number ${showRange(min, max)}`);
  }

  integer(name: string, value: unknown, min: number, max: number): number {
    if (Number.isInteger(value) && (value as number) >= min && (value as number) <= max)
      return value as number;
    return this.refuse(name, value, `a whole number ${showRange(min, max)}`);
  }

  /** `declared` is undefined for content that declares no damage types. */
  damageType(type: string, declared: readonly string[] | undefined): void {
    if (!declared) this.text('type', type);
    else if (!declared.includes(type)) this.refuseName('damage type', type, declared);
  }

  coordinate(name: string, value: unknown): number {
    return this.number(name, value, -MAX_LENGTH, MAX_LENGTH);
  }

  length(name: string, value: unknown): number {
    return this.number(name, value, 0, MAX_LENGTH);
  }

  /** A length that may be Infinity, which it is if left out. */
  limit(name: string, value: unknown): number {
    return value === undefined || value === Infinity ? Infinity : this.length(name, value);
  }

  level(value: unknown): number {
    return this.integer('level', value, 1, MAX_LEVEL);
  }

  boolean(name: string, value: unknown): boolean {
    return typeof value === 'boolean' ? value : this.refuse(name, value, 'true or false');
  }

  text(name: string, value: unknown): string {
    return typeof value === 'string' ? value : this.refuse(name, value, 'a string');
  }

  choice<T extends string>(name: string, value: T, choices: readonly T[]): T {
    return choices.includes(value) ? value : this.refuse(name, value, choices.map(show).join(' or '));
  }

  /** Any whole number will do, since a stale handle is no error. */
  handle(name: string, value: unknown): number {
    return Number.isInteger(value) ? (value as number) : this.refuse(name, value, 'a handle');
  }

  /** z is 0 if left out. */
  point(name: string, value: Point, into: Vector): Vector {
    const { x, y, z = 0 } = this.object(name, value);
    if (!(isCoordinate(x) && isCoordinate(y) && isCoordinate(z))) this.refusePoint(name, x, y, z);
    into.x = x;
    into.y = y;
    into.z = z;
    return into;
  }

  /** A vector in x and y, of any length but 0, as a unit one. */
  direction(name: string, value: Point): { x: number; y: number } {
    const unit = this.point(name, value, new Vector());
    if (!unit.setHorizontal(unit)) this.refuse(name, value, 'a direction, with an x or a y that is not 0');
    return { x: unit.x, y: unit.y };
  }

  /** Apart from `point`, which V8 inlines only while it is short. */
  private refusePoint(name: string, x: unknown, y: unknown, z: unknown): void {
    this.coordinate(`${name}.x`, x);
    this.coordinate(`${name}.y`, y);
    this.coordinate(`${name}.z`, z);
  }
}

const isCoordinate = (value: unknown) => typeof value === 'number' && Math.abs(value) <= MAX_LENGTH;
