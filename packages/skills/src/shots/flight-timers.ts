import { floats, NONE, nodeIds, nodeWith } from '@fusillade/ecs-core';
import { castChained } from '../casting/perform.ts';
import { Pulses } from '../casting/pulses.ts';
import type { TimerEntry } from '../definitions/projectile.ts';
import type { Fight } from '../fight.ts';
import { openShotUse } from './shot-use.ts';

/** The `onTimer` skills of shots in flight. A timer notices that its shot has gone when it next fires. */
export class FlightTimers {
  readonly pulses: Pulses;
  readonly table;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    this.table = fight.core.store.table('FlightTimer', {
      shot: floats(),
      entry: nodeIds(nodeWith('skill', 'interval')),
    });
    this.pulses = new Pulses(fight.core, 'FlightTimer', this.table.rows, {
      pulse: (row) => this.pulse(row),
      end: (row) => this.table.remove(row),
    });
  }

  start(shot: number): void {
    const { table, pulses } = this;
    const { payloads, projectiles, casts, core } = this.fight;
    const { onTimer } = payloads.settingsOf(shot);
    for (let i = 0; i < onTimer.length; i++) {
      const { interval, maxGenerations } = onTimer[i].at(projectiles.shots.Projectile.level[shot]);
      if (casts.hasExhausted(payloads.Payload.cast[shot], onTimer[i].id, maxGenerations)) continue;
      const row = table.add();
      table.columns.shot[row] = core.entities.Entity.handle[shot];
      table.columns.entry[row] = onTimer[i].id;
      pulses.open(row);
      pulses.columns.interval[row] = interval;
      pulses.columns.endsAt[row] = projectiles.shots.Projectile.expiresAt[shot];
      pulses.plan(row);
    }
  }

  private pulse(row: number): void {
    const { fight, table } = this;
    const { projectiles, uses, casts } = fight;
    const shot = projectiles.shots.find(table.columns.shot[row]);
    if (!projectiles.shots.flying.has(shot)) {
      table.remove(row);
      return;
    }
    const entry = fight.node<TimerEntry>(table.columns.entry[row]);
    const { skill, maxGenerations } = entry.at(1);
    const flight = openShotUse(fight, shot);
    const use = uses.open(casts.derive(flight.cast, NONE, NONE), flight);
    casts.Cast.serial[use.cast] = this.pulses.columns.count[row] - 1;
    projectiles.legs.locateNow(shot, use.origin);
    use.spot.copy(use.origin);
    // Like an equipped skill, one with a `target` holds its fire until there is one.
    const settings = skill.at(casts.Cast.level[use.cast]);
    const target = fight.targeting.pick(use, settings);
    if (target !== NONE) uses.aimAt(use, target);
    if (target !== NONE || !settings.target)
      castChained(fight, use, skill, maxGenerations === undefined ? NONE : entry.id, true);
    uses.close();
    uses.close();
  }
}
