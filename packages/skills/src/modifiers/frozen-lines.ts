import { type Core, floats, ints, LEVEL, NONE, NOT_NEGATIVE, nodeIds } from '@fusillade/ecs-core';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { ModifierDefinition } from '../definitions/modifier.ts';
import { suitsTags } from '../definitions/shared.ts';
import type { Readings } from '../readings/readings.ts';
import { AT_IMPACT, type Scope, type StatLine } from '../readings/scope.ts';
import type { HeldModifiers } from './held.ts';
import { StatTotal, shapesCast } from './stats.ts';
import type { StatTotals } from './totals.ts';

interface Needs {
  core: Core;
  content: ContentIndex;
  held: HeldModifiers;
  totals: StatTotals;
  readings: Readings;
}

/** The stat lines that read the impact, in a list for each snapshot, with the caster's side of each worked out. */
export class FrozenLines {
  readonly table;
  /** By row: the content's line, once it has been looked up. */
  private readonly sources: (StatLine | undefined)[] = [];
  private readonly total = new StatTotal();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    parts.core.store.afterRestore(() => {
      this.sources.length = 0;
    });
    this.table = parts.core.store.table('SheetLine', {
      next: ints(),
      /** The line, as a place in a modifier's `stats`. A patch may leave none there. */
      modifier: nodeIds((node) => node === undefined || (node as ModifierDefinition).section === 'modifier'),
      index: ints(),
      level: ints(LEVEL),
      stacks: ints(NOT_NEGATIVE),
      /** What `Readings.beginLine` gave. */
      alternatives: ints(),
      add: floats(),
      increase: floats(),
      multiply: floats(),
      /** The terms of the stat's other lines, which a snapshot has only as one scale. */
      otherIncrease: floats(),
      otherMultiply: floats(NOT_NEGATIVE),
    });
  }

  /** Puts the lines of a caster, or of one that it inherits from, before the `rest` of a list. Returns its new start. */
  freeze(caster: number, actor: number, tags: readonly string[], slot: number, rest: number): number {
    const { held, totals, readings } = this.parts;
    const { node, level, stacks, next } = held.columns;
    const Line = this.table.columns;
    let first = rest;
    for (let row = held.first(actor); row !== NONE; row = next[row]) {
      const lines = held.settingsOf(row).stats;
      for (
        let i = 0;
        held.isOn(row) && held.fits(row, actor === caster ? slot : NONE) && i < lines.length;
        i++
      ) {
        if ((lines[i].reads & AT_IMPACT) === 0 || !suitsTags(lines[i].tags, tags)) continue;
        if (!shapesCast(lines[i].stat)) continue;
        const scope = readings.open(actor, held.countOf(row));
        const alternatives = readings.beginLine(lines[i], scope);
        const others = totals.castTotal(caster, lines[i].stat, tags, slot);
        readings.close();
        if (alternatives === 0) continue;
        const line = this.table.add();
        if (line < this.sources.length) this.sources[line] = undefined;
        Line.next[line] = first;
        first = line;
        Line.modifier[line] = node[row];
        Line.index[line] = i;
        Line.level[line] = level[row];
        Line.stacks[line] = stacks[row];
        Line.alternatives[line] = alternatives;
        Line.add[line] = scope.add;
        Line.increase[line] = scope.increase;
        Line.multiply[line] = scope.multiply;
        Line.otherIncrease[line] = others.increase;
        Line.otherMultiply[line] = others.multiply;
      }
    }
    return first;
  }

  /** Adds those of a list's lines for a stat that hold at an impact to the rest of that stat. */
  finish(first: number, stat: number, impact: Scope, frozen: { add: number; scale: number }): void {
    const { readings } = this.parts;
    const { total } = this;
    const Line = this.table.columns;
    let isFirst = true;
    for (let row = first; row !== NONE; row = Line.next[row]) {
      const line = this.sourceOf(row);
      if (line?.stat !== stat) continue;
      impact.add = Line.add[row];
      impact.increase = Line.increase[row];
      impact.multiply = Line.multiply[row];
      if (!readings.finishLine(line, impact, Line.alternatives[row])) continue;
      if (isFirst) {
        total.add = frozen.add;
        total.increase = Line.otherIncrease[row];
        total.multiply = Line.otherMultiply[row];
        isFirst = false;
      }
      total.include(impact, Line.stacks[row]);
      frozen.add = total.add;
      frozen.scale = total.scale;
    }
  }

  release(first: number): void {
    for (let row = first; row !== NONE; row = this.table.columns.next[row]) this.table.remove(row);
  }

  private sourceOf(row: number): StatLine | undefined {
    const { sources } = this;
    while (sources.length <= row) sources.push(undefined);
    sources[row] ??= this.findSource(row);
    return sources[row];
  }

  /** Undefined if a patch has taken the line away, or it no longer reads the impact. */
  private findSource(row: number): StatLine | undefined {
    const { modifier, level, index } = this.table.columns;
    if (modifier[row] === NONE) return undefined;
    const line = this.parts.content.node<ModifierDefinition>(modifier[row]).at(level[row]).stats[index[row]];
    return line && (line.reads & AT_IMPACT) !== 0 ? line : undefined;
  }
}
