import {
  Core,
  type CoreOptions,
  type Definition,
  FusilladeError,
  type Section,
  type Vector,
} from '@fusillade/ecs-core';
import { Projectiles } from '@fusillade/projectiles';
import {
  Fight,
  type ModifierDefinition,
  type ProjectileDefinition,
  resolveEnd,
  resolveHit,
  type SkillDefinition,
  settle,
} from '@fusillade/skills';
import type { Arguments, Point } from './arguments.ts';
import type { Compiled } from './content/content.ts';

export interface EngineOptions extends CoreOptions {
  maxProjectiles: number;
  procBudget: number;
  maxWaitingProcs: number;
}

/** The three lower packages, wired together for one fight. */
export class Engine {
  readonly content: Compiled;
  readonly options: EngineOptions;
  readonly core: Core;
  readonly projectiles: Projectiles;
  readonly fight: Fight;
  /** `broken` from when an error cuts `run` short until a restore. */
  private status: 'idle' | 'running' | 'broken' = 'idle';

  constructor(content: Compiled, options: EngineOptions) {
    this.content = content;
    this.options = options;
    this.core = new Core(options);
    this.projectiles = new Projectiles(this.core, {
      definitions: content.projectiles,
      maxProjectiles: options.maxProjectiles,
      rules: {
        resolve: (contact) => resolveHit(this.fight, contact),
        ended: (shot, reason, silent) => resolveEnd(this.fight, shot, reason, silent),
        prefetch: (shots) => shots.ints(this.fight.payloads.Payload.cast),
        cloned: (shot) => this.fight.payloads.adopt(shot),
      },
    });
    this.fight = new Fight(this.projectiles, content, options);
    this.projectiles.reserve();
    this.core.store.afterRestore(() => {
      this.status = 'idle';
    });
  }

  /** Every command starts with this. */
  requireIdle(): void {
    if (this.status === 'idle') return;
    this.requireNotRunning();
    throw new FusilladeError(
      'invalid_state',
      "An error from a game's own path, pattern or effect has left the fight half changed. Restore a snapshot to carry on.",
      { given: 'a command after an error', expected: 'a restore' },
    );
  }

  requireNotRunning(): void {
    if (this.status !== 'running') return;
    throw new FusilladeError(
      'invalid_state',
      'A path, pattern or effect may not give commands. Give this one from a listener.',
      { given: 'a command from a path, pattern or effect', expected: 'a command between ticks' },
    );
  }

  /**
   * Runs a tick, or the part of a command that can reach a game's own kinds, after its arguments have been checked.
   * Commands are refused meanwhile, and if it throws, until a restore. `argument` saves a busy caller a closure.
   */
  run<Result>(action: () => Result): Result;
  run<Result, Argument>(action: (argument: Argument) => Result, argument: Argument): Result;
  run(action: (argument: unknown) => unknown, argument?: unknown): unknown {
    this.status = 'running';
    try {
      const result = action(argument);
      this.status = 'idle';
      return result;
    } catch (error) {
      this.status = 'broken';
      throw error;
    }
  }

  /** Runs the follow-on work of a command. */
  settle(): void {
    this.run(settle, this.fight);
  }

  /** The actor that a handle names, or NONE. */
  actor(check: Arguments, handle: unknown, name = 'the actor'): number {
    return this.core.bodies.find(check.handle(name, handle));
  }

  /** Reads a point that is on the ground unless it has a z. */
  groundPoint(check: Arguments, name: string, point: Point, into: Vector): Vector {
    const { terrain } = this.projectiles.level;
    check.point(name, point, into);
    if (point.z === undefined && terrain.exists) into.z = terrain.measure(into).height;
    return into;
  }

  projectile(check: Arguments, nameOrId: string | number): ProjectileDefinition {
    const byId = typeof nameOrId === 'number' ? this.content.projectiles[nameOrId - 1] : undefined;
    return byId ?? this.definition(check, 'projectile', nameOrId);
  }

  skill(check: Arguments, name: string): SkillDefinition {
    return this.definition(check, 'skill', name);
  }

  modifier(check: Arguments, name: string): ModifierDefinition {
    return this.definition(check, 'modifier', name);
  }

  private definition<T extends Definition>(check: Arguments, section: Section, name: unknown): T {
    const definitions = this.content.definitions[section];
    return (definitions.get(name as string) ?? check.refuseName(section, name, [...definitions.keys()])) as T;
  }
}
