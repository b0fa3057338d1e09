import { FusilladeError, MAX_ROWS, NONE, type RowSet, Vector } from '@fusillade/ecs-core';
import type { EffectInvocation, EffectKind, GuardNeeds } from '@fusillade/skills';
import { Arguments } from '../arguments.ts';
import { checksByMethod } from './signatures.ts';

type Method = (use: EffectInvocation, ...values: unknown[]) => unknown;

/** Of the methods with a signature, those that leave a preview with no trace. */
const IN_PREVIEWS = [
  'fire',
  'sees',
  'seesAlong',
  'volleyReaches',
  'volleySees',
  'volleyRefusal',
  'volleyBand',
];

/** The context for a game's own effect: the one that built-in effects get, behind checks of its arguments. */
export function checkedContext<Context extends object>(
  context: Context,
  kind: EffectKind,
  parts: GuardNeeds,
): Context {
  const { damageTypes } = parts.content.catalog;
  const { type, fields } = kind;
  const methods = checksByMethod().map(([name, { parameters, prerequisite }]) => {
    const check = new Arguments(`${name}, in the effect "${type}"`);
    const method = Reflect.get(context, name) as Method;
    const lack = prerequisite?.(kind);
    const checked: Method = (use, ...values) => {
      checkUse(use, check);
      for (let i = 0; i < parameters.length; i++) values[i] = parameters[i](values[i], check, fields);
      if (name === 'damage' && values[1] !== undefined) check.damageType(values[1] as string, damageTypes);
      if (lack) refuse(check, lack, type);
      const isMisplaced = use.preview
        ? !IN_PREVIEWS.includes(name)
        : prerequisite && use.effect?.kind !== kind;
      if (isMisplaced) refuse(check, 'to be called from its "apply" or "pulse"', type);
      if (use.target === use.reached) return method.call(context, use, ...values);
      if (!isActorOrNone(use.target, parts.core.bodies.rows))
        check.refuse('use.target', use.target, "an actor's entity, or 0");
      const result = method.call(context, parts.invocations.openOnOther(use), ...values);
      parts.invocations.closeOnOther(use);
      return result;
    };
    return [name, checked];
  });
  return Object.assign(Object.create(context), Object.fromEntries(methods));
}

const isActorOrNone = (entity: number, actors: RowSet) =>
  entity === NONE || (Number.isInteger(entity) && entity < MAX_ROWS && actors.has(entity));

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
  if (Number.isNaN(use.scale)) use.scale = 0;
}
