import { type ContentNode, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { ShotChange } from '../definitions/modifier.ts';
import { isModifier } from '../definitions/modifier.ts';
import { readsVelocity } from '../effects/effect.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { StatSnapshots } from '../modifiers/snapshots.ts';
import type { Readings } from '../readings/readings.ts';
import { AT_IMPACT } from '../readings/scope.ts';
import type { Scopes } from '../readings/scopes.ts';

/** What a change adds to a shot, as bits. `velocityReader` is an `onHit` effect that reads the shot's heading or speed. */
export const Adds = { flight: 1, onHit: 2, velocityReader: 4, onDespawn: 8 } as const;

interface Needs {
  content: ContentIndex;
  snapshots: StatSnapshots;
  casts: Casts;
  invocations: Invocations;
  readings: Readings;
  scopes: Scopes;
}

/** The `shots` of the modifiers that a cast froze. Each is a row of its snapshot's list of changes. */
export class ShotChanges {
  /** By a modifier's node id. A save may outlive a modifier's `shots`, which then adds nothing. */
  private readonly sources: (ShotChange | undefined)[];
  private readonly adds: Int32Array;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.sources = Array.from(parts.content.catalog.nodes, shotsOf);
    this.adds = Int32Array.from(this.sources, additionsOf);
  }

  /** The first of a cast's changes that makes one of some `Adds`, or NONE. */
  first(cast: number, adds: number): number {
    const { casts, snapshots } = this.parts;
    return this.from(snapshots.firstChange(casts.Cast.sheet[cast]), cast, adds);
  }

  next(row: number, cast: number, adds: number): number {
    return this.from(this.parts.snapshots.Change.next[row], cast, adds);
  }

  modifierOf(row: number): number {
    return this.parts.snapshots.Change.modifier[row];
  }

  settingsOf(row: number): ReturnType<ShotChange['at']> {
    return this.sourceOf(row).at(this.parts.snapshots.Change.level[row]);
  }

  /** Opens the invocation of what a change adds to a shot's, unless the rest of its `if` fails. */
  open(row: number, use: EffectInvocation, via: number): EffectInvocation | undefined {
    const { casts, invocations, readings, scopes } = this.parts;
    const { stacks, ruledOut } = this.parts.snapshots.Change;
    const condition = this.settingsOf(row).if;
    if (condition) {
      const alternatives = readings.narrow(condition, scopes.ofInvocation(use), AT_IMPACT, ~ruledOut[row]);
      readings.close();
      if (alternatives === 0) return undefined;
    }
    const cast = casts.derive(use.cast, via, this.sourceOf(row).id);
    if (stacks[row] > 0) casts.facts.give(cast).stacks[cast] = stacks[row];
    return invocations.open(cast, use);
  }

  /** An item never changes its own descendants. */
  private from(start: number, cast: number, adds: number): number {
    const { casts, snapshots } = this.parts;
    const { modifier, next } = snapshots.Change;
    for (let row = start; row !== NONE; row = next[row]) {
      if ((this.adds[modifier[row]] & adds) === 0) continue;
      if (!casts.ancestry.descendsFrom(cast, this.sourceOf(row).id)) return row;
    }
    return NONE;
  }

  private sourceOf(row: number): ShotChange {
    return this.sources[this.modifierOf(row)] as ShotChange;
  }
}

function shotsOf(node: ContentNode): ShotChange | undefined {
  return isModifier(node) ? node.at(1).shots : undefined;
}

function additionsOf(change: ShotChange | undefined): number {
  if (!change) return 0;
  const { homing, bounce, onHit, onDespawn } = change.at(1);
  return (
    (homing || bounce ? Adds.flight : 0) |
    (onHit.length > 0 ? Adds.onHit : 0) |
    (onHit.some(readsVelocity) ? Adds.velocityReader : 0) |
    (onDespawn.length > 0 ? Adds.onDespawn : 0)
  );
}
