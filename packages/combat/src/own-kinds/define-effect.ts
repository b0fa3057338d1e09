import type { Fields } from '@fusillade/ecs-core';
import {
  builtInEffects,
  type EffectContext,
  type EffectKind,
  type EffectSpec,
  defineEffect as effect,
} from '@fusillade/skills';
import { checked } from '../kinds.ts';
import { checkedContext } from './checked-context.ts';

/** Defines an effect. Pass it to `defineContent` in `kinds`, and use its `type` in any list of effects. */
export function defineEffect<const Type extends string, F extends Fields, const State extends string = never>(
  // The hooks of a spread effect know of fewer fields than it may be given.
  spec: EffectSpec<Type, NoInfer<F>, State, EffectContext<State>> & { readonly fields: F },
): EffectKind<Type, F> {
  const kind = { ...effect(spec), guard: checkedContext };
  // What a built-in effect says of its own `apply` does not hold for one that replaces it.
  const base = builtInEffects.find(({ ignoresVelocity }) => ignoresVelocity === kind.ignoresVelocity);
  if (base && base.apply !== kind.apply) kind.ignoresVelocity = undefined;
  return checked('defineEffect', spec, kind);
}
