import { ContentNode, Definition, Digest, isPlainObject } from '@fusillade/ecs-core';

/** How a save recognises an effect, trigger or entry in content that has been edited since. */
export interface Identity {
  /** The definition that it is part of. */
  readonly owner: Definition;
  /** A digest of what was written for it, without the numbers: what kind of thing it is. */
  readonly shape: string;
  /** A digest of all that was written for it. */
  readonly print: string;
  /** The ids of all the owner's nodes with that shape, in order, its own included. */
  readonly twins: readonly number[];
}

export interface Identities {
  /** By node id. Definitions have none, since they have names. */
  readonly identities: readonly (Identity | undefined)[];
  /** The ids of a definition's nodes of one shape. */
  twinsOf(owner: Definition, shape: string): readonly number[] | undefined;
  /** A digest of the whole content, whatever its order, without `meta`. */
  readonly print: string;
}

/** Digests come from what the game wrote, so a field that a later release adds, with a default, changes none. */
export function identify(definitions: readonly Definition[], stats: readonly string[]): Identities {
  const identities: Identity[] = [];
  const shapes = new Map<Definition, Map<string, number[]>>();
  const whole = new Digest();
  for (const stat of stats) whole.add(new Digest().text(stat));

  for (const owner of definitions) {
    const twinsByShape = new Map<string, number[]>();
    shapes.set(owner, twinsByShape);
    const visit = (value: unknown, source: unknown, field: string): void => {
      if (value instanceof Definition) return;
      if (value instanceof ContentNode) {
        const shape = `${new Digest().text(field + canonical(source, false))}`;
        const twins = twinsByShape.get(shape) ?? [];
        twinsByShape.set(shape, twins);
        twins.push(value.id);
        identities[value.id] = {
          owner,
          shape,
          print: `${new Digest().text(canonical(source, true))}`,
          twins,
        };
        visit(value.fields, source, field);
      } else if (Array.isArray(value)) {
        for (const [i, item] of value.entries())
          visit(item, Array.isArray(source) ? source[i] : source, field);
      } else if (isPlainObject(value) && isPlainObject(source)) {
        for (const [name, item] of Object.entries(value)) visit(item, source[name], name);
      }
    };
    visit(owner.fields, owner.source, '');
    whole.add(
      new Digest().text(owner.key + canonical({ ...(owner.source as object), meta: undefined }, true)),
    );
  }
  return { identities, twinsOf: (owner, shape) => shapes.get(owner)?.get(shape), print: `${whole}` };
}

/** A number, or one that scales with level. */
function isNumeric(value: unknown): boolean {
  if (Array.isArray(value)) return typeof value[0] === 'number';
  return typeof value === 'number' || (isPlainObject(value) && ('perLevel' in value || 'per' in value));
}

/** JSON with its keys in order. */
function canonical(source: unknown, withNumbers: boolean): string {
  return JSON.stringify(source, (_, value: unknown) => {
    if (!withNumbers && isNumeric(value)) return undefined;
    return isPlainObject(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  });
}
