import { NONE, Reads } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Budget } from '../procs/budget.ts';
import type { HeldModifiers } from './held.ts';

interface Needs {
  content: ContentIndex;
  held: HeldModifiers;
  casts: Casts;
  invocations: Invocations;
  budget: Budget;
  runner: EffectRunner;
}

/** Runs a held modifier's periodic effects on its holder. `counts` has the number of each row's pulse, from 1. */
export function runPeriodicEffects(row: number, counts: Float64Array, parts: Needs): void {
  const { casts, held, invocations, budget } = parts;
  const { actor, cast, node, level, stacks } = held.columns;
  const holder = actor[row];
  if (!held.isOn(row) || !budget.admits(cast[row])) return;
  budget.charge(cast[row]);
  const isOwn = cast[row] === NONE;
  const use = invocations.open(
    isOwn
      ? casts.begin(holder, NONE, level[row], node[row], held.columns.slot[row])
      : casts.retain(cast[row]),
  );
  casts.Cast.serial[use.cast] = counts[row] - 1;
  if (parts.content.reads(Reads.stacks)) {
    // Other holders may share the applier's cast.
    const shared = use.cast;
    use.cast = casts.clone(shared);
    casts.release(shared);
    casts.facts.give(use.cast).stacks[use.cast] = held.countOf(row);
  }
  invocations.standAt(use, holder);
  invocations.setTarget(use, holder);
  use.anchored = invocations.casterOf(use) === holder;
  invocations.reanchor(use);
  use.scale = stacks[row];
  use.periodic = true;
  use.sourceless = isOwn;
  parts.runner.runAll(held.settingsOf(row).periodic?.effects ?? [], use);
  invocations.close();
}
