import { NONE } from '@fusillade/ecs-core';
import type { DespawnReason, ShotSystems } from '@fusillade/projectiles';
import type { Casts } from '../casting/casts.ts';
import type { Performer } from '../casting/performer.ts';
import type { DespawnEntry } from '../definitions/projectile.ts';
import { type EffectPart, shatters } from '../definitions/shared.ts';
import type { EffectRunner } from '../effects/runner.ts';
import type { EffectInvocation } from '../invocations/invocation.ts';
import type { Invocations } from '../invocations/invocations.ts';
import type { Payloads } from './payloads.ts';
import { Adds, type ShotChanges } from './shot-changes.ts';

interface Needs {
  projectiles: ShotSystems;
  changes: ShotChanges;
  casts: Casts;
  invocations: Invocations;
  runner: EffectRunner;
  performer: Performer;
  payloads: Payloads;
}

/** The despawn-skill system: it consumes the despawn queue, and casts what each entry sets off. */
export class DespawnSkills {
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
  }

  /** Takes one entry off the queue. False if there is none. */
  castNext(): boolean {
    const { despawns } = this.parts.projectiles;
    const { shot } = despawns;
    if (shot === NONE) return false;
    const { payloads, changes, casts } = this.parts;
    const { reason } = despawns;
    const { onHit, onDespawn } = payloads.settingsOf(shot);
    const cast = payloads.Payload.cast[shot];
    payloads.noteEnd(shot);
    if (shatters(onHit)) this.shatter(shot, onHit, reason);
    if (onDespawn.length > 0 || changes.first(cast, Adds.onDespawn) !== NONE) this.castAll(shot, reason);
    casts.release(cast);
    despawns.release();
    return true;
  }

  /** Casts the entries that ask for this reason. */
  castEntries(use: EffectInvocation, entries: readonly DespawnEntry[], reason: DespawnReason): void {
    for (let i = 0; i < entries.length; i++) {
      const { skill, when, retarget, maxGenerations } = entries[i].at(1);
      if (
        !when.includes(reason) ||
        this.parts.casts.ancestry.hasExhausted(use.cast, entries[i].id, maxGenerations)
      )
        continue;
      this.parts.performer.castChained(
        use,
        skill,
        maxGenerations === undefined ? NONE : entries[i].id,
        true,
        retarget,
      );
    }
  }

  /** On a wall or the ground every effect that shatters goes off, and in the air those with `airburst`. */
  private shatter(shot: number, effects: readonly EffectPart[], reason: DespawnReason): void {
    const isInAir = this.hasMissed(shot, reason);
    if (!isInAir && reason !== 'wall' && reason !== 'landed') return;
    const use = this.parts.payloads.openInvocation(shot);
    use.expiredWithoutHit = isInAir;
    for (let i = 0; i < effects.length; i++) {
      const { airburst } = effects[i].at(1) as { airburst?: unknown };
      if (effects[i].kind.shatters && (!isInAir || airburst === true)) this.parts.runner.run(effects[i], use);
    }
    this.parts.invocations.close();
  }

  /** Whether a shot has expired without a hit. One that is stuck has hit a wall. */
  private hasMissed(shot: number, reason: DespawnReason): boolean {
    const { shots, rests } = this.parts.projectiles;
    return reason === 'expired' && shots.tallies.hitsOf(shot) === 0 && !rests.isStuck(shot);
  }

  private castAll(shot: number, reason: DespawnReason): void {
    const { payloads, changes, invocations } = this.parts;
    const { shots, rests } = this.parts.projectiles;
    const use = this.parts.payloads.openInvocation(shot);
    use.spared = shots.tallies.lastVictimOf(shot);
    use.expiredWithoutHit = this.hasMissed(shot, reason);
    // Walls stop a cube at its centre.
    if ((reason === 'wall' || rests.isStuck(shot)) && !shots.boxes.rows.has(shot))
      use.radius = shots.Projectile.radius[shot];
    if (reason === 'spent') invocations.setTarget(use, use.spared);
    this.castEntries(use, payloads.settingsOf(shot).onDespawn, reason);
    for (
      let row = changes.first(use.cast, Adds.onDespawn);
      row !== NONE;
      row = changes.next(row, use.cast, Adds.onDespawn)
    ) {
      const added = changes.open(row, use, NONE);
      if (!added) continue;
      this.castEntries(added, changes.settingsOf(row).onDespawn, reason);
      invocations.close();
    }
    invocations.close();
  }
}
