import { type Node, parseTree, visit } from 'jsonc-parser';
import { SECTIONS, type Section } from '../game/definitions.ts';

/** A field of an object in some content's text. */
export interface Entry {
  readonly name: string;
  readonly key: Node;
  readonly value: Node;
}

/** The parser forgives mistakes, so text that is half typed has a tree too. */
export const treeOf = (text: string) => parseTree(text, [], { allowTrailingComma: true });

function commentsIn(text: string): string[] {
  const comments: string[] = [];
  visit(text, { onComment: (offset, length) => void comments.push(text.slice(offset, offset + length)) });
  return comments;
}

/** The comments of one text that another lacks. */
export function commentsLost(text: string, other: string): string[] {
  const kept = new Set(commentsIn(other));
  return commentsIn(text).filter((comment) => !kept.has(comment));
}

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
