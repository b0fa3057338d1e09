import * as v from 'valibot';
import type { Section } from './definitions.ts';
import { whole, within } from './schemas.ts';

const hexColour = v.pipe(
  v.string(),
  v.regex(/^#[\da-f]{6}$/i),
  v.transform((text) => Number.parseInt(text.slice(1), 16)),
);

const colour = v.union([whole(0, 0xffffff), hexColour]);
const SHAPES = ['arrow', 'bolt', 'orb', 'blade', 'shell', 'bullet'] as const;
const FIGURES = ['round', 'dart', 'hexagon', 'burr', 'crown', 'target', 'knight'] as const;
const experience = within(0, 1e9);

const ROLES: Record<Section, { choices: string[]; about: string }> = {
  projectiles: { choices: ['ammunition'], about: 'The artillery duel lists ammunition.' },
  skills: {
    choices: ['weapon', 'part'],
    about: 'A weapon is listed, and a part is only cast by other content.',
  },
  modifiers: {
    choices: ['item', 'ailment', 'buff', 'part'],
    about: 'An item is listed. Other content uses the rest.',
  },
  actors: { choices: ['enemy', 'boss', 'summon'], about: 'What it is in a fight.' },
  pickups: { choices: ['loot'], about: 'What it is in a fight.' },
};

interface MetaField {
  readonly schema: v.GenericSchema;
  readonly about: string;
  readonly choices?: readonly string[];
}

/** What the sandbox reads from the `meta` of a section's definitions, for the editor to check and explain. */
export const metaFields = (section: Section): Record<keyof Meta, MetaField> => ({
  role: { schema: v.picklist(ROLES[section].choices), ...ROLES[section] },
  title: { schema: v.string(), about: 'The text that names it in lists.' },
  description: { schema: v.string(), about: 'A sentence that says what it does.' },
  colour: { schema: colour, about: 'A colour is written as "#ffc94d".' },
  shape: { schema: v.picklist(SHAPES), choices: SHAPES, about: 'How a projectile is drawn.' },
  trail: { schema: v.boolean(), about: 'Whether a projectile leaves sparks: true or false.' },
  figure: { schema: v.picklist(FIGURES), choices: FIGURES, about: 'How an actor is drawn.' },
  experience: { schema: experience, about: 'What a pickup is worth in a run: a number from 0.' },
});

/** `meta` in the arsenal's style. The engine does not check it and anyone can edit it, so each field has a fallback. */
const Meta = v.object({
  role: v.fallback(v.string(), ''),
  title: v.fallback(v.string(), ''),
  description: v.fallback(v.string(), ''),
  colour: v.fallback(colour, 0xffffff),
  shape: v.fallback(v.picklist(SHAPES), 'orb'),
  trail: v.fallback(v.boolean(), false),
  figure: v.fallback(v.picklist(FIGURES), 'round'),
  experience: v.fallback(experience, 0),
});
export type Meta = v.InferOutput<typeof Meta>;

export interface Definition {
  readonly meta?: unknown;
}

const PLAIN = v.parse(Meta, {});
const alreadyRead = new WeakMap<Definition, Meta>();

export function metaOf(definition: Definition | undefined): Meta {
  if (!definition) return PLAIN;
  const meta = alreadyRead.get(definition) ?? v.parse(v.fallback(Meta, PLAIN), definition.meta);
  alreadyRead.set(definition, meta);
  return meta;
}

/** A name in ordinary words: `bolt_splinter` and `boltSplinter` are both "Bolt splinter". */
export function inWords(name: string): string {
  const words = name
    .replaceAll('_', ' ')
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

export const titleOf = (section: Record<string, Definition>, name: string) =>
  metaOf(section[name]).title || inWords(name);

/** The definitions of a section that have one role, by name, in the order of their titles. */
export function listed(section: Record<string, Definition>, role: string): Map<string, Meta> {
  const found = Object.entries(section)
    .map(([name, definition]) => [name, { ...metaOf(definition), title: titleOf(section, name) }] as const)
    .filter(([, meta]) => meta.role === role);
  return new Map(found.sort(([, a], [, b]) => a.title.localeCompare(b.title)));
}

export const cssColour = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;
