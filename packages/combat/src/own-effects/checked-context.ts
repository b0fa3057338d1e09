import { type Kind, Vector } from '@fusillade/ecs-core';
import type { EffectInvocation } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import { SIGNATURES } from './signatures.ts';

type Method = (use: EffectInvocation, ...values: unknown[]) => unknown;

const scratch = new Vector();

/** The context for a game's own effect: the one that built-in effects get, behind checks of its arguments. */
export function checkedContext<Context extends object>(context: Context, { type, fields }: Kind): Context {
  const methods = Object.entries(SIGNATURES).map(([name, parameters]) => {
    const check = new Arguments(`${name}, in the effect "${type}"`);
    const method = Reflect.get(context, name) as Method;
    const checked: Method = (use, ...values) => {
      checkUse(use, check);
      for (let i = 0; i < parameters.length; i++) values[i] = parameters[i](values[i], check, fields);
      return method.call(context, use, ...values);
    };
    return [name, checked];
  });
  return Object.assign(Object.create(context), Object.fromEntries(methods));
}

/** What an effect may have changed in it goes into positions and saves. */
function checkUse(use: EffectInvocation, check: Arguments): void {
  if (!(use?.origin instanceof Vector)) check.refuse('the first argument', use, "the effect's use");
  for (const name of ['origin', 'spot', 'heading'] as const) {
    const { x, y, z } = use[name];
    if (!Number.isFinite(x + y + z)) check.point(`use.${name}`, use[name], scratch);
  }
  if (Number.isNaN(use.scale)) check.refuse('use.scale', use.scale, 'a number');
}
