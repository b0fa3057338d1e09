import { NONE, RowSet } from '@fusillade/ecs-core';
import type { Readings } from '../readings/readings.ts';
import { ANY_ALTERNATIVE } from '../readings/readings.ts';
import { OWN } from '../readings/scope.ts';
import type { HeldModifiers } from './held.ts';

const terms = new Float64Array(3);
const termBits = new Int32Array(terms.buffer);
const mix = (digest: number, word: number) => {
  const product = Math.imul(digest ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
};

/**
 * Notices when what a modifier reads of its holder has come to something else. That is then a change like any other,
 * such as a new stack: casts take a new snapshot, and cooldowns a new pace.
 */
export class Watcher {
  /** The rows that one pass of `review` has already brought up to date. */
  private readonly reviewed = new RowSet();
  private readonly held: HeldModifiers;
  private readonly readings: Readings;
  private readonly onChange: (row: number) => void;

  constructor(
    { held, readings }: { held: HeldModifiers; readings: Readings },
    onChange: Watcher['onChange'],
  ) {
    this.held = held;
    this.readings = readings;
    this.onChange = onChange;
  }

  /** At the start of a tick, for what changes unannounced: a speed, or a shield that refills. */
  pollAll(): void {
    const { polled } = this.held;
    for (let actor = polled.next(0); actor >= 0; actor = polled.next(actor + 1)) this.review(actor);
  }

  /** After anything that an actor's readings depend on may have changed. */
  review(actor: number): void {
    const { held } = this;
    // One modifier may read what another changes. That ends, since no stats read each other in a circle.
    for (let hasChanged = held.watched.has(actor); hasChanged; ) {
      hasChanged = false;
      this.reviewed.clear();
      for (let row = held.first(actor); row !== NONE; row = held.columns.next[row]) {
        if (this.reviewed.has(row) || !held.settingsOf(row).readsHolder || !this.updateAlike(row)) continue;
        this.onChange(row);
        hasChanged = true;
      }
    }
  }

  /** After a patch: brings every row up to date, and tells nobody. A summon reads its summoner's stats, so it may take several rounds. */
  updateAll(actors: RowSet): void {
    const { held } = this;
    for (const actor of actors) held.changed(actor);
    for (let hasChanged = true; hasChanged; ) {
      hasChanged = false;
      for (const row of held.rows) {
        if (held.columns.node[row] === NONE || !held.settingsOf(row).readsHolder || !this.update(row))
          continue;
        held.changed(held.columns.actor[row]);
        hasChanged = true;
      }
    }
  }

  /** Brings a row's `isOff` and `digest` up to date. False if they were. */
  update(row: number): boolean {
    const { held, readings } = this;
    const { actor, level, isOff, digest } = held.columns;
    const { if: condition, stats, shots } = held.settingsOf(row);
    const scope = readings.open(actor[row], held.countOf(row));
    const off = +!readings.holds(condition, scope);
    let sum = readings.narrow(shots?.at(level[row]).if, scope, OWN, ANY_ALTERNATIVE);
    for (let i = 0; off === 0 && i < stats.length; i++) {
      if ((stats[i].reads & OWN) === 0) continue;
      sum = mix(sum, readings.beginLine(stats[i], scope));
      terms[0] = scope.add;
      terms[1] = scope.increase;
      terms[2] = scope.multiply;
      for (let word = 0; word < termBits.length; word++) sum = mix(sum, termBits[word]);
    }
    readings.close();
    const hasChanged = off !== isOff[row] || sum !== digest[row];
    isOff[row] = off;
    digest[row] = sum;
    return hasChanged;
  }

  /** The same for a row and the later applications like it, whose readings are the same, so that they make one change. */
  private updateAlike(row: number): boolean {
    const { held } = this;
    const { node, slot, level, isOff, digest, next } = held.columns;
    let hasChanged = this.update(row);
    if (held.settingsOf(row).stacking !== 'independent') return hasChanged;
    for (let other = next[row]; other !== NONE; other = next[other]) {
      if (node[other] !== node[row] || slot[other] !== slot[row] || level[other] !== level[row]) continue;
      hasChanged ||= isOff[other] !== isOff[row] || digest[other] !== digest[row];
      isOff[other] = isOff[row];
      digest[other] = digest[row];
      this.reviewed.add(other);
    }
    return hasChanged;
  }
}
