import type { ActorHandle } from '@fusillade/ecs-core';
import {
  AIM_ACTOR,
  AIM_DIRECTION,
  AIM_POINT,
  type Aim,
  NO_AIM,
  type SkillDefinition,
} from '@fusillade/skills';
import type { Arguments, Point } from '../arguments.ts';
import type { Engine } from '../engine.ts';

type Needs = Pick<Engine, 'skills' | 'lookUp'>;

/** At most one of the three. */
export interface AimOptions {
  /** A point. With no z it is on the ground. */
  readonly at?: Point;
  /** A vector of any length. A zero one means the caster's facing. Only ballistic shots use its z. */
  readonly direction?: Point;
  readonly target?: ActorHandle;
}

export interface SlotOptions {
  /** Any name, for one copy of a skill. Each copy has its own level, cooldown, charges and ammunition. */
  readonly slot?: string;
}

export interface CastOptions extends AimOptions, SlotOptions {
  /** The level at which it is equipped, or else 1, if left out. */
  readonly level?: number;
}

/** Fills `aim`, and returns the level. */
export function readCast(
  parts: Needs,
  check: Arguments,
  actor: number,
  skill: SkillDefinition,
  options: CastOptions,
  aim: Aim,
): number {
  if ('x' in check.object('the options', options))
    check.refuse('the aim', options, 'given as "at" or "direction"');
  readAim(parts, check, check.options(options), aim);
  return options.level === undefined
    ? parts.skills.slots.equippedLevel(actor, skill.id, parts.lookUp.slot(check, options.slot)) || 1
    : check.level(options.level);
}

export function readAim(
  parts: Needs,
  check: Arguments,
  { at, direction, target }: AimOptions,
  aim: Aim,
): Aim {
  const given = +(at !== undefined) + +(direction !== undefined) + +(target !== undefined);
  if (given > 1) check.demand('at most one of "at", "direction" and "target"', given);
  aim.vector.clear();
  aim.target = target === undefined ? 0 : check.handle('target', target);
  aim.kind = target === undefined ? NO_AIM : AIM_ACTOR;
  if (at !== undefined) {
    aim.kind = AIM_POINT;
    parts.lookUp.groundPoint(check, 'at', at, aim.vector);
  } else if (direction !== undefined) {
    aim.kind = AIM_DIRECTION;
    check.point('direction', direction, aim.vector);
  }
  return aim;
}
