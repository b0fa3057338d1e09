import type { Content } from 'fusillade';
import type { Section } from './definitions.ts';
import { metaOf } from './meta.ts';

/**
 * The new name of each definition that an edit renamed, by its old one. A newcomer is taken for one that went
 * if it says the same, or else if they are the only two left with their `meta`, or with their role.
 */
export function renamesIn(section: Section, before: Content, now: Content): Map<string, string> {
  const onlyIn = (content: Content, other: Content) =>
    Object.entries(content[section])
      .filter(([name]) => !Object.hasOwn(other[section], name))
      .map(([name, data]) => ({
        name,
        meaning: JSON.stringify(data),
        meta: JSON.stringify(metaOf(data)),
        role: metaOf(data).role,
      }));
  const [gone, added] = [new Set(onlyIn(before, now)), new Set(onlyIn(now, before))];
  const renames = new Map<string, string>();
  for (const clue of ['meaning', 'meta', 'role'] as const) {
    for (const old of gone) {
      const [rivals, heirs] = [gone, added].map((all) => [...all].filter((each) => each[clue] === old[clue]));
      const isClear = clue === 'meaning' ? heirs.length > 0 : heirs.length === 1 && rivals.length === 1;
      if (!isClear) continue;
      renames.set(old.name, heirs[0].name);
      gone.delete(old);
      added.delete(heirs[0]);
    }
  }
  return renames;
}
