import { type Core, NONE } from '@fusillade/ecs-core';
import type { Casts } from '../casting/casts.ts';
import type { ContentIndex } from '../definitions/catalog.ts';
import { FrozenStat, type StatSnapshots } from '../modifiers/snapshots.ts';
import { Stat, type StatTotal } from '../modifiers/stats.ts';
import type { StatTotals } from '../modifiers/totals.ts';
import type { Readings } from '../readings/readings.ts';
import { AT_IMPACT } from '../readings/scope.ts';
import type { Scopes } from '../readings/scopes.ts';
import type { DamageInfo } from './damage-info.ts';

const UNCHANGED = new FrozenStat();

interface Needs {
  core: Core;
  content: ContentIndex;
  totals: StatTotals;
  readings: Readings;
  scopes: Scopes;
  snapshots: StatSnapshots;
  casts: Casts;
}

/** The two parties to a dealing of damage, and their stats. */
export class DamageStats {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  findSource(info: DamageInfo): void {
    const { core, casts } = this.parts;
    info.source = core.bodies.findIn(casts.Cast.owner, info.cast);
    info.attacker = core.bodies.isAlive(info.source) ? info.source : NONE;
  }

  /** Whether any of the caster's lines reads the impact. */
  readsImpact({ cast }: DamageInfo): boolean {
    return this.parts.snapshots.readsImpact(this.parts.casts.Cast.sheet[cast]);
  }

  /** A stat as the cast froze it, with what its lines read of the impact. */
  ofCaster(info: DamageInfo, stat: number): FrozenStat {
    const { casts, readings, scopes, snapshots } = this.parts;
    const snapshot = casts.snapshotFor(info.cast, stat);
    if (!snapshots.readsImpact(snapshot)) return snapshots.line(snapshot, stat);
    const line = snapshots.lineAt(scopes.ofDamage(info, info.source, info.target), snapshot, stat);
    readings.close();
    return line;
  }

  /** A stat of the target's as it is now, for whose lines `target` is the attacker. */
  ofTarget(info: DamageInfo, stat: number): Readonly<StatTotal> {
    const { casts, content, totals, readings, scopes } = this.parts;
    const tags = content.tagsOf(casts.Cast.skill[info.cast]);
    const total = totals.total(info.target, stat, tags);
    if ((total.reads & AT_IMPACT) === 0) return total;
    const whole = totals.totalAt(scopes.ofDamage(info, info.target, info.source), stat, tags);
    readings.close();
    return whole;
  }

  applyCasterStats(info: DamageInfo): void {
    const { add, scale } = info.isRaw ? UNCHANGED : this.ofCaster(info, Stat.damage);
    info.amount = Math.max(0, (info.amount + add) * scale) * info.scale;
  }
}
