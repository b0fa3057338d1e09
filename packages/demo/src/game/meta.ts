import * as v from 'valibot';
import { whole } from './schemas.ts';

const hexColour = v.pipe(
  v.string(),
  v.regex(/^#[\da-f]{6}$/i),
  v.transform((text) => Number.parseInt(text.slice(1), 16)),
);

/** `meta` in the arsenal's style. The engine does not check it and anyone can edit it, so each field has a fallback. */
const Meta = v.object({
  role: v.fallback(v.string(), 'part'),
  title: v.fallback(v.string(), ''),
  description: v.fallback(v.string(), ''),
  colour: v.fallback(v.union([whole(0, 0xffffff), hexColour]), 0xffffff),
  shape: v.fallback(v.picklist(['arrow', 'bolt', 'orb', 'blade', 'shell', 'bullet']), 'orb'),
  trail: v.fallback(v.boolean(), false),
});
export type Meta = v.InferOutput<typeof Meta>;

interface Definition {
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

/** The definitions of a section that have one role, by name, in the order of their titles. */
export function listed(section: Record<string, Definition>, role: string): Map<string, Meta> {
  const found = Object.entries(section)
    .map(
      ([name, definition]) =>
        [name, { ...metaOf(definition), title: metaOf(definition).title || name }] as const,
    )
    .filter(([, meta]) => meta.role === role);
  return new Map(found.sort(([, a], [, b]) => a.title.localeCompare(b.title)));
}

export const cssColour = (colour: number) => `#${colour.toString(16).padStart(6, '0')}`;
