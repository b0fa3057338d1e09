import { TIME_SLACK } from '../limits.ts';
import { clamp, wholePart } from '../math/exact.ts';
import type { Reading } from './readings.ts';

export interface NumberRange {
  min: number;
  max: number;
  integer: boolean;
  /** A time that shrinks with level holds its last value above zero, since 0 would mean "every tick" or "never". */
  isTime?: boolean;
  /** `max` stands for "no limit", so a number that grows with level stops one short of it. */
  maxIsUnlimited?: boolean;
}

export interface Term<Factor = number> {
  readonly reading: Reading;
  readonly factor: Factor;
}

export interface LinearRule {
  readonly base: number;
  readonly perLevel: number;
  readonly per: readonly Term<number | Scale>[];
  readonly min?: number;
  readonly max?: number;
}

/** What is left of an amount once the level is known: base + Σ factor × reading, then limited. */
export interface Formula extends NumberRange {
  /** The setting that it gives. */
  readonly field: string;
  readonly base: number;
  readonly terms: readonly Term[];
}

/** The key under which settings list their formulas, if they have any. The settings themselves take each reading as 0. */
export const FORMULAS = Symbol('formulas');
export interface Derived {
  readonly [FORMULAS]?: readonly Formula[];
}

/** A number that depends on the level, and maybe on readings. It stays within its field's range. */
export class Scale {
  readonly terms: LinearRule['per'];
  private readonly rule: readonly number[] | LinearRule;
  private readonly range: NumberRange;

  constructor(rule: Scale['rule'], range: NumberRange) {
    this.rule = rule;
    this.range = range;
    this.terms = 'base' in rule ? rule.per : [];
  }

  /** How many levels it spells out. */
  get listedLevels(): number {
    return 'base' in this.rule ? 1 : this.rule.length;
  }

  /** With each reading as 0. */
  at(level: number): number {
    const { rule } = this;
    if (!('base' in rule)) return rule[Math.min(level, rule.length) - 1];
    const { base, min, max, integer } = this.formulaAt(level, '');
    return clamp(integer ? wholePart(base) : base, min, max);
  }

  /** Not for a list by level. */
  formulaAt(level: number, field: string): Formula {
    const { range } = this;
    const { base, perLevel, per, min = range.min, max } = this.rule as LinearRule;
    const steps = range.isTime ? Math.min(level - 1, stepsAboveZero(base, perLevel)) : level - 1;
    return {
      field,
      base: base + perLevel * steps,
      terms: resolve(per, level, () => {}) as Term[],
      min,
      max: max ?? (range.maxIsUnlimited && base < range.max ? range.max - 1 : range.max),
      integer: range.integer,
    };
  }
}

/** How many steps a time can take. The slack is for a sum such as 0.9 − 3 × 0.3, which rounds to just above 0. */
function stepsAboveZero(base: number, perLevel: number): number {
  if (perLevel >= 0) return Infinity;
  return Math.max(0, Math.floor((base - TIME_SLACK * Math.max(1, base)) / -perLevel));
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** A piece of checked content that state can point to: a definition, an effect, a trigger. */
export class ContentNode<Settings = unknown> {
  /** Its place in the content's list of nodes, from 1. */
  id = 0;
  /** Its path in the content, such as `skills.mortar.effects[0]`. */
  key = '';
  /** Its fields as read, with `Scale`s and other nodes inside. */
  fields: unknown;
  private firstLevel: Settings | undefined;
  private laterLevels: Map<number, Settings> | undefined;

  constructor(fields?: unknown) {
    this.fields = fields;
  }

  /** Its fields with plain numbers for a level. Worked out once for each level that is used. */
  at(level: number): Settings {
    this.firstLevel ??= this.resolveFirstLevel();
    if (level === 1 || !this.laterLevels) return this.firstLevel;
    let settings = this.laterLevels.get(level);
    if (!settings) {
      settings = resolve(this.fields, level, () => {}) as Settings;
      this.laterLevels.set(level, settings);
    }
    return settings;
  }

  private resolveFirstLevel(): Settings {
    return resolve(this.fields, 1, () => {
      this.laterLevels ??= new Map();
    }) as Settings;
  }
}

function resolve(value: unknown, level: number, onScale: () => void): unknown {
  if (value instanceof Scale) {
    onScale();
    return value.at(level);
  }
  if (Array.isArray(value)) return value.map((item) => resolve(item, level, onScale));
  if (value instanceof ContentNode || !isPlainObject(value)) return value;
  const entries = Object.entries(value);
  const settings = Object.fromEntries(entries.map(([name, item]) => [name, resolve(item, level, onScale)]));
  const formulas = entries.flatMap(([name, item]) =>
    item instanceof Scale && item.terms.length > 0 ? item.formulaAt(level, name) : [],
  );
  return formulas.length > 0 ? Object.assign(settings, { [FORMULAS]: formulas }) : settings;
}

export type Section = 'projectile' | 'skill' | 'modifier' | 'actor' | 'pickup';
export const SECTIONS: readonly Section[] = ['projectile', 'skill', 'modifier', 'actor', 'pickup'];

/** A named projectile, skill, modifier, actor or pickup. It exists before it is read, so that others can refer to it. */
export class Definition<Settings = unknown> extends ContentNode<Settings> {
  readonly section: Section;
  readonly name: string;
  /** As it was written, with any shorthand spelt out. */
  source: unknown;

  constructor(section: Section, name: string) {
    super();
    this.section = section;
    this.name = name;
  }
}

/** One use of a path, pattern or effect. `common` holds the fields that its whole family shares. */
export class Part<Kind = unknown, Common = unknown> extends ContentNode<never> {
  readonly kind: Kind;
  readonly common: ContentNode<Common>;

  constructor(kind: Kind, fields: unknown, common: unknown) {
    super(fields);
    this.kind = kind;
    this.common = new ContentNode(common);
  }
}
