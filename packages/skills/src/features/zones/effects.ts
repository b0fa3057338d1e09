import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import { auraFields, groundZoneFields } from './fields.ts';
import type { Zones } from './zones.ts';

export const groundZone = defineEffect({
  type: 'ground_zone',
  about:
    'A lasting disc that affects the bodies that it passes through. It follows the terrain. From a shot, it lies at the feet of the victim, or on what is below if the shot has gravity or is a shell over a terrain.',
  fields: groundZoneFields,
  spreads: true,
  signatures: { startZone: { takes: [], needsFields: true } },

  apply: (use, _settings, context: ContextWith<Zones>) => context.startZone(use),
  pulse: (use, { effects }, context) => context.runInZone(use, effects),
  sees: (use, { passesWalls }, context, actor) =>
    use.isToSelf ? passesWalls || context.seesInArea(use, actor) : undefined,
});

export const aura = defineEffect({
  type: 'aura',
  about:
    'A zone that follows the caster, takes up its new levels and stats, and ends on unequip or death. Casting it again refreshes it.',
  fields: auraFields,
  spreads: true,
  signatures: {
    raiseAura: { takes: [], needsFields: true },
    runInZone: { takes: ['effects'], needsFields: true },
  },

  apply: (use, _settings, context: ContextWith<Zones>) => context.raiseAura(use),
  pulse: (use, { effects }, context) => context.runInZone(use, effects),
  sees: (use, { passesWalls }, context, actor) => passesWalls || context.seesInArea(use, actor),
});
