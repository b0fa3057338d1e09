import { type Alarm, NONE, nodeWith } from '@fusillade/ecs-core';
import type { SkillDefinition } from '../definitions/shared.ts';
import { runEffects } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { DelayedUses } from './delayed-uses.ts';
import { dropTargetOutOfRange } from './range.ts';
import { AT_SPOT, AT_TARGET, type Use } from './use.ts';

/** Skills that have been cast, and whose effects are still to come. */
export class Windups {
  readonly pending;
  readonly alarm: Alarm;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.pending = new DelayedUses(fight, 'Windup', {}, nodeWith('windup', 'cooldown', 'effects'), (row) =>
      this.finish(row),
    );
    this.alarm = this.pending.alarm;
  }

  start(use: Use, skill: SkillDefinition): void {
    const { casts, core } = this.fight;
    // A telegraph is a promise: the blow falls where it was shown.
    if (use.aim === AT_TARGET && !use.chained) use.aim = AT_SPOT;
    const row = this.pending.begin(use, skill.id);
    if (row === NONE) return;
    const { dueAt, rate } = this.pending.columns;
    dueAt[row] = core.clock.now + skill.at(casts.Cast.level[use.cast]).windup / rate[row];
    this.alarm.schedule(row);
  }

  private finish(row: number): void {
    const { fight, pending } = this;
    const skill = fight.node<SkillDefinition>(pending.Use.node[row]);
    const use = pending.open(row);
    pending.remove(row);
    use.exempt = !use.chained;
    if (fight.uses.reanchor(use)) {
      const settings = skill.at(fight.casts.Cast.level[use.cast]);
      dropTargetOutOfRange(fight, use, settings);
      runEffects(fight, settings.effects, use);
    }
    fight.uses.close();
  }
}
