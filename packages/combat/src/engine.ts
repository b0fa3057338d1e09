import { Core, type CoreOptions } from '@fusillade/ecs-core';
import { Level } from '@fusillade/level';
import { assembleShotSystems, type ShotSystems } from '@fusillade/projectiles';
import { assembleSkillSystems, type SkillOptions, type SkillSystems } from '@fusillade/skills';
import { CommandGuard } from './command-guard.ts';
import type { Compiled } from './content/content.ts';
import { GameState } from './game-state/game-state.ts';
import { Lookups } from './lookups.ts';
import { settle, tasksInOrder } from './tick.ts';

export interface EngineOptions extends CoreOptions, SkillOptions {
  maxProjectiles: number;
}

/** The lower packages, wired together for one fight. Each group of public calls picks the parts that it needs. */
export class Engine {
  readonly content: Compiled;
  readonly options: EngineOptions;
  readonly core: Core;
  readonly level: Level;
  readonly projectiles: ShotSystems;
  readonly skills: SkillSystems;
  readonly game: GameState;
  readonly guard: CommandGuard;
  readonly lookUp: Lookups;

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
        lookedAgain: (shot, found) => this.skills.hitEffects.lookedAgain(shot, found),
        lookedPastCover: (shot, actors) => this.skills.hitEffects.lookedPastCover(shot, actors),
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
    this.guard = new CommandGuard(this.core.store, () => settle(this));
    const { core, level, skills } = this;
    this.lookUp = new Lookups({ content, core, level, skills });
  }
}
