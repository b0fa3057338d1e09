import { show } from '../errors.ts';
import { NameSuggester, suggest } from '../suggest.ts';

/** What a reading is of, as bits, so that a piece of content can say in one number all that it reads. */
export const Reads = {
  self: 1,
  stacks: 2,
  target: 4,
  damage: 8,
  flown: 16,
  hits: 32,
  behind: 64,
  charge: 128,
  incoming: 256,
  damageType: 512,
};

const SIDES = ['self', 'target'] as const;
const OF_ACTOR = ['health', 'maxHealth', 'missingHealth', 'healthShare', 'shield', 'speed'] as const;
const OF_MOMENT = {
  stacks: Reads.stacks,
  triggerDamage: Reads.damage,
  overkill: Reads.damage,
  critical: Reads.damage,
  distance: Reads.target,
  behind: Reads.behind,
  flown: Reads.flown,
  hits: Reads.hits,
  charge: Reads.charge,
  incoming: Reads.incoming,
};

type OfActor = (typeof OF_ACTOR)[number];
type Quantity = OfActor | keyof typeof OF_MOMENT | 'stat' | 'held' | 'tag' | 'tagged' | 'damageType';

/** The readings of content with these stats, modifiers and damage types. */
export type ReadingName<
  Stat extends string = string,
  Modifier extends string = string,
  DamageType extends string = string,
> =
  | keyof typeof OF_MOMENT
  | `damageType.${DamageType}`
  | `${(typeof SIDES)[number]}.${OfActor | `stat.${Stat}` | `stacks.${Modifier}` | `${'tag' | 'tagged'}.${string}`}`;

/** A number that content can ask for, resolved at load. */
export class Reading {
  readonly name: string;
  readonly quantity: Quantity;
  /** One of `Reads`. */
  readonly reads: number;
  /** What it names, if anything: a stat's place in the list of stats, a modifier, a tag or a damage type. */
  stat = -1;
  modifier = { id: 0 };
  tag = '';
  damageType = '';

  constructor(name: string, quantity: Quantity, reads: number) {
    this.name = name;
    this.quantity = quantity;
    this.reads = reads;
  }

  /** Keeps the walks over plain objects out of it. */
  get [Symbol.toStringTag]() {
    return 'Reading';
  }
}

/** Finds readings by name, among some content's stats, modifiers and damage types. */
export class ReadingIndex {
  private readonly suggester = new NameSuggester(() => this.names());
  private readonly stats: readonly string[];
  private readonly modifiers: ReadonlyMap<string, { id: number }>;
  /** Undefined if any label will do. */
  private readonly damageTypes: readonly string[] | undefined;

  constructor(
    stats: readonly string[],
    modifiers: ReadingIndex['modifiers'],
    damageTypes?: readonly string[],
  ) {
    this.damageTypes = damageTypes;
    this.stats = stats;
    this.modifiers = modifiers;
  }

  /** All but the tags, which may be any text. */
  names(): string[] {
    const ofActor = [
      ...OF_ACTOR,
      ...this.stats.filter(Boolean).map((stat) => `stat.${stat}`),
      ...Array.from(this.modifiers.keys(), (modifier) => `stacks.${modifier}`),
    ];
    return [
      ...Object.keys(OF_MOMENT),
      ...SIDES.flatMap((side) => ofActor.map((rest) => `${side}.${rest}`)),
      ...(this.damageTypes ?? []).map((type) => `damageType.${type}`),
    ];
  }

  find(name: string): Reading | undefined {
    const ofMoment = (Object.keys(OF_MOMENT) as (keyof typeof OF_MOMENT)[]).find((known) => known === name);
    if (ofMoment) return new Reading(name, ofMoment, OF_MOMENT[ofMoment]);
    const [, damageType] = /^damageType\.(.+)$/s.exec(name) ?? [];
    if (damageType && (this.damageTypes?.includes(damageType) ?? true))
      return Object.assign(new Reading(name, 'damageType', Reads.damageType), { damageType });
    const [, side, word, label] = /^(self|target)\.(\w+)(?:\.(.+))?$/s.exec(name) ?? [];
    const make = (quantity: Quantity, named?: Partial<Reading>) =>
      Object.assign(new Reading(name, quantity, side === 'self' ? Reads.self : Reads.target), named);
    if (label === undefined) {
      const quantity = OF_ACTOR.find((known) => known === word);
      return quantity && make(quantity);
    }
    const [stat, modifier] = [this.stats.indexOf(label), this.modifiers.get(label)];
    if (word === 'stat' && stat >= 0) return make('stat', { stat });
    if (word === 'stacks' && modifier) return make('held', { modifier });
    return word === 'tag' || word === 'tagged' ? make(word, { tag: label }) : undefined;
  }

  /** The message for a name that `find` does not know. */
  complain(name: string): string {
    const last = name.slice(name.lastIndexOf('.') + 1);
    const forms = /\btag\w*\./.test(name)
      ? [`tag.${last}`, `tagged.${last}`]
      : [last, `stat.${last}`, `stacks.${last}`];
    // The last word may be right, and a word before it wrong or missing.
    const near = SIDES.flatMap((side) => forms.map((form) => `${side}.${form}`)).filter((form) =>
      this.find(form),
    );
    return `unknown reading ${show(name)}. ${near.length > 0 ? suggest(name, near) : this.suggester.suggest(name)}`;
  }
}
