import { floats, NONE, nodeIds, nodeWith, type RowList } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { TimerEntry } from '../../definitions/projectile.ts';
import type { Feature, Holding } from '../../feature.ts';
import type { ShotSource } from '../../invocations/invocation.ts';
import { Pulses } from '../../invocations/pulses.ts';

type Needs = Pick<
  SkillCore,
  | 'core'
  | 'projectiles'
  | 'content'
  | 'casts'
  | 'invocations'
  | 'budget'
  | 'targeting'
  | 'performer'
  | 'payloads'
>;

/** The `onTimer` skills of shots in flight. A timer notices that its shot has gone when it next fires. */
export class FlightTimers implements Feature {
  readonly holdings: Holding[] = [
    {
      kind: 'timer',
      table: 'FlightTimer',
      field: 'entry',
      isVisible: (row) => this.parts.projectiles.shots.find(this.table.columns.shot[row]) !== NONE,
      drop: (row) => this.table.remove(row),
    },
  ];
  readonly pulses: Pulses;
  private readonly table;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.table = parts.core.store.table('FlightTimer', {
      shot: floats(),
      entry: nodeIds(nodeWith('skill', 'interval')),
    });
    this.pulses = new Pulses(parts.core, 'FlightTimer', this.table.rows, {
      pulse: (row) => this.pulse(row),
      end: (row) => this.endOrExtend(row),
    });
  }

  shotsLaunched({ rows, length }: RowList, { preview }: ShotSource): boolean {
    if (preview || this.parts.payloads.settingsOf(rows[0]).onTimer.length === 0) return false;
    for (let i = 0; i < length; i++) this.start(rows[i]);
    return true;
  }

  shotForked(shot: number): void {
    this.start(shot);
  }

  private start(shot: number): void {
    const { table, pulses } = this;
    const { payloads, projectiles, casts, core } = this.parts;
    const { onTimer } = payloads.settingsOf(shot);
    for (let i = 0; i < onTimer.length; i++) {
      const { interval, maxGenerations } = onTimer[i].at(projectiles.shots.Projectile.level[shot]);
      if (casts.ancestry.hasExhausted(payloads.Payload.cast[shot], onTimer[i].id, maxGenerations)) continue;
      const row = table.add();
      table.columns.shot[row] = core.entities.Entity.handle[shot];
      table.columns.entry[row] = onTimer[i].id;
      pulses.start(row, interval, projectiles.shots.Projectile.expiresAt[shot]);
    }
  }

  /** A reflection may have given its shot more time. */
  private endOrExtend(row: number): void {
    const { shots } = this.parts.projectiles;
    const { endsAt } = this.pulses.columns;
    const shot = shots.find(this.table.columns.shot[row]);
    if (shots.flying.has(shot) && shots.Projectile.expiresAt[shot] > endsAt[row]) {
      endsAt[row] = shots.Projectile.expiresAt[shot];
      this.pulses.plan(row);
    } else this.table.remove(row);
  }

  private pulse(row: number): void {
    const { parts, table } = this;
    const { projectiles, invocations, casts } = parts;
    const shot = projectiles.shots.find(table.columns.shot[row]);
    if (!projectiles.shots.flying.has(shot)) {
      table.remove(row);
      return;
    }
    if (!parts.budget.admits(parts.payloads.Payload.cast[shot])) return;
    const entry = parts.content.node<TimerEntry>(table.columns.entry[row]);
    const { skill, maxGenerations } = entry.at(1);
    const flight = parts.payloads.openInvocation(shot);
    const use = invocations.open(casts.derive(flight.cast, NONE, NONE), flight);
    casts.Cast.serial[use.cast] = this.pulses.columns.count[row] - 1;
    projectiles.legs.locateNow(shot, use.origin);
    use.spot.copy(use.origin);
    // Like an equipped skill, one with a `target` holds its fire until there is one.
    const settings = skill.at(casts.Cast.level[use.cast]);
    const target = parts.targeting.pick(use, settings);
    if (target !== NONE) invocations.aimAt(use, target);
    if (target === NONE && settings.target) parts.budget.charge(flight.cast);
    else parts.performer.castChained(use, skill, maxGenerations === undefined ? NONE : entry.id, true);
    invocations.close();
    invocations.close();
  }
}
