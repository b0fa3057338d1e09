import { Alarm, floats, timedBy } from '@fusillade/ecs-core';
import type { SkillDefinition } from '../definitions/shared.ts';
import { runEffects } from '../effects/run.ts';
import type { Fight } from '../fight.ts';
import { StoredUses } from './stored-uses.ts';
import { AT_SPOT, AT_TARGET, type Use } from './use.ts';

/** Skills that have been cast, and whose effects are still to come. */
export class Windups {
  readonly pending;
  readonly alarm: Alarm;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.pending = new StoredUses(fight, 'Windup', { dueAt: floats() });
    this.alarm = new Alarm(fight.core, timedBy(this.pending.table), (row) => this.finish(row));
  }

  start(use: Use, skill: SkillDefinition): void {
    const { casts, core } = this.fight;
    // A telegraph is a promise: the blow falls where it was shown.
    if (use.aim === AT_TARGET && !use.chained) use.aim = AT_SPOT;
    const row = this.pending.add(use, skill.id);
    this.pending.columns.dueAt[row] = core.clock.now + skill.at(casts.Cast.level[use.cast]).windup;
    this.alarm.schedule(row);
  }

  private finish(row: number): void {
    const { fight, pending } = this;
    const skill = fight.node<SkillDefinition>(pending.Use.node[row]);
    const use = pending.open(row);
    pending.remove(row);
    use.exempt = !use.chained;
    if (fight.uses.reanchor(use)) runEffects(fight, skill.at(fight.casts.Cast.level[use.cast]).effects, use);
    fight.uses.close();
  }
}
