import type { Fields, KindSpec, SettingsOf } from '@fusillade/ecs-core';
import type { Steering } from '../steering/steering.ts';

export interface MoveSpec<Type extends string, F extends Fields, State extends string>
  extends KindSpec<Type, F> {
  /** Names of columns, by actor, for whatever the move remembers. They start at 0, and are saved. */
  readonly state?: readonly State[];
  /** True if `steer` only ever approaches `enemy()` to contact. It is then not called while there is nothing to decide. */
  readonly onlyChases?: boolean;
  /** Runs at the start of each tick for each living actor that has the move, and sets `steering.velocity`. */
  steer(actor: number, settings: SettingsOf<F>, steering: Steering, state: Record<State, Float64Array>): void;
}

export interface MoveKind<Type extends string = string, F extends Fields = Fields>
  extends MoveSpec<Type, F, string> {
  readonly family: 'move';
  readonly state: readonly string[];
  readonly onlyChases: boolean;
}

/** Defines a way to walk. Pass it to `defineContent` in `kinds`, and use its `type` in a `move`. */
export function defineMove<const Type extends string, F extends Fields, const State extends string = never>(
  spec: MoveSpec<Type, F, State>,
): MoveKind<Type, F> {
  const { type, about, fields, check, state = [], onlyChases = false, steer } = spec;
  return { family: 'move', type, about, fields, check, state, onlyChases, steer };
}
