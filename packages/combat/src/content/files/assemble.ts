import { SECTIONS, show } from '@fusillade/ecs-core';
import { extendPath } from '../problems.ts';
import { LABELS, SECTION_FIELDS, TOP_LEVEL_KEYS } from '../read.ts';
import { type LocatedProblem, problemAt } from './source.ts';
import { dataOf, type Written } from './tree.ts';

const FOLDERS = SECTIONS.map((section) => `${section}s`);

/** Joins files into one piece of content, in which every value still knows its file. */
export function assemble(roots: readonly Written[], problems: LocatedProblem[]): Written {
  const whole = new Map<string, Written>();
  for (const root of roots) {
    if (!root.fields) {
      problems.push(problemAt(root.span, '', `expected an object, found ${show(dataOf(root))}.`));
      continue;
    }
    for (const [key, part] of sectionsOf(root, root.fields, problems)) {
      const earlier = whole.get(key);
      if (!earlier) whole.set(key, part);
      else if (earlier.fields && part.fields) addDefinitions(earlier.fields, part.fields, key, problems);
      else if (earlier.items && part.items) for (const item of part.items) earlier.items.push(item);
      else if (earlier.fields || earlier.items || part.fields || part.items) {
        const message = `found ${show(dataOf(part))} here, but ${show(dataOf(earlier))} in ${earlier.span.source.file}.`;
        problems.push(problemAt(part.key ?? part.span, key, message));
      }
    }
  }
  return { span: roots[0].span, fields: whole };
}

/** A file under `skills/` is one skill, and so on, unless it has sections of its own. */
function sectionsOf(
  root: Written,
  fields: Map<string, Written>,
  problems: LocatedProblem[],
): Map<string, Written> {
  const [fileName, ...folders] = (root.span.source.file ?? '').split(/[/\\]/).reverse();
  const section = folders.map((folder) => folder.toLowerCase()).find((folder) => FOLDERS.includes(folder));
  if (!section || hasSections(fields, section)) return fields;

  // Some file systems store an accent apart from its letter.
  let name = fileName.replace(/\.jsonc?$/i, '').normalize();
  const given = fields.get('name');
  if (typeof given?.literal === 'string') name = given.literal;
  else if (given) {
    const message = `expected some text, found ${show(dataOf(given))}.`;
    problems.push(problemAt(given.span, `${section}.${name}.name`, message));
  }
  fields.delete('name');
  fields.delete('$schema');
  const definition = { ...root, key: given?.span };
  return new Map([[section, { span: definition.key ?? root.span, fields: new Map([[name, definition]]) }]]);
}

/**
 * Whether a file in a section's folder holds sections instead of one definition. A key with a section's name is not
 * enough, or a mistyped `skills` in one actor would be read as a section, and its errors blamed on other files.
 */
function hasSections(fields: Map<string, Written>, folder: string): boolean {
  const keys = [...fields.keys()].filter((key) => !LABELS.includes(key));
  const isSection = (key: string) => TOP_LEVEL_KEYS.includes(key);
  // A definition's own field may have the name of a section, as an actor's `skills` has.
  const shared = Object.keys(SECTION_FIELDS[SECTIONS[FOLDERS.indexOf(folder)]]);
  const isOnlySections = keys.every(isSection);
  return keys.filter(isSection).some((key) => {
    const holdsDefinitions = FOLDERS.includes(key) && fields.get(key)?.fields !== undefined;
    if (shared.includes(key)) return holdsDefinitions && isOnlySections;
    return holdsDefinitions || isOnlySections || key === 'damageTypes';
  });
}

function addDefinitions(
  all: Map<string, Written>,
  more: ReadonlyMap<string, Written>,
  section: string,
  problems: LocatedProblem[],
): void {
  for (const [name, definition] of more) {
    const first = all.get(name);
    if (!first) {
      all.set(name, definition);
      continue;
    }
    const { source, offset } = first.key ?? first.span;
    const message = `${show(name)} is already defined at ${source.file}:${source.positionOf(offset).line}. Rename one, or use "extends".`;
    problems.push(problemAt(definition.key ?? definition.span, extendPath(section, name), message));
  }
}
