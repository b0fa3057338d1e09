import { type ActorHandle, MAX_AMOUNT, MAX_DURATION, NONE } from '@fusillade/ecs-core';
import {
  DEFAULT_DAMAGE_TYPE,
  isCastStat,
  MOST_STACKS,
  type Scope,
  Stat,
  StatTotal,
  suitsTags,
} from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import type { ConditionData, ModifierData, Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import type { SlotOptions } from './aim.ts';
import { Undo } from './undo.ts';

type Needs = Pick<Engine, 'content' | 'core' | 'skills' | 'guard' | 'lookUp'>;

export interface ModifierOptions {
  /** If left out: the level that it is held at, or else 1. A permanent stack does not take the level of a timed one. */
  readonly level?: number;
  /** How many to add, as far as `maxStacks` allows. Default 1. */
  readonly stacks?: number;
  /** Seconds, in place of the modifier's own. */
  readonly duration?: number;
  /** The applier, whose stats and credit its periodic effects take. */
  readonly source?: ActorHandle;
  /** Fits it to the weapon in this slot, and no other. */
  readonly slot?: string;
}

export interface ModifierState<N extends Names = Names> {
  name: N['modifier'];
  stacks: number;
  level: number;
  /** Seconds until it is gone, counting weaker applications that outlast this one. Infinity if it is permanent. */
  remaining: number;
  /** The slot that it is fitted to, if any. */
  slot?: string;
  /** Only for one with `absorb`: the damage, or the hits, that it can still take. */
  shield?: number;
}

export interface StatOptions<N extends Names = Names> {
  /** Counts the lines that are limited to this skill's tags, as well as the general ones. */
  readonly skill?: N['skill'];
  /** Counts the modifiers that are fitted to this slot too. */
  readonly slot?: string;
  /** Counts the lines that read the target or the shot too, as for a hit on this actor with no shot. */
  readonly target?: ActorHandle;
  /** With `target`: the hit's type of damage. Default `physical`. */
  readonly type?: N['damageType'];
}

interface StatTerms {
  add: number;
  increase: number;
  multiply: number;
}

/** value = (base + add) × (1 + increase) × multiply. */
export interface StatExplanation<N extends Names = Names> extends StatTerms {
  stat: N['stat'];
  base: number;
  value: number;
  /** Each modifier that has a say, oldest first, with all of its stacks counted. */
  modifiers: (StatTerms & {
    name: N['modifier'];
    stacks: number;
    /** Its lines that have an `if`, or are under the modifier's. If that fails, it is the one given. The terms count only those that hold. */
    conditions?: { if: ConditionData<N>; holds: boolean }[];
  })[];
}

interface Question {
  /** The actor, and those that it inherits the stat from. */
  holders: number[];
  stat: number;
  tags: readonly string[];
  slot: number;
  impact: Scope | undefined;
  total: Readonly<StatTotal>;
}

export interface ModifierApi<N extends Names> {
  /** Adds a stack, or several. False if the actor is immune, dead or gone. */
  addModifier(actor: ActorHandle, name: N['modifier'], options?: ModifierOptions): boolean;
  /** Removes one stack. */
  removeModifier(actor: ActorHandle, name: N['modifier'], options?: SlotOptions): void;
  /** Oldest first. Empty for a stale handle. */
  getModifiers(actor: ActorHandle): ModifierState<N>[];
  /** What the actor's modifiers make of `base`. A stale handle has none. */
  getStat(actor: ActorHandle, stat: N['stat'], base: number, options?: StatOptions<N>): number;
  /** The same, broken down by modifier, for tooltips. */
  explainStat(
    actor: ActorHandle,
    stat: N['stat'],
    base: number,
    options?: StatOptions<N>,
  ): StatExplanation<N>;
}

export function modifierApi({ content, core, skills, guard, lookUp }: Needs): ModifierApi<Names> {
  const { modifiers, held, totals, casts, readings, scopes } = skills;
  const undo = new Undo(skills);
  const adding = new Arguments(
    'addModifier',
    ['level', 'stacks', 'duration', 'source', 'slot'],
    ['name', 'remaining', 'shield'],
  );
  const removing = new Arguments('removeModifier', ['slot']);
  const listing = new Arguments('getModifiers');
  const getting = new Arguments('getStat', ['skill', 'slot', 'target', 'type']);
  const explaining = new Arguments('explainStat', ['skill', 'slot', 'target', 'type']);

  /** The rows of each modifier that an actor holds, in each slot. Only independent stacks make more than one. */
  function byModifier(actor: number): number[][] {
    const { node, slot, next } = held.columns;
    const groups = new Map<number, number[]>();
    for (let row = held.first(actor); row !== NONE; row = next[row]) {
      const first = held.find(actor, node[row], slot[row]);
      groups.set(first, [...(groups.get(first) ?? []), row]);
    }
    return [...groups.values()];
  }

  function describe(rows: number[]): ModifierState {
    const shields = rows.flatMap((row) => {
      const { absorb } = held.settingsOf(row);
      return absorb ? skills.shields.measure(row, absorb).left : [];
    });
    return {
      name: held.definitionOf(rows[0]).name,
      stacks: held.countOf(rows[0]),
      level: Math.max(...rows.map((row) => held.columns.level[row])),
      remaining: Math.max(...rows.map((row) => modifiers.stacking.endOf(row))) - core.clock.now,
      ...(held.columns.slot[rows[0]] !== NONE && {
        slot: casts.slotNames.nameOf(held.columns.slot[rows[0]]),
      }),
      ...(shields.length > 0 && { shield: shields.reduce((sum, left) => sum + left) }),
    };
  }

  function ask<Answer>(
    check: Arguments,
    handle: ActorHandle,
    name: string,
    base: number,
    options: StatOptions,
    answer: (question: Question) => Answer,
  ): Answer {
    const actor = lookUp.actor(check, handle);
    const stat = name === '' ? -1 : content.stats.indexOf(name);
    if (stat < 0) check.refuseName('stat', name, content.stats);
    check.number('the base', base, -MAX_AMOUNT, MAX_AMOUNT);
    const { target, type = DEFAULT_DAMAGE_TYPE } = check.options(options);
    check.damageType(type, content.damageTypes);
    const skill = options.skill === undefined ? NONE : lookUp.skill(check, options.skill).id;
    const tags = skills.content.tagsOf(skill);
    const slot = lookUp.slot(check, options.slot);
    const other = target === undefined ? NONE : lookUp.actor(check, target, 'target');
    const impact = other === NONE ? undefined : scopes.between(actor, other);
    const isOfCast = isCastStat(stat, skills.content.catalog);
    if (impact) {
      impact.damageType = type;
      if (stat === Stat.damage) impact.incoming = base;
      // The stats of a body are read as it is hit, so it is the one whose back counts.
      if (!isOfCast) impact.behind = +scopes.isBehindActor(other, actor);
    }
    const isIgnored = (isOfCast || stat === Stat.reloadRate) && skills.content.ignoring[stat]?.has(skill);
    const holders = isIgnored ? [] : isOfCast ? skills.lineage.inheritanceOf(actor) : [actor];
    const total = new StatTotal();
    for (const holder of holders) {
      const fitted = holder === actor ? slot : NONE;
      total.merge(
        impact
          ? totals.totalAt(impact, stat, tags, fitted, holder)
          : totals.total(holder, stat, tags, fitted),
      );
    }
    const result = answer({ holders, stat, tags, slot, impact, total });
    if (impact) readings.close();
    return result;
  }

  function explain(
    [row, ...others]: number[],
    { stat, tags, slot, impact }: Question,
  ): StatExplanation['modifiers'] {
    const { name, source } = held.definitionOf(row);
    const { if: whole, stats: written = [] } = source as ModifierData;
    const own = new StatTotal();
    const lines = held
      .settingsOf(row)
      .stats.flatMap((line, i) =>
        line.stat === stat && held.fits(row, slot) && suitsTags(line.tags, tags)
          ? { if: (held.isOn(row) && written[i].if) || whole, holds: totals.include(own, row, line, impact) }
          : [],
      );
    for (const other of others) {
      for (const line of held.settingsOf(other).stats)
        if (line.stat === stat && suitsTags(line.tags, tags)) totals.include(own, other, line, impact);
    }
    const conditions = lines.flatMap((line) => (line.if ? { ...line, if: line.if } : []));
    const part = { name, stacks: held.countOf(row), ...terms(own) };
    return lines.length === 0 ? [] : [conditions.length === 0 ? part : { ...part, conditions }];
  }

  const terms = ({ add, increase, multiply }: StatTerms): StatTerms => ({ add, increase, multiply });

  return {
    addModifier(handle, name, options = {}) {
      guard.requireIdle();
      const actor = lookUp.actor(adding, handle);
      const modifier = lookUp.modifier(adding, name);
      const { level: asked, stacks = 1, duration, source } = adding.options(options);
      const slot = lookUp.slot(adding, options.slot);
      adding.integer('stacks', stacks, 1, MOST_STACKS);
      if (duration !== undefined) adding.number('duration', duration, 0, MAX_DURATION);
      const isPermanent = (duration ?? modifier.at(1).duration) === undefined;
      const present = isPermanent
        ? modifiers.stacking.permanentLevel(actor, modifier.id, slot)
        : held.columns.level[held.find(actor, modifier.id, slot)];
      const level = asked === undefined ? present || 1 : adding.level(asked);
      const applier = source === undefined ? NONE : lookUp.actor(adding, source, 'source');
      if (!core.bodies.isAlive(actor)) return false;
      undo.mark(applier, NONE, NONE, slot);
      casts.slotNames.register(options.slot ?? '');
      const cast = applier === NONE ? NONE : casts.begin(applier, NONE, level, NONE);
      const isAdded = guard.run(() =>
        modifiers.add(actor, modifier, level, cast, { stacks, duration }, slot),
      );
      casts.release(cast);
      if (isAdded) guard.settle();
      else undo.revert();
      return isAdded;
    },

    removeModifier(handle, name, options = {}) {
      guard.requireIdle();
      const actor = lookUp.actor(removing, handle);
      const modifier = lookUp.modifier(removing, name);
      const { id } = modifier;
      const slot = lookUp.slot(removing, removing.options(options).slot);
      if (held.find(actor, id, slot) === NONE) return;
      modifiers.remove(actor, id, 1, slot);
      if (held.find(actor, id, slot) === NONE) skills.hooks.modifierRemoved(actor, modifier, slot);
      guard.settle();
    },

    getModifiers: (handle) => byModifier(lookUp.actor(listing, handle)).map(describe),

    getStat: (handle, name, base, options = {}) =>
      ask(getting, handle, name, base, options, ({ total }) => total.apply(base)),

    explainStat: (handle, name, base, options = {}) =>
      ask(explaining, handle, name, base, options, (question) => ({
        stat: name,
        base,
        value: question.total.apply(base),
        ...terms(question.total),
        modifiers: question.holders.flatMap(byModifier).flatMap((rows) => explain(rows, question)),
      })),
  };
}
