import { floats, ints, NONE, Table, texts } from '@fusillade/ecs-core';
import type { ShotPool } from '@fusillade/projectiles';
import type { Casts } from '../casting/casts.ts';
import type { Damage } from '../damage/damage.ts';
import { DamageInfo } from '../damage/damage-info.ts';
import type { ProjectileSettings } from '../definitions/projectile.ts';
import { shatters } from '../definitions/shared.ts';
import type { HitEffects } from './hits.ts';
import { Adds, type ShotChanges } from './shot-changes.ts';

interface Needs {
  casts: Casts;
  damage: Damage;
  changes: ShotChanges;
  hitEffects: HitEffects;
}

/** Which ends of a cast's shots may set nothing off. A miss is an expiry, or a wall. */
export const Quiet = { never: 0, miss: 1, missAndHit: 2 } as const;

/** How the shots of each cast can end. A cast's stats and level are fixed, so this is worked out once for each. */
export class QuietCasts {
  readonly columns;
  private readonly table;
  private readonly info = new DamageInfo();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.table = new Table(
      {
        /** The ProjectileID that the rest holds for. */
        projectile: ints(),
        quiet: ints(),
        /** With `missAndHit`: the damage of every hit, and whether one counts against the proc budget. */
        amount: floats(),
        type: texts(),
        isFollowOn: ints(),
      },
      parts.casts.cached,
    );
    this.columns = this.table.columns;
  }

  /** Has the cast's row describe its shots of one pool, and returns its `quiet`. */
  obtain(cast: number, pool: ShotPool): number {
    if (!this.table.rows.has(cast) || this.columns.projectile[cast] !== pool.definition.id)
      this.examine(cast, pool);
    return this.columns.quiet[cast];
  }

  private examine(cast: number, pool: ShotPool): void {
    const { columns, info } = this;
    const { damage, changes, hitEffects } = this.parts;
    const { onHit, onDespawn } = pool.settings(1) as ProjectileSettings;
    this.table.put(cast);
    columns.projectile[cast] = pool.definition.id;
    if (onDespawn.length > 0 || shatters(onHit)) return;
    if (changes.first(cast, Adds.onHit | Adds.onDespawn) !== NONE) return;
    const isFixed = hitEffects.readPlainDamage(pool, cast, info) && damage.precompute(info);
    columns.quiet[cast] = isFixed ? Quiet.missAndHit : Quiet.miss;
    columns.amount[cast] = info.amount;
    columns.type[cast] = info.type;
    columns.isFollowOn[cast] = +hitEffects.isFollowOn(cast);
  }
}
