import { type ContentNode, type Derived, NONE } from '@fusillade/ecs-core';
import {
  isModifier,
  type ModifierDefinition,
  type ModifierSettings,
  On,
  TRIGGER_EVENTS,
  type Trigger,
} from '../definitions/modifier.ts';
import { NO_TAGS } from '../definitions/shared.ts';
import { isHolderStat, Stat, StatTotal, shapesCast } from './stats.ts';

/** A trigger that an actor holds, at the level of its modifier. */
export interface HeldTrigger {
  readonly id: number;
  readonly level: number;
  readonly stacks: number;
  readonly modifier: ModifierDefinition;
  /** That its modifier is fitted to, or NONE. */
  readonly slot: number;
  readonly settings: ReturnType<Trigger['at']> & Derived;
}

export class KeptTotal extends StatTotal {
  /** The `Summary.version` and the tags that it was summed for. */
  version = -1;
  tags = NO_TAGS;
  slot = NONE;
  /** For one that reads its holder: the `Readings.epoch` that it holds for. */
  epoch = -1;
}

/** What follows from one actor's modifiers. Each piece is worked out when first asked for. It is never saved. */
export class Summary {
  /** It goes up whenever the modifiers change. */
  version = 0;
  /** By stat. */
  readonly totals: (KeptTotal | undefined)[];
  /** By event. */
  readonly triggers: (readonly HeldTrigger[] | undefined)[] = TRIGGER_EVENTS.map(() => undefined);

  constructor(statCount: number) {
    this.totals = Array.from({ length: statCount }, () => undefined);
  }

  outdate(): void {
    this.version++;
    this.triggers.fill(undefined);
  }
}

/** In `Holder.defences`, above the bits of the holder stats. */
export const HAS_SHIELD = 1 << 30;

export function defencesOf({ stats, absorb }: ModifierSettings): number {
  let bits = absorb ? HAS_SHIELD : 0;
  for (let i = 0; i < stats.length; i++)
    if (isHolderStat(stats[i].stat)) bits |= 1 << (stats[i].stat - Stat.blockChance);
  return bits;
}

export function shapesCasts({ stats, shots }: ModifierSettings): boolean {
  for (let i = 0; i < stats.length; i++) if (shapesCast(stats[i].stat)) return true;
  return shots !== undefined;
}

export function triggerEventsOf(node: ContentNode): number {
  if (!isModifier(node)) return 0;
  const { triggers } = node.at(1);
  return triggers.reduce((bits, trigger) => bits | (1 << On[trigger.at(1).on]), 0);
}
