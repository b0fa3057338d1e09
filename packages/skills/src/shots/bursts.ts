import { type Alarm, floats, NONE, nodeWith, type Vector } from '@fusillade/ecs-core';
import { DelayedUses } from '../casting/delayed-uses.ts';
import { AT_SPOT, UNAIMED, type Use } from '../casting/use.ts';
import type { EffectPart } from '../definitions/shared.ts';
import type { Fight } from '../fight.ts';
import type { Placement } from '../patterns/pattern.ts';
import type { FireSettings } from './salvos.ts';

/** Shots that a pattern has delayed. Each is aimed afresh when it leaves. */
export class Bursts {
  readonly pending;
  readonly alarm: Alarm;
  private readonly fight: Fight;

  constructor(fight: Fight) {
    this.fight = fight;
    const placement = {
      degrees: floats(),
      forward: floats(),
      side: floats(),
      up: floats(),
      aimForward: floats(),
      aimSide: floats(),
      dropHeight: floats(),
    };
    this.pending = new DelayedUses(fight, 'Burst', placement, nodeWith('projectile', 'muzzle'), (row) =>
      this.release(row),
    );
    this.alarm = this.pending.alarm;
  }

  /** How many more shots fit under `maxProjectiles`, counting those that are still to leave. */
  get room(): number {
    return this.fight.projectiles.spawner.room - this.pending.rows.size;
  }

  /** `aim` is what the shot falls back on if its target goes. */
  defer(volley: Use, shot: Placement, aim: Vector): void {
    const { pending } = this;
    const { uses, core } = this.fight;
    const use = uses.branch(volley);
    // Rain stays over the ground that it was called down on.
    if (shot.dropHeight > 0) use.aim = AT_SPOT;
    if (use.aim !== UNAIMED) use.spot.copy(aim);
    const row = pending.begin(use, use.effect?.id ?? NONE);
    uses.close();
    if (row === NONE) return;
    const { columns } = pending;
    columns.dueAt[row] = core.clock.now + shot.delay / columns.rate[row];
    columns.degrees[row] = shot.degrees;
    columns.forward[row] = shot.forward;
    columns.side[row] = shot.side;
    columns.up[row] = shot.up;
    columns.aimForward[row] = shot.aimForward;
    columns.aimSide[row] = shot.aimSide;
    columns.dropHeight[row] = shot.dropHeight;
    this.alarm.schedule(row);
  }

  /** Drops the shots still to leave of the volley that `cast` belongs to. */
  cancel(cast: number): void {
    const { pending } = this;
    const { volley } = this.fight.casts.Cast;
    for (let row = pending.rows.next(0); row >= 0; row = pending.rows.next(row + 1)) {
      if (volley[pending.Use.cast[row]] === volley[cast]) pending.remove(row);
    }
  }

  private release(row: number): void {
    const { pending, fight } = this;
    const { salvos, uses, casts } = fight;
    const { placement: shot } = salvos;
    const { columns } = pending;
    shot.degrees = columns.degrees[row];
    shot.forward = columns.forward[row];
    shot.side = columns.side[row];
    shot.up = columns.up[row];
    shot.aimForward = columns.aimForward[row];
    shot.aimSide = columns.aimSide[row];
    shot.dropHeight = columns.dropHeight[row];
    const use = pending.open(row);
    use.effect = fight.node<EffectPart>(pending.Use.node[row]);
    pending.remove(row);
    if (uses.reanchor(use)) {
      const settings: FireSettings = use.effect.at(casts.Cast.level[use.cast]);
      salvos.muzzle.takeAim(use, settings);
      salvos.release(use, settings);
      // A late orb catches up with what its owner has gained since the cast.
      const { kind } = use.effect;
      if (kind.follows?.(settings, fight.contextOf(kind))) fight.followers.requestRetune(fight.ownerOf(use));
    }
    uses.close();
  }
}
