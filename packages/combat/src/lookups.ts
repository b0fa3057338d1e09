import type { Core, Definition, Section, Vector } from '@fusillade/ecs-core';
import type { Level } from '@fusillade/level';
import type {
  ModifierDefinition,
  ProjectileDefinition,
  SkillDefinition,
  SkillSystems,
} from '@fusillade/skills';
import type { Arguments, Point } from './arguments.ts';
import type { Compiled } from './content/content.ts';

interface Needs {
  content: Pick<Compiled, 'definitions' | 'projectiles'>;
  core: Pick<Core, 'bodies'>;
  level: Pick<Level, 'terrain'>;
  skills: Pick<SkillSystems, 'casts'>;
}

/** Checks the handles, names and points that a game passes, and finds what they stand for in one fight. */
export class Lookups {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** The actor that a handle names, or NONE. */
  actor(check: Arguments, handle: unknown, name = 'the actor'): number {
    return this.parts.core.bodies.find(check.handle(name, handle));
  }

  /** The number of a `slot` option. A command that puts something in the slot must also register its name. */
  slot(check: Arguments, name: unknown = ''): number {
    return this.parts.skills.casts.slotNames.peek(check.text('slot', name));
  }

  /** Reads a point that is on the ground unless it has a z. */
  groundPoint(check: Arguments, name: string, point: Point, into: Vector): Vector {
    const { terrain } = this.parts.level;
    check.point(name, point, into);
    if (point.z === undefined && terrain.exists) into.z = terrain.measure(into).height;
    return into;
  }

  projectile(check: Arguments, nameOrId: string | number): ProjectileDefinition {
    const byId = typeof nameOrId === 'number' ? this.parts.content.projectiles[nameOrId - 1] : undefined;
    return byId ?? this.definition(check, 'projectile', nameOrId);
  }

  skill(check: Arguments, name: string): SkillDefinition {
    return this.definition(check, 'skill', name);
  }

  modifier(check: Arguments, name: string): ModifierDefinition {
    return this.definition(check, 'modifier', name);
  }

  definition<T extends Definition>(check: Arguments, section: Section, name: unknown): T {
    const definitions = this.parts.content.definitions[section];
    return (definitions.get(name as string) ?? check.refuseName(section, name, [...definitions.keys()])) as T;
  }
}
