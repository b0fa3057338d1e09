import { type ContentNode, type Kind, NameSuggester, Part, show } from '@fusillade/ecs-core';
import type { ModifierDefinition, SkillDefinition } from '@fusillade/skills';
import type { ContentProblem } from '../problems.ts';
import { readingsIn } from '../readings.ts';
import type { ModifierData } from '../types.ts';
import { hasFieldsOf } from './kinds.ts';

type Mention = [path: string, tag: string];

/** Tags are free text, so nothing else catches a misspelt one. */
export function findUnknownTags(
  nodes: readonly ContentNode[],
  skills: SkillDefinition[],
  modifiers: ModifierDefinition[],
): ContentProblem[] {
  // A pack of items is written for weapons and ailments that it does not hold.
  if (skills.length === 0) return [];
  return [
    ...findUncarried([...modifiers.flatMap(castTagsIn), ...nodes.flatMap(refundTagsIn)], skills, 'skill'),
    ...findUncarried(
      [...modifiers.flatMap(immunitiesIn), ...nodes.flatMap(modifierTagsIn)],
      modifiers,
      'modifier',
    ),
  ];
}

function findUncarried(
  mentions: Mention[],
  carriers: (SkillDefinition | ModifierDefinition)[],
  noun: string,
): ContentProblem[] {
  const carried = new Set(carriers.flatMap((definition) => definition.at(1).tags));
  const suggester = new NameSuggester(() => [...carried]);
  const advice = (tag: string) =>
    carriers.some(({ name }) => name === tag)
      ? `That is a ${noun}'s name. Add it to the ${noun}'s "tags".`
      : suggester.suggest(tag);
  return mentions
    .filter(([, tag]) => !carried.has(tag))
    .map(([path, tag]) => ({ path, message: `no ${noun} has the tag ${show(tag)}. ${advice(tag)}` }));
}

const listed = (path: string, tags: readonly string[] = []) =>
  tags.map((tag, i): Mention => [`${path}[${i}]`, tag]);

function castTagsIn({ key, source }: ModifierDefinition): Mention[] {
  const { stats = [], triggers = [], shots } = source as ModifierData;
  return [
    ...stats.flatMap(({ tags }, i) => listed(`${key}.stats[${i}].tags`, tags)),
    ...triggers.flatMap(({ tags }, i) => listed(`${key}.triggers[${i}].tags`, tags)),
    ...listed(`${key}.shots.tags`, shots?.tags),
  ];
}

const immunitiesIn = ({ key, source }: ModifierDefinition) =>
  listed(`${key}.immuneTo`, (source as ModifierData).immuneTo);

function refundTagsIn(node: ContentNode): Mention[] {
  const isRefund = node instanceof Part && hasFieldsOf(node.kind as Kind, 'refund');
  return isRefund ? listed(`${node.key}.tags`, (node.fields as { tags: string[] }).tags) : [];
}

/** The reading `tag` is left out, since a game can give any tag to an actor. */
function modifierTagsIn(node: ContentNode): Mention[] {
  const isPart = node instanceof Part;
  const mentions = readingsIn([node.fields, isPart && node.common.fields])
    .filter(({ quantity }) => quantity === 'tagged')
    .map(({ tag }): Mention => [node.key, tag]);
  const { tag } = isPart && hasFieldsOf(node.kind as Kind, 'remove') ? (node.fields as { tag?: string }) : {};
  return tag === undefined ? mentions : [...mentions, [`${node.key}.tag`, tag]];
}
