import { field } from '@fusillade/ecs-core';
import { defineEffect } from './effect.ts';

export const requestSpawn = defineEffect({
  type: 'request_spawn',
  about:
    'Asks the game, through a `spawnRequest` event, to put something of its own at the aim point or the impact.',
  fields: {
    kind: field.text("The game's label for it."),
    count: field.count('How many.').default(1),
  },

  apply(use, { kind, count }, { fight: { core, channels, casts } }) {
    if (count === 0 || !channels.spawnRequest.wanted) return;
    const queue = core.log.write(channels.spawnRequest).text(kind).number(count);
    queue
      .number(casts.Cast.owner[use.cast])
      .text(core.teams.nameOf(casts.Cast.team[use.cast]))
      .point(use.spot);
  },
});
