import { commonEffectFields } from '@fusillade/skills';
import { BUILT_IN_KINDS } from './content.ts';
import { SECTION_FIELDS } from './read.ts';

export interface Described {
  readonly about: string;
}

/** Every built-in kind and field. */
export const described = (): Described[] => within([BUILT_IN_KINDS, SECTION_FIELDS, commonEffectFields]);

function within(value: unknown): Described[] {
  if (typeof value !== 'object' || value === null) return [];
  const inner = Object.values(value).flatMap(within);
  return 'about' in value && typeof value.about === 'string' ? [value as Described, ...inner] : inner;
}
