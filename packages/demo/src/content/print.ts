import type { ContentData } from 'fusillade';
import { cssColour } from '../game/meta.ts';

/** What fits beside the picture. */
const WIDTH = 58;

const printLeaf = (value: unknown, key: string) =>
  JSON.stringify(key === 'colour' && typeof value === 'number' ? cssColour(value) : value);

/** `room` is how many characters are left on its first line. */
function print(value: unknown, key: string, indent: string, room: number): string {
  if (typeof value !== 'object' || value === null) return printLeaf(value, key);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const members = Object.entries(value).map(([name, member]) => {
    const label = isList ? '' : `${JSON.stringify(name)}: `;
    return label + print(member, name, inner, WIDTH - inner.length - label.length);
  });
  const inline = isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
  if (inline.length <= room && !inline.includes('\n')) return inline;
  const lines = members.map((member) => inner + member).join(',\n');
  return isList ? `[\n${lines}\n${indent}]` : `{\n${lines}\n${indent}}`;
}

/** As JSON that is pleasant to edit: short things on one line, and colours in hex. */
export const printContent = (content: ContentData) => `${print(content, '', '', WIDTH)}\n`;

/** The same for one definition, indented to stand in its section. */
export const printDefinition = (definition: object) => print(definition, '', '    ', 0);
