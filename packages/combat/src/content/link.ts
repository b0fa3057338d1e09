import { ContentNode, Definition, isPlainObject, type Kind, Part } from '@fusillade/ecs-core';
import type { EffectKind } from '@fusillade/skills';
import { type ContentProblem, extendPath } from './problems.ts';

/** An edge from a definition to one that it triggers, where no `maxGenerations` limits it. */
export interface Link {
  to: Definition;
  path: string;
}

export interface Linked {
  /** By id. */
  nodes: ContentNode[];
  links: Map<Definition, Link[]>;
}

/** Numbers every node, runs the kinds' own checks, and finds what each definition sets off. */
export function link(definitions: readonly Definition[], problems: ContentProblem[]): Linked {
  const nodes = [new ContentNode()];
  const register = (node: ContentNode) => {
    node.id = nodes.push(node) - 1;
  };

  function visit(value: unknown, path: string, found: Link[] | undefined): void {
    if (value instanceof Definition) {
      // Any other loop is bounded by the number of actors, or of pickups.
      if (value.section === 'projectile' || value.section === 'skill') found?.push({ to: value, path });
    } else if (value instanceof ContentNode) {
      register(value);
      value.key = path;
      const message = value instanceof Part ? (value.kind as Kind).check?.(value.at(1)) : undefined;
      if (message) problems.push({ path, message });
      const onlyNames = value instanceof Part && (value.kind as EffectKind).onlyNamesSkills;
      visit(value.fields, path, onlyNames || isLimited(value) ? undefined : found);
    } else if (Array.isArray(value)) {
      for (const [i, item] of value.entries()) visit(item, extendPath(path, i), found);
    } else if (isPlainObject(value)) {
      for (const [key, item] of Object.entries(value)) visit(item, extendPath(path, key), found);
    }
  }

  definitions.forEach(register);
  const links = new Map(definitions.map((definition) => [definition, [] as Link[]]));
  for (const definition of definitions) visit(definition.fields, definition.key, links.get(definition));
  return { nodes, links };
}

function isLimited(node: ContentNode): boolean {
  const { fields } = node instanceof Part ? node.common : node;
  return isPlainObject(fields) && fields.maxGenerations !== undefined;
}
