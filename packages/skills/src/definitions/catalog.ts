import type { Move, MoveKind } from '@fusillade/crowd';
import { type ContentNode, Definition, FusilladeError, NONE, show, suggest } from '@fusillade/ecs-core';
import { Stat } from '../modifiers/stats.ts';
import type { ProjectileDefinition } from './projectile.ts';
import { type EffectTraits, NO_TAGS } from './shared.ts';
import type { SkillDefinition } from './skill.ts';

/** Checked content, as a fight uses it. Any number of fights may share one. */
export interface Catalog {
  /** By id. The projectiles come first, so a projectile's id is its ProjectileID. */
  readonly nodes: readonly ContentNode[];
  readonly projectiles: readonly ProjectileDefinition[];
  readonly effectKinds: readonly EffectTraits[];
  readonly moveKinds: readonly MoveKind[];
  /** Reads a move that the game gave to one actor, as JSON. Undefined if it is not valid under this content. */
  readMove(json: string): Move | undefined;
  /** The built-in stats, then the game's. */
  readonly stats: readonly string[];
  /** Undefined if the content declares none, so that any name will do. */
  readonly damageTypes: readonly string[] | undefined;
  /** By damage type, the place of its resistance among the stats. */
  readonly resistances: ReadonlyMap<string, number>;
  /** All that it reads anywhere, as bits of `Reads`, so that a fight keeps track of no more. */
  readonly reads: number;
}

/** Looks up the content that a column names. */
export class ContentIndex {
  readonly catalog: Catalog;
  /** By stat: the skills and projectiles that ignore it, if any do. */
  readonly ignoring: (Set<number> | undefined)[];
  private readonly statsByName: ReadonlyMap<string, number>;

  constructor(catalog: Catalog) {
    this.catalog = catalog;
    this.ignoring = catalog.stats.map(() => undefined);
    for (const { id, fields } of catalog.nodes.filter((node) => node instanceof Definition)) {
      for (const stat of (fields as { ignoreStats?: number[] }).ignoreStats ?? [])
        this.ignoring[stat] = (this.ignoring[stat] ?? new Set<number>()).add(id);
    }
    this.statsByName = new Map(catalog.stats.map((name, index) => [name, index]));
  }

  node<T extends ContentNode>(id: number): T {
    return this.catalog.nodes[id] as T;
  }

  reads(bits: number): boolean {
    return (this.catalog.reads & bits) !== 0;
  }

  tagsOf(skill: number): readonly string[] {
    return skill === NONE ? NO_TAGS : this.node<SkillDefinition>(skill).at(1).tags;
  }

  statIndex(name: string): number {
    const index = this.statsByName.get(name);
    if (index !== undefined) return index;
    const message = `Unknown stat ${show(name)}. ${suggest(name, this.catalog.stats)}`;
    throw new FusilladeError('unknown_name', message, { given: name, expected: 'the name of a stat' });
  }
}

/** Whether a stat belongs to an actor's casts, and not to its body, so that a summon can inherit it and a skill ignore it. */
export function isCastStat(stat: number, { resistances }: Pick<Catalog, 'resistances'>): boolean {
  return stat < Stat.damageTaken || stat > Math.max(...resistances.values());
}
