import type { Reading } from '../lab/meter.ts';
import { tiedByOverkill } from '../lab/ties.ts';
import { nameOf } from '../lab/waves.ts';
import { titleOf } from '../report/report.ts';
import type { Plan } from './plan.ts';

const MOST_NAMED = 4;
const list = new Intl.ListFormat('en-GB');

/**
 * A sentence for each group of builds that the enemies are too frail to tell apart.
 * @param fights By variant, then by candidate (the first is none), encounter and seed.
 */
export function describeTies({ variants, candidates, encounters }: Plan, fights: Reading[][][][]): string[] {
  const encountersByGroup = new Map<string, string[]>();
  for (const [e, encounter] of encounters.entries()) {
    const contenders = variants.flatMap(({ label, level }, v) => {
      const title = titleOf({ build: label, level });
      const names = [title, ...candidates.map(({ name }) => `${title} + ${name}`)];
      return names.map((name, c) => ({ name, readings: fights[v][c][e] }));
    });
    const tied = tiedByOverkill(contenders);
    if (tied.length === 0) continue;
    const others = tied.length > MOST_NAMED ? tied.splice(MOST_NAMED - 1).length : 0;
    const group = list.format(others > 0 ? [...tied, `${others} others`] : tied);
    encountersByGroup.set(group, [...(encountersByGroup.get(group) ?? []), nameOf(encounter)]);
  }
  return Array.from(
    encountersByGroup,
    ([group, where]) =>
      `Against ${list.format(where)}, ${group} tie because each kills whatever it hits at once. Raise --health to tell them apart.`,
  );
}
