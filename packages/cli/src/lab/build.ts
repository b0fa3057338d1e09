import { type Combat, type Content, type Handle, suggestName } from 'fusillade';
import { UsageError } from '../host.ts';
import { parseParts, writePart } from './notation.ts';

export interface BuildPart {
  readonly section: 'skills' | 'modifiers';
  readonly name: string;
  /** If left out, that of the hero's own, or else 1. */
  readonly level?: number;
  readonly stacks: number;
}

export type Build = readonly BuildPart[];

/** Reads a build such as `arrow@3+whetstone*2`. */
export function parseBuild(text: string, content: Content): Build {
  const parts = parseParts(text, {
    find: (name) => findName(name, content),
    unknown: (name) => unknownName(name, content),
    copies: 'stacks',
  });
  const build = parts.map(({ found, written, level, copies }) => {
    if (found.section === 'skills' && copies > 1) throw new UsageError(`${written}: only modifiers stack.`);
    return { ...found, level, stacks: copies };
  });
  const skills = build.filter(({ section }) => section === 'skills').map(({ name }) => name);
  if (skills.length === 0) throw new UsageError(`the build "${text}" has no skill.`);
  if (new Set(skills).size < skills.length) throw new UsageError(`the build "${text}" has a skill twice.`);
  return build;
}

/** A skill and a modifier may share a name. Then it means the skill, and `modifiers/name` the modifier. */
function findName(name: string, content: Content): Pick<BuildPart, 'section' | 'name'> | undefined {
  if (Object.hasOwn(content.skills, name)) return { section: 'skills', name };
  const modifier = [name, name.replace(/^modifiers\//, '')].find((key) =>
    Object.hasOwn(content.modifiers, key),
  );
  return modifier === undefined ? undefined : { section: 'modifiers', name: modifier };
}

function unknownName(name: string, { skills, modifiers }: Content): UsageError {
  const advice = name.includes(',')
    ? 'Join the parts of a build with "+".'
    : suggestName(name, [...Object.keys(skills), ...Object.keys(modifiers)]);
  return new UsageError(`unknown skill or modifier "${name}". ${advice}`);
}

export const labelOf = (build: Build) =>
  build.map(({ name, level, stacks }) => writePart(name, level, stacks)).join(' + ');

export function outfit(combat: Combat, hero: Handle, build: Build): void {
  for (const { section, name, level, stacks } of build) {
    if (section === 'skills') combat.equip(hero, name, { level: level ?? ownLevel(combat, hero, name) });
    else for (let i = 0; i < stacks; i++) combat.addModifier(hero, name, { level });
  }
}

function ownLevel(combat: Combat, hero: Handle, name: string): number | undefined {
  const skill = combat.getSkill(hero, name);
  return skill?.equipped ? skill.level : undefined;
}

/** A build for each skill that has a cooldown, or that no other content casts. An actor's own are not weapons. */
export function weaponsOf({ projectiles, skills, modifiers, actors, pickups }: Content): Build[] {
  const innate = new Set(
    [...Object.values(actors), ...Object.values(modifiers)]
      .flatMap((holder) => holder.skills ?? [])
      .map((entry) => (typeof entry === 'string' ? entry : entry.skill)),
  );
  const cast = new Set<unknown>();
  const visit = (data: unknown) => {
    if (typeof data !== 'object' || data === null) return;
    for (const [key, value] of Object.entries(data)) {
      if (key === 'skill') cast.add(value);
      else if (key !== 'meta') visit(value);
    }
  };
  [projectiles, skills, modifiers, pickups].flatMap(Object.values).forEach(visit);
  return Object.keys(skills)
    .filter((name) => !innate.has(name) && (skills[name].cooldown || !cast.has(name)))
    .map((name) => [{ section: 'skills', name, stacks: 1 }]);
}
