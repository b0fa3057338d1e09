import { NONE, type RowList } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature, Holding } from '../../feature.ts';
import { EffectInvocation, type ShotSource } from '../../invocations/invocation.ts';
import { ShotRecords } from '../../shots/shot-records.ts';
import type { FireSettings } from '../volleys/fields.ts';

type Needs = Pick<SkillCore, 'core' | 'projectiles' | 'casts' | 'payloads' | 'runner'>;

/** Keeps each caster's shots within the `maxLive` of the effect that fired them. Each copy of a skill has its own count. */
export class ShotLimits implements Feature {
  readonly holdings: Holding[] = [
    {
      table: 'LimitedShot',
      field: 'node',
      drop: (record) => this.forget(this.records.columns.shot[record]),
    },
  ];
  readonly includes;
  private readonly records: ShotRecords;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.records = new ShotRecords(parts.core, ['LimitedShot', 'ShotLimit'], (...table) =>
      parts.projectiles.shots.addTable(...table),
    );
    this.includes = [this.records];
  }

  shotsLaunched({ rows, length }: RowList, use: ShotSource): boolean {
    if (!(use instanceof EffectInvocation) || !use.effect || use.preview) return false;
    const { cast, effect } = use;
    const { records } = this;
    const { casts, core, payloads, runner } = this.parts;
    const { maxLive }: FireSettings = runner.settingsFor(effect, use);
    if (maxLive === undefined) return false;
    const owner = core.bodies.findIn(casts.Cast.owner, cast);
    if (owner === NONE) return false;
    for (let i = 0; i < length; i++) records.add(rows[i], owner, effect.id);

    const { next, shot } = records.columns;
    let excess = -maxLive;
    for (let row = records.first(owner); row !== NONE; row = next[row])
      if (this.countsWith(row, effect.id, cast)) excess++;
    // A record that has been removed still leads to the next.
    for (let row = records.first(owner); excess > 0; row = next[row]) {
      if (!this.countsWith(row, effect.id, cast)) continue;
      payloads.discard(shot[row]);
      excess--;
    }
    return true;
  }

  /** Whether a record's shot came from an effect, and from the same slot as a cast. */
  private countsWith(record: number, effect: number, cast: number): boolean {
    const { node, shot } = this.records.columns;
    const { slot } = this.parts.casts.Cast;
    return node[record] === effect && slot[this.parts.payloads.Payload.cast[shot[record]]] === slot[cast];
  }

  /** A fork has a copy of its parent's row, and counts from the next launch on. */
  shotForked(shot: number): void {
    const { byShot, columns } = this.records;
    if (!byShot.rows.has(shot)) return;
    const parent = byShot.columns.record[shot];
    this.records.add(shot, columns.actor[parent], columns.node[parent]);
  }

  /** The shot no longer counts against a limit. */
  forget(shot: number): void {
    this.records.forget(shot);
  }

  actorRemoved(actor: number): void {
    this.records.forgetAll(actor);
  }
}
