import {
  Core,
  type CoreOptions,
  type Definition,
  FusilladeError,
  type KernelChoice,
  type Section,
  type Vector,
} from '@fusillade/ecs-core';
import { Level } from '@fusillade/level';
import { assembleShotSystems, type ShotSystems } from '@fusillade/projectiles';
import {
  assembleSkillSystems,
  type ModifierDefinition,
  type ProjectileDefinition,
  type SkillDefinition,
  type SkillSystems,
} from '@fusillade/skills';
import type { Arguments, Point } from './arguments.ts';
import type { Compiled } from './content/content.ts';
import { GameState } from './game-state/game-state.ts';
import { settle, tasksInOrder } from './tick.ts';

export interface EngineOptions extends CoreOptions {
  maxProjectiles: number;
  maxActors: number;
  maxPickups: number;
  kernels: KernelChoice;
  procBudget: number;
  maxWaitingProcs: number;
}

/** The lower packages, wired together for one fight. */
export class Engine {
  readonly content: Compiled;
  readonly options: EngineOptions;
  readonly core: Core;
  readonly level: Level;
  readonly projectiles: ShotSystems;
  readonly skills: SkillSystems;
  readonly game: GameState;
  /** How many commands, steps and restores have begun. While it stands still, so does the fight. */
  commands = 0;
  /** `broken` from when an error cuts `run` short until a restore. */
  private status: 'idle' | 'running' | 'broken' = 'idle';

  constructor(content: Compiled, options: EngineOptions) {
    this.content = content;
    this.options = options;
    this.core = new Core(options);
    this.level = new Level(this.core);
    this.projectiles = assembleShotSystems(this.core, this.level, {
      ...options,
      definitions: content.projectiles,
      rules: {
        hit: (shot, actor) => this.skills.hitEffects.hit(shot, actor),
        mayGoOn: (shot, wouldFork) => this.skills.hitEffects.mayGoOn(shot, wouldFork),
        carriedOn: (shot, actor, outcome) => this.skills.hitEffects.carriedOn(shot, actor, outcome),
        forked: (shot) => this.skills.hitEffects.forked(shot),
      },
    });
    this.game = new GameState(this.core.store, options.seed);
    this.skills = assembleSkillSystems(this.core, this.level, this.projectiles, content, options, [
      this.game,
    ]);
    this.core.agenda.setTasks(tasksInOrder(this));
    this.projectiles.shots.reserve();
    // A reserve may be large enough for the SIMD kernels, whose memory should not first be made in mid-fight.
    this.projectiles.stages.kernelSwitch.link();
    this.core.store.afterRestore(() => {
      this.status = 'idle';
      this.commands++;
    });
  }

  /** Every command starts with this. */
  requireIdle(): void {
    this.commands++;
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
      'A path, pattern or effect may not give commands, and nor may a bitECS observer. Give this one from a listener.',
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

  /** Runs a game's code that may read the fight but not change it, so that an error in it breaks nothing. */
  readOnly(action: () => void): void {
    const { status } = this;
    this.status = 'running';
    try {
      action();
    } finally {
      this.status = status;
    }
  }

  /** Runs the follow-on work of a command. */
  settle(): void {
    this.run(settle, this);
  }

  /** The actor that a handle names, or NONE. */
  actor(check: Arguments, handle: unknown, name = 'the actor'): number {
    return this.core.bodies.find(check.handle(name, handle));
  }

  /** The number of a `slot` option. A command that puts something in the slot must also register its name. */
  slot(check: Arguments, name: unknown = ''): number {
    return this.skills.casts.slotNames.peek(check.text('slot', name));
  }

  /** Reads a point that is on the ground unless it has a z. */
  groundPoint(check: Arguments, name: string, point: Point, into: Vector): Vector {
    const { terrain } = this.level;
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

  definition<T extends Definition>(check: Arguments, section: Section, name: unknown): T {
    const definitions = this.content.definitions[section];
    return (definitions.get(name as string) ?? check.refuseName(section, name, [...definitions.keys()])) as T;
  }
}
