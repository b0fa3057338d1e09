import { field } from '@fusillade/ecs-core';
import type { ContextWith } from '../../effects/context.ts';
import { defineEffect } from '../../effects/effect.ts';
import type { SpawnRequests } from './spawn-requests.ts';

export const requestSpawn = defineEffect({
  type: 'request_spawn',
  about:
    'Asks the game, through a `spawnRequest` event, to put something of its own at the aim point or the impact.',
  fields: {
    kind: field.text("The game's label for it."),
    count: field.count('How many.').default(1),
  },
  signatures: { requestSpawn: { takes: ['kind', 'count'] } },

  apply: (use, { kind, count }, context: ContextWith<SpawnRequests>) =>
    context.requestSpawn(use, kind, count),
});
