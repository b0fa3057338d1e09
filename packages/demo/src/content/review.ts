import { type Content, type ContentData, ContentFileError, parseContent, suggestName } from 'fusillade';
import { getNodeValue, type Node } from 'jsonc-parser';
import * as v from 'valibot';
import { type DefinitionName, keyOf, REFERENCES, SECTIONS, type Section } from '../game/definitions.ts';
import { metaFields } from '../game/meta.ts';
import { definitionsIn, type Entry, entriesOf, fieldOf, treeOf } from './outline.ts';

export interface Finding {
  readonly severity: 'error' | 'warning';
  readonly path: string;
  readonly message: string;
  readonly offset: number;
  readonly length: number;
}

export interface Review {
  /** Undefined if any finding is an error. */
  readonly content?: Content;
  readonly findings: readonly Finding[];
}

export interface Expectations {
  /** The scene may rely on every name in it. */
  readonly shipped: ContentData;
  /** The last good content, by which a new name is told from an old one. */
  readonly running?: Content;
  /** False for another game's content, whose `meta` means something else. */
  readonly checksMeta?: boolean;
}

/** The engine's checks, and then the sandbox's own. */
export function review(text: string, expected: Expectations): Review {
  const tree = treeOf(text);
  const { content, findings } = askEngine(text);
  const unknown = findings.flatMap((finding) => unknownNameIn(finding, text) ?? []);
  const missing = content ? missingNames(content, expected.shipped) : [];
  const lost = new Map([...unknown, ...missing].map((name) => [keyOf(name), name]));
  const errors = [...lost.values()].flatMap((name): Finding[] => {
    const isRelied = Object.hasOwn(expected.shipped[name.section] ?? {}, name.name);
    const renamed = findRenamed(tree, name, expected);
    if (renamed) {
      const user = isRelied ? 'This scene relies on' : 'Something else uses';
      const message = `is this name misspelt? ${user} ${JSON.stringify(name.name)}, which is not defined.`;
      return [at(renamed.key, 'error', keyOf(renamed), message)];
    }
    const message = 'this scene relies on it, so it cannot be removed or renamed.';
    return content ? [at(fieldOf(tree, name.section)?.key, 'error', keyOf(name), message)] : [];
  });
  const warnings = expected.checksMeta === false ? [] : definitionsIn(tree).flatMap(checkMeta);
  return {
    content: errors.length > 0 ? undefined : content,
    findings: [...errors, ...findings, ...warnings],
  };
}

function at(node: Node | undefined, severity: Finding['severity'], path: string, message: string): Finding {
  return { severity, path, message, offset: node?.offset ?? 0, length: node?.length ?? 0 };
}

function askEngine(text: string): Review {
  const findings: Finding[] = [];
  try {
    const content = parseContent(text, {
      onWarning: (warning) => findings.push({ ...warning, severity: 'warning' }),
    });
    return { content, findings };
  } catch (error) {
    if (!(error instanceof ContentFileError)) throw error;
    return { findings: error.problems.map((problem) => ({ ...problem, severity: 'error' })) };
  }
}

/** The definition that a finding says is used but not defined. */
function unknownNameIn({ message, offset, length }: Finding, text: string): DefinitionName | undefined {
  const section = REFERENCES.get(/^unknown (\w+) "/.exec(message)?.[1] ?? '');
  const name = section && treeOf(text.slice(offset, offset + length))?.value;
  return section && typeof name === 'string' ? { section, name } : undefined;
}

/** The engine accepts content without the names that a scene calls for, but the scene would then throw. */
const missingNames = (content: Content, shipped: ContentData): DefinitionName[] =>
  SECTIONS.flatMap((section) =>
    Object.keys(shipped[section] ?? {})
      .filter((name) => !Object.hasOwn(content[section], name))
      .map((name) => ({ section, name })),
  );

const isNear = (given: string, names: readonly string[]) =>
  suggestName(given, names).startsWith('Did you mean');

/** The user's definition that should probably have a lost name: it is spelt much alike, or came as that one went. */
function findRenamed(
  tree: Node | undefined,
  { section, name }: DefinitionName,
  { shipped, running }: Expectations,
) {
  const own = definitionsIn(tree).filter(
    (each) => each.section === section && !Object.hasOwn(shipped[section] ?? {}, each.name),
  );
  const wasRunning = (name: string) => Object.hasOwn(running?.[section] ?? {}, name);
  const newcomers = wasRunning(name) ? own.filter((each) => !wasRunning(each.name)) : [];
  return own.find((each) => isNear(name, [each.name])) ?? (newcomers.length === 1 ? newcomers[0] : undefined);
}

/** The engine never reads `meta`, so nothing else would say why a weapon is not listed. Other fields are the user's own. */
function checkMeta(definition: Entry & { section: Section }): Finding[] {
  const fields = new Map(Object.entries(metaFields(definition.section)));
  const known = [...fields.keys()];
  return entriesOf(fieldOf(definition.value, 'meta')?.value).flatMap(({ name, key, value }) => {
    const path = `${keyOf(definition)}.meta.${name}`;
    const field = fields.get(name);
    const given = getNodeValue(value);
    if (!field)
      return isNear(name, known)
        ? at(key, 'warning', path, `the sandbox ignores it. ${suggestName(name, known)}`)
        : [];
    if (given === null || v.is(field.schema, given)) return [];
    const advice = field.choices ? suggestName(given, field.choices) : field.about;
    return at(value, 'warning', path, `the sandbox ignores ${JSON.stringify(given)}. ${advice}`);
  });
}
