import { NONE } from '@fusillade/ecs-core';
import type { Compiled } from '../content/content.ts';
import type { SavedNode } from './format.ts';

/** How a save names a node in messages. */
export const labelOf = ({ section, name, part }: SavedNode): string => part?.key ?? `${section}s.${name}`;

/** The id that each of a save's nodes has in this content, or NONE if it has gone. Entry 0 is NONE itself. */
export function matchNodes(saved: readonly SavedNode[], content: Compiled): Uint32Array {
  return Uint32Array.from([NONE, ...saved.map((node) => matchNode(node, content))]);
}

/**
 * A part is never matched by its position. It is the part of the same definition with the same
 * shape that is unchanged; or, if exactly as many of that shape have changed as before, the one in the same order.
 */
function matchNode({ section, name, part }: SavedNode, content: Compiled): number {
  const owner = content.definitions[section].get(name);
  if (!owner || !part) return owner?.id ?? NONE;
  const unmatched = [...(content.twinsOf(owner, part.shape) ?? [])];
  const matches = part.prints.map((print) => {
    const place = unmatched.findIndex((id) => content.identities[id]?.print === print);
    return place < 0 ? NONE : unmatched.splice(place, 1)[0];
  });
  const edited = matches.flatMap((id, twin) => (id === NONE ? twin : []));
  const byOrder = edited.length === unmatched.length ? unmatched[edited.indexOf(part.twin)] : undefined;
  return matches[part.twin] || (byOrder ?? NONE);
}
