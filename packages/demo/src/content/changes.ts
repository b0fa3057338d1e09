import { applyEdits, type Edit, getNodeValue, type Node } from 'jsonc-parser';
import * as v from 'valibot';
import { keyOf, SECTIONS, type Section } from '../game/definitions.ts';
import { commentsLost, definitionsIn, entriesOf, fieldOf, treeOf } from './outline.ts';

const LISTS = ['stats', 'damageTypes'] as const;

/** What one text of content adds to another or has otherwise: whole definitions as they were typed, and declared names. */
export const Changes = v.object({
  definitions: v.array(v.object({ section: v.picklist(SECTIONS), name: v.string(), text: v.string() })),
  stats: v.optional(v.array(v.string()), []),
  damageTypes: v.optional(v.array(v.string()), []),
});
export type Changes = v.InferOutput<typeof Changes>;

const meaningOf = (node: Node) => JSON.stringify(getNodeValue(node));

const namesIn = (tree: Node | undefined, list: string): string[] =>
  fieldOf(tree, list)?.value.children?.map(({ value }) => value) ?? [];

const sourceOf = (text: string, { offset, length }: Node) => text.slice(offset, offset + length);

/** A new comment in a definition is a change to it. Layout is none, and neither is a comment that has gone. */
export function changesBetween(base: string, edited: string): Changes {
  const [before, after] = [treeOf(base), treeOf(edited)];
  const originals = new Map(definitionsIn(before).map((each) => [keyOf(each), each.value]));
  const definitions = definitionsIn(after).flatMap(({ section, name, value }) => {
    const old = originals.get(keyOf({ section, name }));
    const text = sourceOf(edited, value);
    const isSame =
      old && meaningOf(old) === meaningOf(value) && commentsLost(text, sourceOf(base, old)).length === 0;
    return isSame ? [] : { section, name, text };
  });
  // Every content has `physical`, and a scenario spells it out.
  const [stats, damageTypes] = LISTS.map((list) =>
    namesIn(after, list).filter((name) => name !== 'physical' && !namesIn(before, list).includes(name)),
  );
  return { definitions, stats, damageTypes };
}

/** What has changed, for a message. */
export const changedNames = ({ definitions, stats, damageTypes }: Changes) => [
  ...definitions.map(keyOf),
  ...stats,
  ...damageTypes,
];

/** Leaves the rest of the text as it was typed. */
export function applyChanges(text: string, changes: Partial<Changes>): string {
  const tree = treeOf(text);
  if (tree?.type !== 'object') return text;
  const edits: Edit[] = [];
  const newFields: string[] = [];
  for (const list of LISTS) {
    if (!changes[list]?.length) continue;
    const names = JSON.stringify([...new Set([...namesIn(tree, list), ...changes[list]])]);
    const old = fieldOf(tree, list)?.value;
    if (old) edits.push(replacing(old, names));
    else newFields.push(`"${list}": ${names}`);
  }
  for (const section of SECTIONS) {
    const node = fieldOf(tree, section)?.value;
    const old = new Map(entriesOf(node).map(({ name, value }) => [name, value]));
    const wanted = new Map(
      changes.definitions?.filter((each) => each.section === section).map((each) => [each.name, each.text]),
    );
    const added: string[] = [];
    for (const [name, definition] of wanted) {
      const value = old.get(name);
      if (value) edits.push(replacing(value, definition));
      else added.push(`\n    ${JSON.stringify(name)}: ${definition}`);
    }
    if (added.length === 0) continue;
    if (node) edits.push(adding(node, section, added.join()));
    else newFields.push(`"${section}": {${added.join()}\n  }`);
  }
  edits.push({
    offset: tree.offset + 1,
    length: 0,
    content: newFields.map((field) => `\n  ${field},`).join(''),
  });
  return applyEdits(text, edits);
}

const replacing = ({ offset, length }: Node, content: string): Edit => ({ offset, length, content });

/** New projectiles go last and new skills first, so that the parts of a new weapon are side by side. */
function adding(object: Node, section: Section, fields: string): Edit {
  const last = section === 'projectiles' ? object.children?.at(-1) : undefined;
  return last
    ? { offset: last.offset + last.length, length: 0, content: `,${fields}` }
    : { offset: object.offset + 1, length: 0, content: `${fields},` };
}
