import { type Definition, type Reading, Reads } from '@fusillade/ecs-core';
import { Stat } from '@fusillade/skills';
import { findCircles } from './cycles.ts';
import type { ContentProblem } from './problems.ts';
import { type ModifierFields, readingsIn } from './readings.ts';

/** Reports each way in which a stat of an actor's depends on itself. */
export function findStatCircles(
  modifiers: Iterable<Definition>,
  stats: readonly string[],
  problems: ContentProblem[],
): void {
  const shield = stats.length;
  const nodes = [...stats, 'shield'].map((name) => ({ name }));
  const links = new Map(nodes.map((node) => [node, [] as { to: typeof node; path: string }[]]));
  const statBehind = ({ quantity, stat }: Reading) =>
    quantity === 'speed'
      ? Stat.moveSpeed
      : quantity === 'shield'
        ? shield
        : /health/i.test(quantity)
          ? Stat.maxHealth
          : stat;

  function link(stat: number, fields: unknown, path: string): void {
    for (const reading of readingsIn(fields)) {
      const to = nodes[statBehind(reading)];
      if (to && reading.reads === Reads.self) links.get(nodes[stat])?.push({ to, path });
    }
  }

  for (const { key, fields } of modifiers) {
    const { if: condition, stats: lines = [], absorb } = (fields ?? {}) as ModifierFields;
    if (absorb) link(shield, [absorb, condition], `${key}.absorb`);
    for (const [i, line] of lines.entries()) link(line.stat, [line, condition], `${key}.stats[${i}]`);
  }
  findCircles(links, (circle, path) =>
    problems.push({ path, message: `stats may not read each other in a circle: ${circle}.` }),
  );
}
