import type { Definition } from '@fusillade/ecs-core';
import type { Link } from './link.ts';
import type { ContentProblem } from './problems.ts';

const LONGEST_SHOWN = 12;

/** Reports each way in which a projectile or skill sets itself off again. */
export function findCycles(
  links: ReadonlyMap<Definition, readonly Link[]>,
  problems: ContentProblem[],
): void {
  const finished = new Set<Definition>();
  // Depth first, on a stack of its own, since a chain may be as long as the content.
  const trail: { definition: Definition; followed: number }[] = [];
  const placeInTrail = new Map<Definition, number>();
  const enter = (definition: Definition) =>
    placeInTrail.set(definition, trail.push({ definition, followed: 0 }) - 1);

  for (const start of links.keys()) {
    if (!finished.has(start)) enter(start);
    while (trail.length > 0) {
      const step = trail[trail.length - 1];
      const next = links.get(step.definition)?.[step.followed++];
      if (!next) {
        finished.add(step.definition);
        placeInTrail.delete(step.definition);
        trail.pop();
        continue;
      }
      const place = placeInTrail.get(next.to);
      if (place !== undefined) {
        const shown = trail.slice(place, place + LONGEST_SHOWN).map(({ definition }) => definition.name);
        const names = [...shown, ...(trail.length - place > LONGEST_SHOWN ? ['…'] : []), next.to.name];
        const message = `the cycle ${names.join(' → ')} never ends. Put "maxGenerations" on one of its entries or effects.`;
        problems.push({ path: next.path, message });
      } else if (!finished.has(next.to)) enter(next.to);
    }
  }
}
