import { NONE, type TableRules } from '@fusillade/ecs-core';

/** Each zone that has an owner is on that actor's list of auras once, under its own effect. */
export const ZONE_RULES: Record<string, TableRules> = {
  Zone: { hasHandles: true, optionalLinks: { owner: 'Body' } },
  Aura: {
    links: { zone: 'Zone' },
    unique: ['zone'],
    check(save) {
      const [auras, zones] = [save.table('Aura'), save.table('Zone')];
      const [zone, actor, node] = ['zone', 'actor', 'node'].map((field) => auras.column(field));
      const [owner, effect] = [zones.column('owner'), save.table('ZoneUse').column('node')];
      const listed = new Set(zone);
      const agree =
        auras.every((row) => owner[zone[row]] === actor[row] && effect[zone[row]] === node[row]) &&
        zones.every((row) => owner[row] === NONE || listed.has(row));
      return agree ? undefined : 'Aura and Zone disagree';
    },
  },
};
