import { type Node, parseTree } from 'jsonc-parser';
import { SECTIONS, type Section } from '../game/definitions.ts';

/** A field of an object in some content's text. */
export interface Entry {
  readonly name: string;
  readonly key: Node;
  readonly value: Node;
}

/** The parser forgives mistakes, so text that is half typed has a tree too. */
export const treeOf = (text: string) => parseTree(text, [], { allowTrailingComma: true });

export function entriesOf(node: Node | undefined): Entry[] {
  const fields = node?.type === 'object' ? (node.children ?? []) : [];
  return fields.flatMap(({ children: [key, value] = [] }) => (value ? { name: key.value, key, value } : []));
}

export const fieldOf = (node: Node | undefined, name: string) =>
  entriesOf(node).find((entry) => entry.name === name);

export const definitionsIn = (tree: Node | undefined): (Entry & { section: Section })[] =>
  SECTIONS.flatMap((section) =>
    entriesOf(fieldOf(tree, section)?.value).map((entry) => ({ ...entry, section })),
  );
