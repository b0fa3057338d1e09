import { clamp, NONE, type RowList } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature, Holding } from '../../feature.ts';
import type { EffectInvocation } from '../../invocations/invocation.ts';
import { ShotRecords } from '../../shots/shot-records.ts';
import type { FireSettings } from '../volleys/fields.ts';

type Needs = Pick<SkillCore, 'core' | 'projectiles' | 'casts' | 'invocations' | 'payloads' | 'runner'>;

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

  /** Counts a volley's new shots, and ends those that are now too many, which may be some of these. */
  add({ rows, length }: RowList, use: EffectInvocation): void {
    const owner = this.parts.invocations.casterOf(use);
    if (length === 0 || owner === NONE || this.limitOf(use) === Infinity) return;
    for (let i = 0; i < length; i++) this.records.add(rows[i], owner, use.running.id);
    this.makeRoom(use, 0);
  }

  /** The running effect's `maxLive`. Infinity if it has none, and in a preview. */
  limitOf(use: EffectInvocation): number {
    const { maxLive = Infinity }: FireSettings = this.parts.runner.settingsFor(use.running, use);
    return use.preview ? Infinity : maxLive;
  }

  /** How many live shots the running effect would end if it fired so many more. */
  displacedBy(use: EffectInvocation, count: number): number {
    const limit = this.limitOf(use);
    if (limit === Infinity) return 0;
    const live = this.liveOf(use);
    return clamp(live + count - limit, 0, live);
  }

  /** Ends the oldest shots, until so many more would fit within the running effect's limit. */
  makeRoom(use: EffectInvocation, count: number): void {
    const { invocations, payloads } = this.parts;
    const { next, shot } = this.records.columns;
    let excess = this.displacedBy(use, count);
    // A record that has been removed still leads to the next.
    for (let row = this.records.first(invocations.casterOf(use)); excess > 0; row = next[row]) {
      if (!this.countsWith(row, use)) continue;
      payloads.discard(shot[row]);
      excess--;
    }
  }

  /** How many shots count against the running effect's limit. */
  liveOf(use: EffectInvocation): number {
    const { records } = this;
    const owner = this.parts.invocations.casterOf(use);
    let live = 0;
    for (let row = records.first(owner); row !== NONE; row = records.columns.next[row])
      if (this.countsWith(row, use)) live++;
    return live;
  }

  /** The limited shots that its owner has fired since this one, oldest first. */
  youngerThan(shot: number): number[] {
    const { byShot, columns } = this.records;
    const shots: number[] = [];
    if (!byShot.rows.has(shot)) return shots;
    for (let row = columns.next[byShot.columns.record[shot]]; row !== NONE; row = columns.next[row])
      shots.push(columns.shot[row]);
    return shots;
  }

  /** Makes a shot the last of its owner's to be ended. */
  makeYoungest(shot: number): void {
    const { byShot, columns } = this.records;
    if (!byShot.rows.has(shot)) return;
    const record = byShot.columns.record[shot];
    const [owner, effect] = [columns.actor[record], columns.node[record]];
    this.records.forget(shot);
    this.records.add(shot, owner, effect);
  }

  /** Whether a record's shot came from the running effect, and from the same slot. */
  private countsWith(record: number, { running, cast }: EffectInvocation): boolean {
    const { node, shot } = this.records.columns;
    const { slot } = this.parts.casts.Cast;
    return node[record] === running.id && slot[this.parts.payloads.Payload.cast[shot[record]]] === slot[cast];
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
