import type { ContentNode } from '@fusillade/ecs-core';
import type { EffectKind } from '../effects/effect.ts';
import type { ProjectileDefinition } from './projectile.ts';

/** Checked content, as a fight uses it. Any number of fights may share one. */
export interface Catalog {
  /** By id. The projectiles come first, so a projectile's id is its ProjectileID. */
  readonly nodes: readonly ContentNode[];
  readonly projectiles: readonly ProjectileDefinition[];
  readonly effectKinds: readonly EffectKind[];
  /** The built-in stats, then the game's. */
  readonly stats: readonly string[];
  /** By damage type, the place of its resistance among the stats. */
  readonly resistances: ReadonlyMap<string, number>;
}
