import { NONE } from '@fusillade/ecs-core';
import type { Fight } from '@fusillade/skills';

/**
 * Takes back what a command does on the way to finding that it is refused: freezing an actor's stats,
 * drawing a random target, naming a new team and sharing a spawn's cast. A refusal then leaves the hash alone.
 */
export class Undo {
  private actor = NONE;
  private skill = NONE;
  private hadSheet = false;
  private teamCount = 0;
  private lastSpawn = NONE;
  private readonly random = { a: 0, b: 0, c: 0, count: 0 };
  private readonly fight: Pick<Fight, 'core' | 'sheets' | 'casts'>;

  constructor(fight: Pick<Fight, 'core' | 'sheets' | 'casts'>) {
    this.fight = fight;
  }

  /** Before trying something with an actor's stats for a skill. Either may be NONE. */
  mark(actor: number, skill: number): void {
    const { core, sheets, casts } = this.fight;
    this.actor = actor;
    this.skill = skill;
    this.hadSheet = sheets.isCurrent(actor, skill);
    this.teamCount = core.teams.count;
    this.lastSpawn = casts.memo.lastSpawn;
    copyRandom(core.random.state, this.random);
  }

  revert(): void {
    const { core, sheets, casts } = this.fight;
    if (!this.hadSheet) sheets.forgetOne(this.actor, this.skill);
    core.teams.truncate(this.teamCount);
    casts.memo.lastSpawn = this.lastSpawn;
    copyRandom(this.random, core.random.state);
  }
}

type RandomState = Fight['core']['random']['state'];

function copyRandom(from: RandomState, to: RandomState): void {
  to.a = from.a;
  to.b = from.b;
  to.c = from.c;
  to.count = from.count;
}
