import { defineEvent, type PayloadOf } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';

const spawnRequestEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  kind: read.text(),
  count: read.number(),
  source: read.optionalHandle(),
  team: read.text(),
  ...read.place(),
}));

/** A `request_spawn` effect asks the game to put something of its own at the place. */
export interface SpawnRequestEvent extends PayloadOf<typeof spawnRequestEvent> {}

type Needs = Pick<SkillCore, 'core' | 'casts'>;

/** Asks the game for things that the engine does not make. */
export class SpawnRequests implements Feature {
  readonly actions = ['requestSpawn'] as const;
  readonly channels;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ spawnRequest: spawnRequestEvent });
  }

  /** Sends a `spawnRequest` event for `use.spot`. */
  requestSpawn({ cast, spot }: EffectInvocation, kind: string, count = 1): void {
    const { core, casts } = this.parts;
    const { spawnRequest } = this.channels;
    if (count === 0 || !spawnRequest.wanted) return;
    const team = core.teams.nameOf(casts.Cast.team[cast]);
    spawnRequest.send({ kind, count, source: casts.Cast.owner[cast], team, ...spot });
  }
}
