import { floats, NONE, nodeWith, type Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import { DelayedCasts } from '../../invocations/delayed.ts';
import { AT_SPOT, type EffectInvocation, UNAIMED } from '../../invocations/invocation.ts';
import { Placement } from '../../patterns/pattern.ts';

type Fire = (use: EffectInvocation, shot: Placement, expiresAt: number | undefined) => void;

type Needs = Pick<
  SkillCore,
  'core' | 'projectiles' | 'content' | 'casts' | 'invocations' | 'castRates' | 'budget'
>;

/** Shots that a pattern has delayed. Each is aimed afresh when it leaves. */
export class Bursts {
  readonly pending;
  private readonly placement: Placement;
  private readonly parts: Needs;

  constructor(parts: Needs, fire: Fire) {
    this.parts = parts;
    this.placement = new Placement(parts.core.random);
    const columns = {
      degrees: floats(),
      forward: floats(),
      side: floats(),
      up: floats(),
      aimForward: floats(),
      aimSide: floats(),
      dropHeight: floats(),
      /** For an orb that replaces another: when that would have expired. Otherwise 0. */
      expiresAt: floats(),
    };
    const nodes = nodeWith('projectile', 'muzzle');
    this.pending = new DelayedCasts(parts, { name: 'Burst', kind: 'burst', columns, nodes }, (row) =>
      this.release(row, fire),
    );
  }

  /** How many more shots fit under `maxProjectiles`, counting those that are still to leave. */
  get room(): number {
    return this.parts.projectiles.spawner.room - this.pending.rows.size;
  }

  /** `aim` is what the shot falls back on if it has no target. An orb that replaces another has that one's `expiresAt`. */
  defer(volley: EffectInvocation, shot: Placement, aim: Vector, expiresAt = 0): void {
    const { pending } = this;
    const { castRates, invocations } = this.parts;
    const use = invocations.branch(volley);
    // Rain stays over the ground that it was called down on.
    if (shot.dropHeight > 0) use.aim = AT_SPOT;
    if (use.aim !== UNAIMED) use.spot.copy(aim);
    // Its owner had it already, so it waits on the fight's clock, where no stun can take it away.
    if (expiresAt > 0) use.anchored = false;
    const pace = (expiresAt > 0 && castRates.forCast(invocations.casterOf(use), use.cast)) || 1;
    const row = pending.delay(use, use.effect?.id ?? NONE, shot.delay / pace);
    invocations.close();
    if (row === NONE) return;
    const { columns } = pending;
    columns.degrees[row] = shot.degrees;
    columns.forward[row] = shot.forward;
    columns.side[row] = shot.side;
    columns.up[row] = shot.up;
    columns.aimForward[row] = shot.aimForward;
    columns.aimSide[row] = shot.aimSide;
    columns.dropHeight[row] = shot.dropHeight;
    columns.expiresAt[row] = expiresAt;
  }

  /** Drops the shots of a volley that are still to leave, and returns how many there were. */
  cancel(volley: number): number {
    const { pending } = this;
    const { Cast } = this.parts.casts;
    const before = pending.rows.size;
    for (let row = pending.rows.next(0); row >= 0; row = pending.rows.next(row + 1)) {
      if (Cast.volley[pending.Invocation.cast[row]] === volley) pending.remove(row);
    }
    return before - pending.rows.size;
  }

  private release(row: number, fire: Fire): void {
    const { pending, parts, placement: shot } = this;
    const { invocations } = parts;
    const { columns } = pending;
    shot.degrees = columns.degrees[row];
    shot.forward = columns.forward[row];
    shot.side = columns.side[row];
    shot.up = columns.up[row];
    shot.aimForward = columns.aimForward[row];
    shot.aimSide = columns.aimSide[row];
    shot.dropHeight = columns.dropHeight[row];
    const use = pending.open(row);
    use.effect = parts.content.node<EffectPart>(pending.Invocation.node[row]);
    const expiresAt = columns.expiresAt[row] || undefined;
    pending.remove(row);
    if (expiresAt) use.anchored = true;
    if (parts.core.clock.now < (expiresAt ?? Infinity) && invocations.reanchor(use))
      fire(use, shot, expiresAt);
    invocations.close();
  }
}
