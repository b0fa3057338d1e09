import { FusilladeError, Vector } from '@fusillade/ecs-core';
import type { EffectContext, EffectInvocation, EffectKind } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import { PREREQUISITES } from './prerequisites.ts';
import { SIGNATURES } from './signatures.ts';

type Method = (use: EffectInvocation, ...values: unknown[]) => unknown;

/** The context for a game's own effect: the one that built-in effects get, behind checks of its arguments. */
export function checkedContext<Context extends object>(
  context: Context,
  kind: EffectKind,
  damageTypes?: readonly string[],
): Context {
  const { type, fields } = kind;
  const methods = Object.entries(SIGNATURES).map(([name, parameters]) => {
    const check = new Arguments(`${name}, in the effect "${type}"`);
    const method = Reflect.get(context, name) as Method;
    const prerequisite = PREREQUISITES[name as keyof EffectContext];
    const lack = prerequisite?.(kind);
    const checked: Method = (use, ...values) => {
      checkUse(use, check);
      for (let i = 0; i < parameters.length; i++) values[i] = parameters[i](values[i], check, fields);
      if (prerequisite && (lack || use.effect?.kind !== kind))
        refuse(check, lack ?? 'to be called from its "apply" or "pulse"', type);
      return method.call(context, use, ...values);
    };
    return [name, checked];
  });
  // It is called too often to go through a signature, and limits its own numbers.
  const damaging = new Arguments(`damage, in the effect "${type}"`);
  const damage: EffectContext['damage'] = (use, amount, damageType, details) => {
    if (damageType !== undefined) damaging.damageType(damageType, damageTypes);
    (context as EffectContext).damage(use, amount, damageType, details);
  };
  return Object.assign(Object.create(context), Object.fromEntries(methods), { damage });
}

function refuse({ call }: Arguments, expected: string, given: string): never {
  throw new FusilladeError('invalid_state', `${call}: it needs ${expected}.`, { given, expected });
}

/** What an effect may have changed in it goes into positions and saves. */
function checkUse(use: EffectInvocation, check: Arguments): void {
  if (!(use?.origin instanceof Vector)) check.refuse('the first argument', use, "the effect's use");
  for (const name of ['origin', 'spot', 'heading'] as const) {
    const { x, y, z } = use[name];
    if (Number.isFinite(x + y + z)) continue;
    for (const axis of ['x', 'y', 'z'] as const) check.coordinate(`use.${name}.${axis}`, use[name][axis]);
  }
  if (Number.isNaN(use.scale)) check.refuse('use.scale', use.scale, 'a number');
}
