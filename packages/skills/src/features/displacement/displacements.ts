import { defineEvent, type PayloadOf, Vector } from '@fusillade/ecs-core';
import type { SkillCore } from '../../assemble-core.ts';
import type { Feature } from '../../feature.ts';

/** `settle` is the ground changing under it. */
export type DisplaceKind = 'knockback' | 'pull' | 'teleport' | 'settle';

const displaceEvent = defineEvent((read) => ({
  tick: read.tick,
  time: read.time,
  target: read.handle(),
  source: read.optionalHandle(),
  kind: read.text<DisplaceKind>(),
  ...read.place(),
  /** The whole move, already cut short by walls. */
  dx: read.number(),
  dy: read.number(),
  dz: read.number(),
  /** Seconds over which to make it evenly, if the effect says. */
  duration: read.optionalNumber(),
}));

/** The place is where the target is now. */
export interface DisplaceEvent extends PayloadOf<typeof displaceEvent> {}

type Needs = Pick<SkillCore, 'core' | 'casts'>;

/** Tells the game of the moves that pushes, teleports and craters make, since it must make them for a driven actor. */
export class Displacements implements Feature {
  readonly channels;
  private readonly place = new Vector();
  private readonly parts: Needs;

  constructor(parts: Needs) {
    this.parts = parts;
    this.channels = parts.core.log.channels({ displace: displaceEvent });
  }

  /** An actor is to move by `shift` from where it is. `cast` may be NONE. */
  announce(actor: number, cast: number, kind: DisplaceKind, shift: Vector, duration?: number): void {
    const { core, casts } = this.parts;
    const { displace } = this.channels;
    if (!displace.wanted) return;
    core.bodies.locate(actor, this.place);
    const { x, y, z } = this.place;
    const target = core.entities.Entity.handle[actor];
    displace.send({
      target,
      source: casts.Cast.owner[cast],
      kind,
      x,
      y,
      z,
      dx: shift.x,
      dy: shift.y,
      dz: shift.z,
      duration,
    });
  }
}
