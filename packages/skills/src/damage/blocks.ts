import { type Core, Vector } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import { On } from '../definitions/modifier.ts';
import type { Feature } from '../feature.ts';
import { type Chances, Odds } from '../modifiers/chances.ts';
import { Stat } from '../modifiers/stats.ts';
import type { Triggers } from '../modifiers/triggers.ts';
import type { DamageInfo } from './damage-info.ts';
import type { DamageStats } from './damage-stats.ts';
import { blockEvent } from './events.ts';

interface Needs {
  core: Core;
  chances: Chances;
  casts: Casts;
  damageStats: DamageStats;
  triggers: Triggers;
}

/** The first stage of damage: the target's `blockChance`. */
export class Blocks implements Feature {
  readonly channels;
  private readonly place = new Vector();
  private readonly odds = new Odds();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ block: blockEvent });
  }

  /** Whether the target blocks. Nobody blocks their own damage. */
  roll(info: DamageInfo): boolean {
    const { core, casts, damageStats, chances, triggers } = this.parts;
    const { target } = info;
    damageStats.findSource(info);
    if (!info.isBlockable || info.source === target) return false;
    this.odds.chance = damageStats.ofTarget(info, Stat.blockChance).apply(0);
    info.isBlocked = chances.roll(target, this.odds, info.cast);
    if (!info.isBlocked) return false;
    if (this.channels.block.wanted) {
      core.bodies.locate(target, this.place);
      const source = casts.Cast.owner[info.cast];
      const cause = casts.ancestry.causeOf(info.cause);
      this.channels.block.send({
        target: core.entities.Entity.handle[target],
        source,
        ...this.place,
        cause,
        kind: core.bodies.Body.kind[target],
      });
    }
    // Its triggers read what the attacker meant to deal, with no overkill.
    damageStats.applyCasterStats(info);
    info.healthLost = info.limit().amount;
    triggers.onDamage(target, On.block, info.source, info);
    return true;
  }
}
