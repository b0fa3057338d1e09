import { type Combat, type Content, type Handle, suggestName } from 'fusillade';
import { UsageError } from '../host.ts';

export interface BuildPart {
  readonly section: 'skills' | 'modifiers';
  readonly name: string;
  /** 1 if left out. */
  readonly level?: number;
  readonly stacks: number;
}

export type Build = readonly BuildPart[];

export const MOST_LEVELS = 1_000_000;
const MOST_STACKS = 1000;
const PART = /^(?<name>.*?)(?:@(?<level>\d+))?(?:\*(?<stacks>\d+))?$/s;

/** Reads a build such as `arrow@3+whetstone*2`. A name that itself holds one of those signs is taken whole. */
export function parseBuild(text: string, content: Content): Build {
  const pieces = text.normalize().split('+');
  const build: BuildPart[] = [];
  for (let start = 0, end = pieces.length; start < pieces.length; ) {
    const written = pieces.slice(start, end).join('+').trim();
    const part = readPart(written, content);
    if (part) {
      build.push(part);
      [start, end] = [end, pieces.length];
    } else if (--end === start) throw unknownName(PART.exec(written)?.groups?.name ?? written, content);
  }
  const skills = build.filter(({ section }) => section === 'skills').map(({ name }) => name);
  if (skills.length === 0) throw new UsageError(`the build "${text}" has no skill.`);
  if (new Set(skills).size < skills.length) throw new UsageError(`the build "${text}" has a skill twice.`);
  return build;
}

function readPart(written: string, content: Content): BuildPart | undefined {
  const whole = findName(written, content);
  if (whole) return { ...whole, stacks: 1 };
  const { name = '', level, stacks = '1' } = PART.exec(written)?.groups ?? {};
  const found = findName(name, content);
  if (!found) return undefined;
  if (found.section === 'skills' && stacks !== '1') throw new UsageError(`${written}: only modifiers stack.`);
  const inRange = (digits: string, what: string, most: number) => {
    if (Number(digits) >= 1 && Number(digits) <= most) return Number(digits);
    throw new UsageError(`${written}: expected ${what} from 1 to ${most}, found ${digits}.`);
  };
  return {
    ...found,
    level: level === undefined ? undefined : inRange(level, 'a level', MOST_LEVELS),
    stacks: inRange(stacks, 'stacks', MOST_STACKS),
  };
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

export function labelOf(build: Build): string {
  const labels = build.map(
    ({ name, level, stacks }) => `${name}${level ? `@${level}` : ''}${stacks > 1 ? `*${stacks}` : ''}`,
  );
  return labels.join(' + ');
}

export function outfit(combat: Combat, hero: Handle, build: Build): void {
  for (const { section, name, level, stacks } of build) {
    if (section === 'skills') combat.equip(hero, name, { level });
    else for (let i = 0; i < stacks; i++) combat.addModifier(hero, name, { level });
  }
}

/** A build for each skill that has a cooldown, or that no other content casts. */
export function weaponsOf({ projectiles, skills, modifiers }: Content): Build[] {
  const cast = new Set<unknown>();
  const visit = (data: unknown) => {
    if (typeof data !== 'object' || data === null) return;
    for (const [key, value] of Object.entries(data)) {
      if (key === 'skill') cast.add(value);
      else if (key !== 'meta') visit(value);
    }
  };
  [projectiles, skills, modifiers].flatMap(Object.values).forEach(visit);
  return Object.keys(skills)
    .filter((name) => skills[name].cooldown || !cast.has(name))
    .map((name) => [{ section: 'skills', name, stacks: 1 }]);
}
