import {
  ContentNode,
  Definition,
  isPlainObject,
  type Kind,
  Part,
  Reading,
  Reads,
  Scale,
  show,
} from '@fusillade/ecs-core';
import { damageEffect, OWN, READ_BEFORE_IMPACT, Stat } from '@fusillade/skills';
import { type ContentProblem, extendPath } from './problems.ts';

type Data = Record<string, unknown>;

/** What may not be read somewhere, as bits of `Reads`, each with the reason. */
type ReadingLimits = readonly { readonly bars: number; readonly reason: string }[];

const AS_IT_LANDS = Reads.incoming | Reads.damageType;

const IMPACT: ReadingLimits = [];
const HOLDER: ReadingLimits = [{ bars: ~OWN, reason: 'only `self` and `stacks` are known' }];
const BLOCK: ReadingLimits = [{ bars: AS_IT_LANDS, reason: 'a block is rolled before the damage is known' }];
const LANDED: ReadingLimits = [{ bars: Reads.incoming, reason: 'a trigger reads `triggerDamage` instead' }];
const EFFECTS: ReadingLimits = [
  { bars: Reads.incoming, reason: 'only a stat line can read it' },
  {
    bars: Reads.damageType,
    reason: 'only a stat line, or the `if` or `chance` of a trigger on damage, can read it',
  },
];
const PERIODIC: ReadingLimits = [
  ...EFFECTS,
  { bars: Reads.flown | Reads.hits, reason: 'no shot is behind a periodic effect' },
];
const NO_DAMAGE: ReadingLimits = [
  ...EFFECTS,
  { bars: Reads.damage, reason: 'no damage sets this trigger off' },
];

/** The moments that follow damage of some type. */
const AFTER_DAMAGE: readonly unknown[] = ['hit', 'crit', 'kill', 'hurt', 'death', 'lethal', 'shieldBreak'];

/** Every reading in some fields as they were read, but for those of the definitions that they name. */
export function readingsIn(value: unknown): Reading[] {
  if (value instanceof Reading) return [value];
  if (value instanceof Scale) return readingsIn(value.terms);
  if (value instanceof ContentNode) return [];
  return isPlainObject(value) || Array.isArray(value) ? Object.values(value).flatMap(readingsIn) : [];
}

const readsOf = (value: unknown) => readingsIn(value).reduce((bits, { reads }) => bits | reads, 0);

/**
 * Refuses readings that can mean nothing where they stand, and notes on each stat line, modifier and `damage` what
 * follows from its readings. Returns all that the content reads.
 */
export function resolveReadings(definitions: readonly Definition[], problems: ContentProblem[]): number {
  let all = 0;

  /** `derives` is whether `per` is allowed in this value, or, for an object, in its own fields. */
  function visit(value: unknown, path: string, limits: ReadingLimits, derives: boolean): void {
    if (value instanceof Reading) {
      all |= value.reads;
      const bar = limits.find(({ bars }) => value.reads & bars);
      if (bar) problems.push({ path, message: `${show(value.name)} means nothing here: ${bar.reason}.` });
    } else if (value instanceof Scale) {
      const message =
        '"per" works only in stat lines, chances, a shield\'s amount, and the numbers of an effect other than its interval.';
      if (value.terms.length > 0 && !derives) problems.push({ path, message });
      else visit(value.terms, path, limits, false);
    } else if (value instanceof Part) {
      const { family, fields: declared } = value.kind as Kind;
      const fields = value.fields as Data;
      // An effect that is spread from `damage` has the same field, and so the same default.
      if (declared.raw === damageEffect.fields.raw && readingsIn(fields.amount).some(isDamage))
        fields.raw ??= true;
      visitFields(
        { ...fields, ...(value.common.fields as Data) },
        path,
        limits,
        (name) => family === 'effect' && name !== 'interval',
      );
    } else if (value instanceof ContentNode) {
      if (!(value instanceof Definition)) visit(value.fields, path, limits, false);
    } else if (Array.isArray(value)) {
      // The lists within a condition or an amount are not as they were written.
      const isWritten = !value.some((item) => Array.isArray(item) || item?.reading);
      for (const [i, item] of value.entries())
        visit(item, isWritten ? extendPath(path, i) : path, limits, false);
    } else if (isPlainObject(value) && value.reading instanceof Reading) {
      for (const item of Object.values(value)) visit(item, path, limits, false);
    } else if (isPlainObject(value)) visitFields(value, path, limits, () => false);
  }

  function visitFields(
    fields: Data,
    path: string,
    limits: ReadingLimits,
    derives: (name: string) => boolean,
  ): void {
    for (const [name, item] of Object.entries(fields))
      visit(item, extendPath(path, name), limits, derives(name));
  }

  function visitModifier(fields: Data, key: string): void {
    const { stats, triggers, periodic, shots, absorb, ...rest } = fields as unknown as ModifierFields;
    for (const [i, line] of stats.entries()) {
      const limits = READ_BEFORE_IMPACT.includes(line.stat)
        ? HOLDER
        : line.stat === Stat.blockChance
          ? BLOCK
          : IMPACT;
      visitFields(line, `${key}.stats[${i}]`, limits, () => true);
      line.reads = readsOf(line);
    }
    for (const [i, trigger] of triggers.entries()) {
      const { on, effects, ...roll } = trigger.fields as Data;
      const path = `${key}.triggers[${i}]`;
      const limits = on === 'cast' ? NO_DAMAGE : EFFECTS;
      visit(effects, `${path}.effects`, limits, false);
      visitFields(roll, path, AFTER_DAMAGE.includes(on) ? LANDED : limits, (name) => name === 'chance');
    }
    visit(periodic, `${key}.periodic`, PERIODIC, false);
    const { if: condition, ...change } = (shots?.fields ?? {}) as Data;
    visit(condition, `${key}.shots.if`, change.homing || change.bounce ? HOLDER : EFFECTS, false);
    visit(change, `${key}.shots`, EFFECTS, false);
    visitFields(absorb ?? {}, `${key}.absorb`, HOLDER, (name) => name === 'amount');
    visit(rest, key, HOLDER, false);
    const ofHolder = readingsIn([rest.if, stats, condition]).filter(({ reads }) => reads & OWN);
    fields.readsHolder = ofHolder.length > 0;
    fields.needsPolling = ofHolder.some(({ quantity }) => quantity === 'speed' || quantity === 'shield');
  }

  for (const { section, key, fields } of definitions) {
    if (!isPlainObject(fields)) continue;
    if (section === 'modifier') visitModifier(fields, key);
    // A projectile's `damage` has been copied to an effect.
    else visit({ ...fields, damage: undefined }, key, EFFECTS, false);
  }
  return all;
}

/** A modifier's fields as they were read. */
export interface ModifierFields {
  if: unknown;
  stats: (Data & { stat: number })[];
  triggers: ContentNode[];
  periodic: unknown;
  absorb: Data | undefined;
  shots: ContentNode | undefined;
}

const isDamage = ({ quantity }: Reading) => quantity === 'triggerDamage' || quantity === 'overkill';
