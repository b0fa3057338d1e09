import { NONE } from '@fusillade/ecs-core';
import type { Trajectory } from '@fusillade/projectiles';
import type { SkillCore } from '../../assemble-core.ts';
import type { Aim } from '../../casting/aim.ts';
import type { SkillDefinition } from '../../definitions/skill.ts';
import type { EffectKind } from '../../effects/effect.ts';

type Needs = Pick<
  SkillCore,
  | 'core'
  | 'projectiles'
  | 'found'
  | 'targeting'
  | 'vitals'
  | 'snapshots'
  | 'invocations'
  | 'runner'
  | 'casting'
  | 'payloads'
>;

/** Aim lines: real shots, flown and then taken back. */
export class Previews {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Flies the shots that `launch` makes with an actor's stats for a skill, either of which may be NONE. They set nothing off. */
  fly(
    actor: number,
    skill: number,
    seconds: number,
    launch: (shots: number[]) => void,
    slot = NONE,
  ): Trajectory[] {
    const { projectiles, payloads, snapshots, vitals } = this.parts;
    const hadSnapshot = snapshots.isCurrent(actor, skill, slot);
    const trajectories = projectiles.preview({
      launch,
      seconds,
      isInvulnerable: (victim) => vitals.isInvulnerable(victim),
      release: (shot) => payloads.release(shot),
    });
    if (!hadSnapshot) snapshots.forgetOne(actor, skill, slot);
    return trajectories;
  }

  /** The shots that a skill's own effects would make if it were cast now, all leaving at once. */
  flySkill(
    actor: number,
    skill: SkillDefinition,
    level: number,
    aim: Aim,
    seconds: number,
    slot: number,
  ): Trajectory[] {
    const { core, found, targeting, casting, invocations, runner } = this.parts;
    if (actor === NONE || !core.bodies.isAlive(actor)) return [];
    return this.fly(
      actor,
      skill.id,
      seconds,
      (shots) => {
        const settings = skill.at(level);
        const use = casting.open(actor, skill, level, slot);
        use.preview = shots;
        if (casting.refusalOf(use, settings, aim, false) === undefined) {
          const fires = settings.effects.filter(({ kind }) => (kind as EffectKind).preview);
          const first = targeting.pickOthers(use, settings);
          runner.runAll(fires, use);
          for (let i = first; i < found.length; i++) {
            invocations.aimAt(use, found.rows[i]);
            runner.runAll(fires, use);
          }
          found.length = first;
        }
        invocations.close();
      },
      slot,
    );
  }
}
