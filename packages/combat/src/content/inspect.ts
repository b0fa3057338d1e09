import { baseAmountOf, type EffectPart, type ProjectileDefinition, shatters } from '@fusillade/skills';
import type { EffectData, ProjectileData } from './types.ts';

/** A summary of a projectile's definition, for tooltips and sounds. */
export interface ProjectileFacts {
  /** It says `breaks`, or has a hit effect that always does: a splash or a teleport. */
  breaks: boolean;
  /** The sum of the amounts of the effects in its `onHit` that damage the target, before speed and stats. */
  totalDamage: number;
  item: string | undefined;
  sounds: NonNullable<ProjectileData['sounds']>;
  /** Its first hit effect of a type, as it was written. */
  firstEffect<Type extends string>(type: Type): EffectOfType<Type> | undefined;
}

type EffectOfType<Type> = Type extends EffectData['type']
  ? Extract<EffectData, { type: Type }>
  : { readonly type: Type; readonly [field: string]: unknown };

export function inspectProjectile(definition: ProjectileDefinition, level: number): ProjectileFacts {
  const { breaks, onHit, item } = definition.at(level);
  const source = definition.source as ProjectileData;
  const amountOf = (effect: EffectPart) =>
    effect.common.at(level).to === 'target' ? baseAmountOf(effect, level) : 0;
  return {
    breaks: breaks || shatters(onHit),
    totalDamage: onHit.reduce((sum, effect) => sum + amountOf(effect), 0),
    item,
    sounds: { ...source.sounds },
    firstEffect: <Type extends string>(type: Type) =>
      source.onHit?.find((effect) => effect.type === type) as EffectOfType<Type> | undefined,
  };
}
