import { floats, NONE, NOT_NEGATIVE, nodeWith, type Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { EffectPart } from '../../definitions/shared.ts';
import { DelayedCasts } from '../../invocations/delayed.ts';
import { AT_SPOT, type EffectInvocation, UNAIMED } from '../../invocations/invocation.ts';
import { Placement } from '../../patterns/pattern.ts';

type Fire = (use: EffectInvocation, shot: Placement, lifetime: number | undefined) => void;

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
      /** Seconds, for an orb that replaces another and has only what that had left. Otherwise 0. */
      lifetime: floats(NOT_NEGATIVE),
    };
    const nodes = nodeWith('projectile', 'muzzle');
    const loseTarget = (row: number, place: Vector): void => this.pending.moveSpot(row, place);
    this.pending = new DelayedCasts(
      parts,
      { name: 'Burst', kind: 'burst', columns, nodes, loseTarget },
      (row) => this.release(row, fire),
    );
  }

  /** How many more shots fit under `maxProjectiles`, counting those that are still to leave. */
  get room(): number {
    return this.parts.projectiles.spawner.room - this.pending.rows.size;
  }

  /** `aim` is what the shot falls back on if it has no target. */
  defer(volley: EffectInvocation, shot: Placement, aim: Vector, lifetime = 0): void {
    const { pending } = this;
    const { invocations } = this.parts;
    const use = invocations.branch(volley);
    // Rain stays over the ground that it was called down on.
    if (shot.dropHeight > 0) use.aim = AT_SPOT;
    if (use.aim !== UNAIMED) use.moveSpot(aim);
    use.ignoresStun = lifetime > 0;
    const row = pending.delay(use, use.effect?.id ?? NONE, shot.delay);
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
    columns.lifetime[row] = lifetime;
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

  /** How many shots of the running effect are still to leave, for the same caster and slot. */
  waitingOf({ running, cast }: EffectInvocation): number {
    const { rows, Invocation } = this.pending;
    const { owner, slot } = this.parts.casts.Cast;
    let count = 0;
    for (const row of rows) {
      const other = Invocation.cast[row];
      if (Invocation.node[row] === running.id && owner[other] === owner[cast] && slot[other] === slot[cast])
        count++;
    }
    return count;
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
    const lifetime = columns.lifetime[row] || undefined;
    pending.remove(row);
    if (invocations.reanchor(use)) fire(use, shot, lifetime);
    invocations.close();
  }
}
