import { type Handle, MAX_AMOUNT, NONE } from '@fusillade/ecs-core';
import { MOST_STACKS, NO_TAGS, StatTotal } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import type { Names } from '../content/types.ts';
import type { Engine } from '../engine.ts';
import { Undo } from './undo.ts';

export interface ModifierOptions {
  /** The level that it is held at, or else 1, if left out. */
  readonly level?: number;
  /** How many to add, as far as `maxStacks` allows. Default 1. */
  readonly stacks?: number;
  /** The applier, whose stats and credit its periodic effects take. */
  readonly source?: Handle;
}

export interface ModifierState<N extends Names = Names> {
  name: N['modifier'];
  stacks: number;
  level: number;
  /** Seconds until it is gone, counting weaker applications that outlast this one. Infinity if it is permanent. */
  remaining: number;
}

export interface StatOptions<N extends Names = Names> {
  /** Counts the lines that are limited to this skill's tags, as well as the general ones. */
  readonly skill?: N['skill'];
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
  modifiers: (StatTerms & { name: N['modifier']; stacks: number })[];
}

export interface ModifierApi<N extends Names> {
  /** Adds a stack, or several. False if the actor is immune, dead or gone. */
  addModifier(actor: Handle, name: N['modifier'], options?: ModifierOptions): boolean;
  /** Removes one stack. */
  removeModifier(actor: Handle, name: N['modifier']): void;
  /** Oldest first. Empty for a stale handle. */
  getModifiers(actor: Handle): ModifierState<N>[];
  /** What the actor's modifiers make of `base`. A stale handle has none. */
  getStat(actor: Handle, stat: N['stat'], base: number, options?: StatOptions<N>): number;
  /** The same, broken down by modifier, for tooltips. */
  explainStat(actor: Handle, stat: N['stat'], base: number, options?: StatOptions<N>): StatExplanation<N>;
}

export function modifierApi(engine: Engine): ModifierApi<Names> {
  const { skills, core, content } = engine;
  const { modifiers, held, casts } = skills;
  const undo = new Undo(skills);
  const adding = new Arguments('addModifier', ['level', 'stacks', 'source'], ['name', 'remaining']);
  const removing = new Arguments('removeModifier');
  const listing = new Arguments('getModifiers');
  const getting = new Arguments('getStat', ['skill']);
  const explaining = new Arguments('explainStat', ['skill']);

  function rowsOf(actor: number): number[] {
    const rows = [];
    for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) rows.push(row);
    return rows;
  }

  function readQuestion(check: Arguments, handle: Handle, name: string, base: number, options: StatOptions) {
    const actor = engine.actor(check, handle);
    const stat = content.stats.indexOf(name);
    if (stat < 0) check.refuseName('stat', name, content.stats);
    check.number('the base', base, -MAX_AMOUNT, MAX_AMOUNT);
    const { skill } = check.options(options);
    return { actor, stat, tags: skill === undefined ? NO_TAGS : engine.skill(check, skill).at(1).tags };
  }

  const terms = ({ add, increase, multiply }: StatTerms): StatTerms => ({ add, increase, multiply });

  return {
    addModifier(handle, name, options = {}) {
      engine.requireIdle();
      const actor = engine.actor(adding, handle);
      const modifier = engine.modifier(adding, name);
      const { level: asked, stacks = 1, source } = adding.options(options);
      adding.integer('stacks', stacks, 1, MOST_STACKS);
      const level =
        asked === undefined ? held.columns.level[held.find(actor, modifier.id)] || 1 : adding.level(asked);
      const applier = source === undefined ? NONE : engine.actor(adding, source, 'source');
      if (!core.bodies.isAlive(actor)) return false;
      undo.mark(applier, NONE);
      const cast = applier === NONE ? NONE : casts.begin(applier, NONE, level, NONE);
      const isAdded = modifiers.add(actor, modifier, level, cast, stacks);
      casts.release(cast);
      if (isAdded) engine.settle();
      else undo.revert();
      return isAdded;
    },

    removeModifier(handle, name) {
      engine.requireIdle();
      const row = held.find(engine.actor(removing, handle), engine.modifier(removing, name).id);
      if (row === NONE) return;
      modifiers.removeStack(row);
      engine.settle();
    },

    getModifiers: (handle) =>
      rowsOf(engine.actor(listing, handle)).map((row) => ({
        name: held.definitionOf(row).name,
        stacks: held.columns.stacks[row],
        level: held.columns.level[row],
        remaining: modifiers.endOf(row) - core.clock.now,
      })),

    getStat(handle, name, base, options = {}) {
      const { actor, stat, tags } = readQuestion(getting, handle, name, base, options);
      return held.total(actor, stat, tags).apply(base);
    },

    explainStat(handle, name, base, options = {}) {
      const { actor, stat, tags } = readQuestion(explaining, handle, name, base, options);
      const parts = rowsOf(actor).flatMap((row) => {
        const own = new StatTotal();
        if (!own.include(held.settingsOf(row), held.columns.stacks[row], stat, tags)) return [];
        return {
          name: held.definitionOf(row).name,
          stacks: held.columns.stacks[row],
          ...terms(own),
        };
      });
      const total = held.total(actor, stat, tags);
      return { stat: name, base, value: total.apply(base), ...terms(total), modifiers: parts };
    },
  };
}
