import type { TableRules } from '@fusillade/skills';
import type { Engine } from '../engine.ts';

/** For the tables of the packages below `skills`. Its own parts each declare theirs. */
const BASE_RULES: Record<string, TableRules> = {
  Entity: { hasHandles: true },
  OneWayTile: { subsetOf: 'SolidTile' },
  Liquid: { hasHandles: true },
  Body: { links: { team: 'Team' } },
  VictimMark: {
    lists: { firsts: (save) => save.table('VictimSet').column('first'), next: 'nextInSet', owner: 'set' },
  },
  Wall: { hasHandles: true, optionalLinks: { team: 'Team' } },
  Projectile: { links: { team: 'Team' }, definitions: { id: 'projectile' } },
  Tally: { subsetOf: 'Projectile', optionalLinks: { victims: 'VictimSet' } },
  Bounce: { subsetOf: 'Projectile' },
  Box: { subsetOf: 'Projectile' },
  Homing: { subsetOf: 'Projectile' },
  Rest: { subsetOf: 'Projectile' },
  Collector: { subsetOf: 'Body' },
};

export type RulesByTable = ReadonlyMap<string, TableRules>;

export function rulesOf({ skills }: Engine): RulesByTable {
  const declared = skills.declared.map((feature) => feature.tables ?? {});
  return new Map([BASE_RULES, ...declared].flatMap((tables) => Object.entries(tables)));
}
