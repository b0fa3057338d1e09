import type { Definition } from '@fusillade/ecs-core';
import type { Link } from './link.ts';
import type { ContentProblem } from './problems.ts';

const LONGEST_SHOWN = 12;

/** Reports each way in which a projectile or skill sets itself off again. */
export function findCycles(
  links: ReadonlyMap<Definition, readonly Link[]>,
  problems: ContentProblem[],
): void {
  findCircles(links, (circle, path) => {
    const message = `the cycle ${circle} never ends. Put "maxGenerations" on one of its entries or effects.`;
    problems.push({ path, message });
  });
}

/** Gives each circle as its names, with the path of the link that closes it. */
export function findCircles<Node extends { readonly name: string }>(
  links: ReadonlyMap<Node, readonly { to: Node; path: string }[]>,
  report: (circle: string, path: string) => void,
): void {
  const finished = new Set<Node>();
  // Depth first, on a stack of its own, since a chain may be as long as the content.
  const trail: { node: Node; followed: number }[] = [];
  const placeInTrail = new Map<Node, number>();
  const enter = (node: Node) => placeInTrail.set(node, trail.push({ node, followed: 0 }) - 1);

  for (const start of links.keys()) {
    if (!finished.has(start)) enter(start);
    while (trail.length > 0) {
      const step = trail[trail.length - 1];
      const next = links.get(step.node)?.[step.followed++];
      if (!next) {
        finished.add(step.node);
        placeInTrail.delete(step.node);
        trail.pop();
        continue;
      }
      const place = placeInTrail.get(next.to);
      if (place !== undefined) {
        const shown = trail.slice(place, place + LONGEST_SHOWN).map(({ node }) => node.name);
        const names = [...shown, ...(trail.length - place > LONGEST_SHOWN ? ['…'] : []), next.to.name];
        report(names.join(' → '), next.path);
      } else if (!finished.has(next.to)) enter(next.to);
    }
  }
}
