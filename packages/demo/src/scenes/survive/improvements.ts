import type { Content } from 'fusillade';
import * as v from 'valibot';
import { type Data, familyOf, objectsIn } from '../../game/definitions.ts';
import { inWords, titleOf } from '../../game/meta.ts';

const ByLevel = v.union([
  v.pipe(v.array(v.number()), v.nonEmpty()),
  v.object({ base: v.number(), perLevel: v.number() }),
]);

/** The engine rounds these down. */
const COUNTS = ['count', 'pierce', 'forks', 'chains', 'jumps', 'charges', 'capacity'];

function valueAt(field: string, rule: v.InferOutput<typeof ByLevel>, level: number): number {
  const value = Array.isArray(rule)
    ? rule[Math.min(level, rule.length) - 1]
    : rule.base + rule.perLevel * (level - 1);
  const rounded = Number(value.toFixed(2));
  return COUNTS.includes(field) ? Math.floor(rounded) : rounded;
}

/** An effect's `amount` is of whatever the effect does. */
function nameOf(field: string, { type }: Data): string {
  if (field === 'amount') return String(type);
  return field === 'count' && type === 'fire' ? 'shots' : field;
}

/** What the next level changes in a weapon and in all that it sets off, such as "Damage 16 → 20". */
export function improvementsOf(content: Content, weapon: string, level: number): string[] {
  const changes = familyOf(content, { section: 'skills', name: weapon }).flatMap(({ section, name, data }) =>
    objectsIn(data).flatMap((object) =>
      Object.entries(object).flatMap(([field, rule]) => {
        if (!v.is(ByLevel, rule)) return [];
        const [from, to] = [valueAt(field, rule, level), valueAt(field, rule, level + 1)];
        const label = inWords(nameOf(field, object));
        return from === to
          ? []
          : { owner: titleOf(content[section], name), label, figures: `${from} → ${to}` };
      }),
    ),
  );
  // A second "Damage" says whose it is.
  return changes.map(({ owner, label, figures }, i) => {
    const isRepeat = changes.findIndex((other) => other.label === label) < i;
    return `${isRepeat ? `${owner} ${label.toLowerCase()}` : label} ${figures}`;
  });
}
