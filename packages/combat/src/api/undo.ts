import { NONE } from '@fusillade/ecs-core';
import type { SkillSystems } from '@fusillade/skills';

/**
 * Takes back what a command does on the way to finding that it is refused: freezing an actor's stats,
 * drawing a random target, naming a new team or slot and sharing a spawn's cast. A refusal then leaves the hash alone.
 */
export class Undo {
  private actor = NONE;
  private skill = NONE;
  private slot = NONE;
  /** A slot whose name is new, or NONE. */
  private newSlot = NONE;
  private hadSnapshot = false;
  private teamCount = 0;
  private lastSpawn = NONE;
  private readonly random = { a: 0, b: 0, c: 0, count: 0 };
  private readonly skills: Pick<SkillSystems, 'core' | 'snapshots' | 'casts'>;

  constructor(skills: Pick<SkillSystems, 'core' | 'snapshots' | 'casts'>) {
    this.skills = skills;
  }

  /** Before trying something with an actor's stats for a skill. Either may be NONE. `named` is the slot that the command names. */
  mark(actor: number, skill: number, slot = NONE, named = slot): void {
    const { core, snapshots, casts } = this.skills;
    this.actor = actor;
    this.skill = skill;
    this.slot = slot;
    this.newSlot = casts.slotNames.has(named) ? NONE : named;
    this.hadSnapshot = snapshots.isCurrent(actor, skill, slot);
    this.teamCount = core.teams.count;
    this.lastSpawn = casts.memo.lastSpawn;
    copyRandom(core.random.state, this.random);
  }

  revert(): void {
    const { core, snapshots, casts } = this.skills;
    if (!this.hadSnapshot) snapshots.forgetOne(this.actor, this.skill, this.slot);
    if (this.newSlot !== NONE) casts.slotNames.forget(this.newSlot);
    core.teams.truncate(this.teamCount);
    casts.memo.lastSpawn = this.lastSpawn;
    copyRandom(this.random, core.random.state);
  }
}

type RandomState = SkillSystems['core']['random']['state'];

function copyRandom(from: RandomState, to: RandomState): void {
  to.a = from.a;
  to.b = from.b;
  to.c = from.c;
  to.count = from.count;
}
