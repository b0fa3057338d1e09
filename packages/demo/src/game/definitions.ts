import type { Content } from 'fusillade';

export const SECTIONS = ['projectiles', 'skills', 'modifiers', 'actors', 'pickups'] as const;
export type Section = (typeof SECTIONS)[number];

export interface DefinitionName {
  readonly section: Section;
  readonly name: string;
}

/** As the engine's messages write it, such as `skills.arrow`. */
export const keyOf = ({ section, name }: DefinitionName) => `${section}.${name}`;

/** The fields that name a definition, and its section. */
export const REFERENCES = new Map<string, Section>([
  ['projectile', 'projectiles'],
  ['skill', 'skills'],
  ['modifier', 'modifiers'],
  ['actor', 'actors'],
  ['pickup', 'pickups'],
]);

export type Data = Readonly<Record<string, unknown>>;

/** Every object in a definition, itself included, apart from its `meta`. */
export function objectsIn(value: unknown): Data[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.entries(value).flatMap(([field, member]) =>
    field === 'meta' ? [] : objectsIn(member),
  );
  return Array.isArray(value) ? inner : [value as Data, ...inner];
}

/** The definitions that an object names, singly or in a list such as an actor's `skills`. */
const namesIn = (object: Data): DefinitionName[] =>
  Object.entries(object).flatMap(([field, value]) => {
    const section = REFERENCES.get(field) ?? SECTIONS.find((each) => each === field);
    return [value].flat().flatMap((name) => (section && typeof name === 'string' ? { section, name } : []));
  });

/** A definition, and then all of the given sections that it sets off, nearest first. */
export function familyOf(
  content: Content,
  first: DefinitionName,
  sections: readonly Section[] = SECTIONS,
): (DefinitionName & { data: object })[] {
  const withData = ({ section, name }: DefinitionName) => ({ section, name, data: content[section][name] });
  const found = new Map([[keyOf(first), withData(first)]]);
  for (const { data } of found.values()) {
    for (const named of objectsIn(data).flatMap(namesIn))
      if (sections.includes(named.section)) found.set(keyOf(named), withData(named));
  }
  return [...found.values()];
}
