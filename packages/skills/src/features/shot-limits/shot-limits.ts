import { ActorRecords, ints, NONE, type RowList, type SaveView } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature, Holding } from '../../feature.ts';
import { EffectInvocation, type ShotSource } from '../../invocations/invocation.ts';

import type { FireSettings } from '../volleys/fields.ts';

type Needs = Pick<SkillCore, 'core' | 'projectiles' | 'casts' | 'payloads' | 'runner'>;

/** Keeps each caster's shots within the `maxLive` of the effect that fired them. */
export class ShotLimits implements Feature {
  readonly tables = {
    LimitedShot: { links: { shot: 'ShotLimit' } },
    ShotLimit: { subsetOf: 'Projectile', links: { record: 'LimitedShot' }, check: checkRecords },
  };
  readonly holdings: Holding[] = [
    {
      table: 'LimitedShot',
      field: 'node',
      drop: (record) => this.forget(this.records.columns.shot[record]),
    },
  ];
  /** Oldest first. A record's node is the effect. */
  private readonly records;
  private readonly byShot;
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.records = new ActorRecords(parts.core, 'LimitedShot', { shot: ints() });
    this.byShot = parts.projectiles.shots.addTable('ShotLimit', { record: ints() });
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
    for (let i = 0; i < length; i++) this.add(rows[i], owner, effect.id);

    const { node, next, shot } = records.columns;
    let excess = -maxLive;
    for (let row = records.first(owner); row !== NONE; row = next[row]) if (node[row] === effect.id) excess++;
    for (; excess > 0; excess--) payloads.discard(shot[records.find(owner, effect.id)]);
    return true;
  }

  /** A fork has a copy of its parent's row, and counts from the next launch on. */
  shotForked(shot: number): void {
    if (!this.byShot.rows.has(shot)) return;
    const parent = this.byShot.columns.record[shot];
    this.add(shot, this.records.columns.actor[parent], this.records.columns.node[parent]);
  }

  shotsEnded({ rows, length }: RowList): void {
    for (let i = 0; this.byShot.rows.size > 0 && i < length; i++) this.forget(rows[i]);
  }

  /** The shot no longer counts against a limit. */
  forget(shot: number): void {
    if (!this.byShot.rows.has(shot)) return;
    this.records.detach(this.byShot.columns.record[shot]);
    this.byShot.remove(shot);
  }

  actorRemoved(actor: number): void {
    const { records } = this;
    while (records.first(actor) !== NONE) this.forget(records.columns.shot[records.first(actor)]);
  }

  private add(shot: number, owner: number, effect: number): void {
    const record = this.records.attach(owner, effect);
    this.records.columns.shot[record] = shot;
    this.byShot.put(shot);
    this.byShot.columns.record[shot] = record;
  }
}

function checkRecords(save: SaveView): string | undefined {
  const [shots, records] = [
    save.table('LimitedShot').column('shot'),
    save.table('ShotLimit').column('record'),
  ];
  const fits =
    save.table('ShotLimit').every((shot) => shots[records[shot]] === shot) &&
    save.table('LimitedShot').every((record) => records[shots[record]] === record);
  return fits ? undefined : 'its limited shots are mixed up';
}
