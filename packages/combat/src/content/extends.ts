import { isPlainObject, NameSuggester, show, withArticle } from '@fusillade/ecs-core';
import { CONTENT_LIMITS } from './limits.ts';
import type { ContentProblem } from './problems.ts';

type Data = Record<string, unknown>;

export const parentOf = (source: unknown) => (isPlainObject(source) ? source.extends : undefined);

/**
 * Spells out `extends` in one section, parents first, and one at a time so that the caller can stop at a limit.
 * A definition whose ancestry is at fault is left out.
 */
export function* resolveExtends(
  section: string,
  sources: ReadonlyMap<string, unknown>,
  problems: ContentProblem[],
): Generator<[name: string, source: unknown]> {
  const suggester = new NameSuggester(() => [...sources.keys()]);

  /** From the definition up to its first ancestor. A fault is reported by the definition that has it. */
  function lineageOf(name: string): string[] | undefined {
    const lineage = [name];
    const refuse = (message: string) => void problems.push({ path: `${section}s.${name}.extends`, message });
    for (let parent = parentOf(sources.get(name)); parent !== undefined; ) {
      if (typeof parent !== 'string' || !sources.has(parent)) {
        if (lineage.length > 1) return undefined;
        if (typeof parent !== 'string')
          return refuse(`expected the name of ${withArticle(section)}, found ${show(parent)}.`);
        return refuse(`unknown ${section} ${show(parent)}. ${suggester.suggest(parent)}`);
      }
      if (parent === name) return refuse(`it extends itself: ${[...lineage, name].join(' → ')}.`);
      if (lineage.includes(parent)) return undefined;
      if (lineage.push(parent) > CONTENT_LIMITS.ancestors + 1) {
        return refuse(`it has more than ${CONTENT_LIMITS.ancestors} ancestors, which is the limit.`);
      }
      parent = parentOf(sources.get(parent));
    }
    return lineage;
  }

  const resolved = new Map<string, unknown>();
  for (const name of sources.keys()) {
    const lineage = lineageOf(name) ?? [];
    for (let i = lineage.length - 1; i >= 0; i--) {
      if (resolved.has(lineage[i])) continue;
      const source = sources.get(lineage[i]);
      const isFirst = i === lineage.length - 1;
      resolved.set(lineage[i], isFirst ? source : inherit(resolved.get(lineage[i + 1]), source as Data));
      yield [lineage[i], resolved.get(lineage[i])];
    }
  }
}

function inherit(parent: unknown, { extends: _, meta, ...overrides }: Data): unknown {
  const merged = override(parent, overrides, 0) as Data;
  // The game's own data may hold anything, itself included, so only its first level is merged.
  if (isPlainObject(meta) && isPlainObject(merged.meta)) merged.meta = { ...merged.meta, ...meta };
  else if (meta === null) delete merged.meta;
  else if (meta !== undefined) merged.meta = meta;
  return merged;
}

/** Objects merge field by field, unless their `type`s differ. Anything else replaces, and null removes. */
function override(inherited: unknown, given: unknown, depth: number): unknown {
  if (!isPlainObject(given) || !isPlainObject(inherited) || depth > CONTENT_LIMITS.depth) return given;
  if (depth > 0 && given.type !== undefined && given.type !== inherited.type) return given;
  const fields = new Map(Object.entries(inherited));
  for (const [name, value] of Object.entries(given)) {
    if (value === null && fields.has(name)) fields.delete(name);
    else if (value !== undefined) fields.set(name, override(fields.get(name), value, depth + 1));
  }
  return Object.fromEntries(fields);
}
